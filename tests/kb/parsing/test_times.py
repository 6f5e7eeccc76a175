from datetime import datetime, timedelta

import pytest

from kb.errors import BadInput
from kb.parsing.times import format_time, parse_since, parse_time

MOMENT = datetime(2026, 3, 14, 9, 26, 53)


@pytest.mark.parametrize(
    "text",
    [
        "03/14/26 09:26:53",
        "3/14/2026 09:26:53.120",
        "2026-03-14 09:26:53",
        "2026-03-14T09:26:53.398",
        MOMENT.astimezone().isoformat(),
        str(int(MOMENT.timestamp())),
    ],
)
def test_each_spelling_is_the_same_local_time(text):
    assert format_time(parse_time(text)) == "2026-03-14T09:26:53"


def test_a_date_without_a_year_is_the_last_such_day():
    past = datetime.now() - timedelta(days=300)
    assert format_time(parse_time(f"{past:%m/%d} 10:00")) == f"{past:%Y-%m-%d}T10:00:00"


@pytest.mark.parametrize("text", ["13/45/26 09:00:00", "02/30/26 09:00:00", "Foo 14 09:00:00", "9" * 40])
def test_an_impossible_time_is_none(text):
    assert parse_time(text) is None


def test_since_takes_an_age_or_a_time():
    assert round((parse_since("30m") - parse_since("2d")) / 60) == 47 * 60 + 30
    assert format_time(parse_since("2026-03-14")) == "2026-03-14T00:00:00"
    with pytest.raises(BadInput, match="'soon' is neither"):
        parse_since("soon")
