"""The process in which HTCondor's library evaluates expressions: one JSON request a line, and one reply.

It runs as a script, and imports nothing of condor-kb.
"""

import json
import re
import sys
import time
from functools import lru_cache
from typing import Any

_MOST_MEMORY = 512 * 2**20
_LONGEST_STRING = 200
_PLAIN_BACKSLASH = re.compile(r'\\(?!"(?!\s*$))')


def main() -> None:
    sys.path[:] = sys.argv[1:]
    try:
        import resource
        import signal

        # It gives classad2 HTCondor's rules of scope, and functions such as split() and countMatches().
        import htcondor2  # noqa: F401
    except ImportError:
        for _ in sys.stdin:
            print(json.dumps({"problem": "missing"}), flush=True)
        return
    for limit, most in ((resource.RLIMIT_AS, _MOST_MEMORY), (resource.RLIMIT_CORE, 0), (resource.RLIMIT_NOFILE, 0)):
        try:
            resource.setrlimit(limit, (most, most))
        except ValueError:  # the limit is lower already
            continue
    for line in sys.stdin:
        request = json.loads(line)
        started = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, request["seconds"])  # its signal ends the process, even inside C++
        try:
            reply: dict[str, Any] = {"values": _values(request["expression"], request["pairs"])}
        except SyntaxError as error:
            reply = {"problem": "syntax", "text": error.msg}
        signal.setitimer(signal.ITIMER_PROF, 0)
        reply["seconds"] = time.process_time() - started
        print(json.dumps(reply), flush=True)


def _values(expression: str, pairs: list[list[list[list[str]]]]) -> list[object]:
    tree = _parsed(expression)
    values = (tree.eval(*(_ad(tuple(map(tuple, scope))) for scope in pair)) for pair in pairs)
    return [
        value[:_LONGEST_STRING] if type(value) is str else value if type(value) in (bool, int, float) else None
        for value in values
    ]


@lru_cache(maxsize=64)
def _ad(attributes: tuple[tuple[str, str], ...]) -> Any:
    import classad2

    ad = classad2.ClassAd()
    for name, expression in attributes:
        ad[name] = _parsed(expression)
    return ad


@lru_cache(maxsize=256)
def _parsed(expression: str) -> Any:
    """In the syntax of submit files and `condor_q -long`, where a backslash in a string is itself."""
    import classad2

    # The library's parser for that syntax would stop at a mistake and keep what came before it.
    escaped = _PLAIN_BACKSLASH.sub(r"\\\\", expression)
    try:
        return classad2.ExprTree(f"({escaped}\n)")
    except (classad2.ClassAdException, ValueError):
        raise SyntaxError(expression[:_LONGEST_STRING]) from None


if __name__ == "__main__":
    main()
