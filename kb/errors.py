"""Errors that a user can cause and mend. Each message is one line that names the cause."""


class KbError(Exception):
    """The base of every error that condor-kb raises on purpose."""


class BadInput(KbError):
    """A log is empty, binary, missing or unreadable."""


class EmptyInput(BadInput):
    """A log has no text."""


class InputTooLarge(BadInput):
    """A log is over the size limit."""


class InvalidCase(KbError):
    """A case breaks the format, or a log has nothing to make a case from."""


class CaseNotFound(KbError):
    """No case has this id."""


class CaseExists(KbError):
    """The id of a new case is taken."""


class StaleRevision(KbError):
    """The case changed after the editor read it."""


class StorageError(KbError):
    """The database is damaged, full, locked, read-only or from a later release."""


def reason_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
