"""Whether another user could read a file.

A job's ad and submit file are its owner's words. Without this check, `error = /etc/shadow` would make root quote that
file in a reply to the owner.
"""

import os
import stat
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_READ, _ENTER = 4, 1


@dataclass(frozen=True, slots=True)
class User:
    name: str
    uid: int | None = None  # None for an owner with no account here, who may read only what everyone may
    groups: frozenset[int] = frozenset()

    def may_read(self, path: Path, status: os.stat_result) -> bool:
        """`status` is of the file as opened, so a link that was changed meanwhile is refused."""
        real = Path(os.path.realpath(path))
        if not os.path.samestat(status, real.lstat()) or not self._may(_READ, real, status):
            return False
        # The owner's own files count wherever staff have copied them to.
        folders = () if status.st_uid == self.uid else {*real.parents, *path.parents}
        return all(self._may(_ENTER, folder, folder.stat()) for folder in folders)

    def _may(self, right: int, path: Path, status: os.stat_result) -> bool:
        mode = stat.S_IMODE(status.st_mode)
        if status.st_uid == self.uid:
            return bool(mode >> 6 & right)
        return not _has_acl(path) and bool((mode >> 3 if status.st_gid in self.groups else mode) & right)


@cache
def other_user(name_or_uid: str | int) -> User | None:
    """None for oneself and for root, whom the system's own checks cover."""
    if os.name != "posix":
        return None
    import pwd

    try:
        account = pwd.getpwuid(name_or_uid) if isinstance(name_or_uid, int) else pwd.getpwnam(name_or_uid)
        user = User(account.pw_name, account.pw_uid, frozenset(os.getgrouplist(account.pw_name, account.pw_gid)))
    except (KeyError, ValueError):
        user = User(str(name_or_uid), name_or_uid if isinstance(name_or_uid, int) else None)
    return None if user.uid in (0, os.geteuid()) else user


def _has_acl(path: Path) -> bool:
    """An access control list may deny what the mode allows."""
    try:
        return hasattr(os, "listxattr") and "system.posix_acl_access" in os.listxattr(path)
    except OSError:
        return False
