"""What people and their tools do to a log on its way to us. Each takes the text and a random generator."""

import html
import json
import re
import textwrap


def _each_line(text, change):
    return "\n".join(change(number, line) for number, line in enumerate(text.split("\n"), 1))


def quoted(text, random):
    mark = random.choice(["> ", ">", "> > ", ">> ", "# ", "    # ", "> \t", "| ", "// "])
    return _each_line(text, lambda _, line: mark + line)


def wrapped(text, random):
    width = random.randint(50, 100)
    options = {"break_long_words": False, "break_on_hyphens": False}
    return _each_line(text, lambda _, line: "\n".join(textwrap.wrap(line, width, **options)))


def mailed(text, random):
    return quoted(double_spaced(wrapped(text, random), random), random)


def double_spaced(text, _):
    return text.replace("\n", "\n\n")


def glued(text, _):
    return re.sub(r"(?<=[^\d\s])\n(?=\d\d?/\d\d)", "", text)


def flattened(text, _):
    return " ".join(text.split("\n"))


def editor_numbers(text, random):
    first, form = random.randint(0, 5000), random.choice(["{} ", "{:6}\t", "{:4} | "])
    return _each_line(text, lambda number, line: form.format(first + number) + line)


def grep_numbers(text, random):
    step, prefix = random.randint(1, 9), random.choice(["", "/var/log/condor/ShadowLog:"])
    return _each_line(text, lambda number, line: f"{prefix}{number * step}:{line}")


def coloured(text, _):
    text = re.sub(r"(?i)error|fail", lambda found: f"\x1b[01;31m\x1b[K{found[0]}\x1b[m\x1b[K", text)
    return _each_line(text, lambda _, line: f"\x1b[32m{line}\x1b[0m")


def no_break_spaces(text, _):
    return text.replace(" ", "\u00a0")


def html_entities(text, _):
    return html.escape(text).replace("  ", "&nbsp; ")


def fenced(text, _):
    return f"Hello, we keep seeing this:\n\n```text\n{text}\n```\nAny ideas?"


def inside_json(text, _):
    return json.dumps({"level": "info", "output": text})


def inside_repr(text, _):
    return f"2026-03-04 10:11:12,345 INFO runner: output was {text!r}"


def tool_prefixed(text, _):
    return _each_line(text, lambda _, line: f"[runner] {line}")


def windows_line_ends(text, _):
    return text.replace("\n", "\r\n")


def old_mac_line_ends(text, _):
    return text.replace("\n", "\r")


def redacted(text, random):
    address = random.choice(["xxx.xxx.xxx.xxx", "X.X.X.X", "IP", "[redacted]"])
    text = re.sub(r"\b\d+\.\d+\.\d+\.\d+\b", address, text)
    return re.sub(r"(?<=@)[\w.-]+", random.choice(["xxxxxxxxxx", "<HOST>", "***"]), text)


def other_values(text, random):
    address = ".".join(str(random.randint(1, 254)) for _ in range(4))
    text = re.sub(r"\b\d+\.\d+\.\d+\.\d+\b", address, text)
    text = re.sub(r"(?<=pid[: ])\d+|(?<=dir_)\d+", lambda _: str(random.randint(2, 4_000_000)), text)
    text = re.sub(r"(?<=\d:)\d{4,5}(?=[>?])", lambda _: str(random.randint(1024, 65535)), text)
    text = re.sub(r"(?<=@)[\w.-]+", random.choice(["wn-17.grid.example.edu", "c4", "error-prone.example.net"]), text)
    return re.sub(r"/home/\w+", random.choice(["/users/b/bea", "/scratch/failed_runs", "/nfs/u2"]), text)


MANGLERS = [
    quoted, wrapped, mailed, double_spaced, glued, flattened, editor_numbers, grep_numbers, coloured, no_break_spaces,
    html_entities, fenced, inside_json, inside_repr, tool_prefixed, windows_line_ends, old_mac_line_ends, redacted,
    other_values,
]  # fmt: skip
