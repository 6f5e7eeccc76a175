"""A bar on standard error while a command works, if that is a terminal. It is gone when the work is done."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import rich.progress

_REDRAW_SECONDS = 0.1
_SLOW_SECONDS = 1.0


class Bar:
    """It is redrawn when it changes, and not by a thread, so the command may fork."""

    def __init__(self, display: "rich.progress.Progress | None" = None) -> None:
        self.done = 0
        self._display = display
        self._drawn = time.monotonic()

    def advance(self, amount: int = 1) -> None:
        self.done += amount
        if self._display:
            self._display.advance(self._display.task_ids[0], amount)
            self._redraw(self._display)

    def update(self, label: str, done: int, total: int) -> None:
        """A `total` of 0 means that it is not known."""
        if self._display:
            self._display.update(self._display.task_ids[0], description=label, completed=done, total=total or None)
            self._redraw(self._display)

    def _redraw(self, display: "rich.progress.Progress") -> None:
        if time.monotonic() - self._drawn > _REDRAW_SECONDS:
            display.refresh()
            self._drawn = time.monotonic()


@contextmanager
def progress(label: str, total: int | None = None, *, in_bytes: bool = False) -> Iterator[Bar]:
    if not sys.stderr.isatty():
        yield Bar()
        return
    with _display(label, total, in_bytes=in_bytes, auto_refresh=False) as display:
        yield Bar(display)


@contextmanager
def progress_if_slow(label: str) -> Iterator[None]:
    """For work that does not tell how far it is. Most is done before the bar appears."""
    if not sys.stderr.isatty():
        yield
        return
    from threading import Timer

    with ExitStack() as stack:
        timer = Timer(_SLOW_SECONDS, lambda: stack.enter_context(_display(label, None, auto_refresh=True)))
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def _display(label: str, total: int | None, *, in_bytes: bool = False, auto_refresh: bool) -> "rich.progress.Progress":
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    figures = (DownloadColumn(), TimeRemainingColumn()) if in_bytes else (TimeElapsedColumn(),)
    display = Progress(
        "{task.description}",
        BarColumn(),
        *figures,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=auto_refresh,
    )
    display.add_task(label, total=total)
    return display
