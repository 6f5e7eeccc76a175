"""Times as the database holds them: UTC in ISO 8601, which sorts as text."""

import time

_DAY_SECONDS = 86_400


def stored_time(epoch: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(epoch))


def now() -> str:
    return days_ago(0)


def days_ago(days: int) -> str:
    return stored_time(time.time() - days * _DAY_SECONDS)


def day_of(moment: str) -> str:
    return moment.partition("T")[0]
