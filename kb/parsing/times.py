"""Times as whole seconds on the local clock, which is the one that HTCondor's logs print."""

import time
from datetime import datetime, timedelta
from functools import lru_cache

from kb.errors import BadInput
from kb.patterns import regex

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_DATED = regex(
    r"(?:(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{2,4}))?|(?P<name>[A-Z][a-z]{2}) +(?P<named_day>\d\d?))"
    r"\s+(?P<clock>\d\d:\d\d(?::\d\d)?)(?:[.,]\d+)?(?P<zone>Z|[+-]\d\d:?\d\d)?"
)
_EPOCH = regex(r"(\d{9,10})(?:\.\d+)?")
_AGE = regex(r"(\d{1,5}) ?([mhdw])")
_SECONDS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_ORIGIN = datetime(1970, 1, 1)
_SECOND = timedelta(seconds=1)


@lru_cache(maxsize=4096)
def parse_time(text: str) -> int | None:
    """A date without a year is taken to be the last such day."""
    try:
        if epoch := _EPOCH.fullmatch(text):
            return _seconds(datetime.fromtimestamp(int(epoch[1])))
        found = _DATED.match(text)
        if not found:
            return _seconds(datetime.fromisoformat(text.replace("/", "-")))
        month, day = int(found["month"] or _MONTHS.index(found["name"]) + 1), int(found["day"] or found["named_day"])
        if month > 12:
            month, day = day, month
        if year := found["year"]:
            number = int(year) + (0 if len(year) == 4 else 1900 if year >= "90" else 2000)
        else:
            today = time.localtime()
            number = today.tm_year - ((month, day - 1) > (today.tm_mon, today.tm_mday))
        return _seconds(
            datetime.fromisoformat(f"{number:04}-{month:02}-{day:02} {found['clock']}{found['zone'] or ''}")
        )
    except (ValueError, OverflowError, OSError):
        return None


def parse_since(text: str) -> int:
    if age := _AGE.fullmatch(text.strip()):
        return _seconds(datetime.now()) - int(age[1]) * _SECONDS[age[2]]
    if (moment := parse_time(text.strip())) is None:
        raise BadInput(f"since: {text[:40]!r} is neither an age (30m, 12h, 7d, 2w) nor a time (2026-03-14 09:30)")
    return moment


def as_epoch(seconds: int) -> float:
    """A time on the local clock as Unix time."""
    return seconds - time.localtime().tm_gmtoff


def format_time(seconds: int | None) -> str | None:
    return None if seconds is None else (_ORIGIN + timedelta(seconds=seconds)).isoformat()


def local_seconds(timestamp: float) -> int:
    return _seconds(datetime.fromtimestamp(timestamp))


def _seconds(moment: datetime) -> int:
    local = moment.astimezone().replace(tzinfo=None) if moment.tzinfo else moment
    return (local - _ORIGIN) // _SECOND
