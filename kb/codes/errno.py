"""One name for each system error, whatever number or words a platform gives it."""

from typing import NamedTuple


class Errno(NamedTuple):
    name: str
    numbers: tuple[int, ...]  # Linux; then macOS and Winsock, where Linux's own use of the number is never seen
    wordings: tuple[str, ...]


ERRNOS = (
    Errno("EPERM", (1,), ("Operation not permitted",)),
    Errno("ENOENT", (2,), ("No such file or directory",)),
    Errno("ESRCH", (3,), ("No such process",)),
    Errno("EINTR", (4, 10004), ("Interrupted system call",)),
    Errno("EIO", (5,), ("Input/output error",)),
    Errno("ENXIO", (6,), ("No such device or address",)),
    Errno("E2BIG", (7,), ("Argument list too long",)),
    Errno("ENOEXEC", (8,), ("Exec format error",)),
    Errno("EBADF", (9,), ("Bad file descriptor",)),
    Errno("ECHILD", (10,), ("No child processes",)),
    Errno("EAGAIN", (11, 10035), ("Resource temporarily unavailable",)),
    Errno("ENOMEM", (12,), ("Cannot allocate memory",)),
    Errno("EACCES", (13, 10013), ("Permission denied",)),
    Errno("EBUSY", (16,), ("Device or resource busy",)),
    Errno("EEXIST", (17,), ("File exists",)),
    Errno("EXDEV", (18,), ("Invalid cross-device link",)),
    Errno("ENODEV", (19,), ("No such device",)),
    Errno("ENOTDIR", (20,), ("Not a directory",)),
    Errno("EISDIR", (21,), ("Is a directory",)),
    Errno("EINVAL", (22, 10022), ("Invalid argument",)),
    Errno("ENFILE", (23,), ("Too many open files in system",)),
    Errno("EMFILE", (24, 10024), ("Too many open files",)),
    Errno("ETXTBSY", (26,), ("Text file busy",)),
    Errno("EFBIG", (27,), ("File too large",)),
    Errno("ENOSPC", (28,), ("No space left on device",)),
    Errno("EROFS", (30,), ("Read-only file system",)),
    Errno("EMLINK", (31,), ("Too many links",)),
    Errno("EPIPE", (32,), ("Broken pipe",)),
    Errno("ENAMETOOLONG", (36,), ("File name too long",)),
    Errno("ENOLCK", (37,), ("No locks available",)),
    Errno("ENOSYS", (38,), ("Function not implemented",)),
    Errno("ENOTEMPTY", (39,), ("Directory not empty",)),
    Errno("ELOOP", (40,), ("Too many levels of symbolic links",)),
    Errno("ETIME", (62,), ("Timer expired",)),
    Errno("EOPNOTSUPP", (95,), ("Operation not supported",)),
    Errno("EAFNOSUPPORT", (97, 47, 10047), ("Address family not supported by protocol",)),
    Errno("EADDRINUSE", (98, 48, 10048), ("Address already in use",)),
    Errno("EADDRNOTAVAIL", (99, 49, 10049), ("Cannot assign requested address",)),
    Errno("ENETUNREACH", (101, 51, 10051), ("Network is unreachable",)),
    Errno("ECONNABORTED", (103, 53, 10053), ("Software caused connection abort",)),
    Errno("ECONNRESET", (104, 54, 10054), ("Connection reset by peer",)),
    Errno("ENOBUFS", (105, 55, 10055), ("No buffer space available",)),
    Errno("ENOTCONN", (107, 57, 10057), ("Transport endpoint is not connected",)),
    Errno("ETIMEDOUT", (110, 60, 10060), ("Connection timed out",)),
    Errno("ECONNREFUSED", (111, 61, 10061), ("Connection refused",)),
    Errno("EHOSTUNREACH", (113, 65, 10065), ("No route to host",)),
    Errno("ESTALE", (116, 70), ("Stale file handle", "Stale NFS file handle")),
    Errno("EDQUOT", (122, 69), ("Disk quota exceeded", "Disc quota exceeded")),
    Errno("EKEYEXPIRED", (127,), ("Key has expired",)),
)

BY_NUMBER = {number: errno for errno in ERRNOS for number in errno.numbers}
BY_NAME = {errno.name: errno for errno in ERRNOS}
