"""A limit on how often anonymous clients may write."""

import math
import time
from collections import deque

from fastapi import HTTPException

_WINDOW_SECONDS = 60


class RateLimit:
    """So many requests a minute from one address, and so many from all. Addresses stay in memory only."""

    def __init__(self, each: int, total: int) -> None:
        self._each = each
        self._total = total
        self._admitted: deque[tuple[float, str]] = deque()

    def admit(self, address: str) -> None:
        """Count a request, or refuse it with 429."""
        now = time.monotonic()
        while self._admitted and self._admitted[0][0] <= now - _WINDOW_SECONDS:
            self._admitted.popleft()
        own = [at for at, other in self._admitted if other == address]
        if len(own) >= self._each or len(self._admitted) >= self._total:
            oldest = own[0] if len(own) >= self._each else self._admitted[0][0]
            wait = math.ceil(oldest + _WINDOW_SECONDS - now)
            raise HTTPException(429, f"too many requests; try again in {wait} seconds", {"Retry-After": str(wait)})
        self._admitted.append((now, address))
