"""Whether the cost of `redact`, secrets included, grows in step with its input, on logs and on near misses.

Run `python -m bench.redaction`. It exits 1 if eight times the text costs over 16 times as much.
"""

import sys
import time

from kb.privacy import SHARING

_SMALL = 25_000
_FACTOR = 8
_LOG = "10:11:12 Job 4.0 of ada{0}@example.org on slot1@wn{0}.example.org <192.0.2.7:9618> left /home/ada{0}/run\n"
_PIECES = (
    *("a", "a.", "a-", "a@", "1.", "1:", "a:", " ", "\n", "\r", "\n>", "\\", "&amp;", "%40", "'", "a1\n",),
    *("A=1\n", "Aa ", "?sig=", "x" * 79 + "\n"),
    *("#1#2#[", ">#1", "eyJ", "://a:", "Bearer a", 'token="', "token: ", 'token"><s>', "BEGIN PRIVATE KEY-----",),
    *("condor_store_cred ", "/CN=a", "/O=a b", "O=a,", "/home/", "user ", "host a", "ada@wn1 ", "C:\\"),
    *("pass", "--pass ", "pass=", "pass: '", "curl ", "mysql ", " login ", "echo ", "sk-", "A\\a", "match (", "> for "),
    *("startd ", ">#", "cookie: a", "://a:b", "env", " 1/1 1:1", "cn=", "<pass>", "#"),
    *('Env = "', "Env = A=", "env={", "export A='", "A=' ", 'Env"><s>'),
)  # fmt: skip


def _cost(text: str) -> float:
    start = time.process_time()
    SHARING.clean(text)
    return time.process_time() - start


def main() -> None:
    SHARING.clean(_LOG)  # loads the index
    log = "".join(map(_LOG.format, range(_SMALL)))
    texts = {"a log": log} | {repr(piece[:20]): piece * (_SMALL * _FACTOR // len(piece)) for piece in _PIECES}
    texts["one long Env"] = "Env = A='" + " B=1" * _SMALL * _FACTOR
    costs = {name: (_cost(text[:_SMALL]), _cost(text[: _SMALL * _FACTOR])) for name, text in texts.items()}
    print(f"{'input':24}{f'cost of {_FACTOR}x the text':>22}{'cost against a log':>22}")
    for name, (small, large) in costs.items():
        print(f"{name:24}{large / small:22.1f}{large / costs['a log'][1]:22.1f}")
    print(f"A megabyte of the log takes {costs['a log'][1] * 1e6 / (_SMALL * _FACTOR):.2f} s.")
    sys.exit(any(large / small > 2 * _FACTOR for small, large in costs.values()))


if __name__ == "__main__":
    main()
