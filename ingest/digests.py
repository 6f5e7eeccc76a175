"""Stand-ins for what the mail import must compare and may not keep."""

import hashlib


def digest(*parts: str) -> str:
    """Stands for a Message-ID, a subject or a sender where only equality matters."""
    return hashlib.blake2b("\0".join(parts).encode("utf-8", "replace"), digest_size=12).hexdigest()
