"""Find the values of environment variables, in ads, submit files, commands and the output of `env`."""

import re
from collections.abc import Iterator

from kb.patterns import regex
from kb.privacy.places import Place, SearchedText
from kb.privacy.unescaped import DOUBLE_QUOTES, QUOTE, Span

_VARIABLE = r"[A-Za-z_][\w.()]{0,100}"
_SETTING = r"(?:\b|(?<=Job)|(?<=Orig)|(?<=orig_))(?i:env(?:ironment)?)"
_NEXT_ATTRIBUTE = r"\n(?=\w{1,80} = |\d\d?/\d\d|\d{4}-)"
# Several variables in one value: in a ClassAd, a submit file or a daemon's log.
_LISTS = regex(
    rf"{_SETTING}(?:{QUOTE}>\s{{0,20}}<s>(?P<xml>(?:(?!</s>|<a n=).)*+)"
    rf"|{QUOTE}?[ \t]{{0,30}}[=:]\s{{0,8}}(?:"
    rf"(?P<quote>{QUOTE})(?P<quoted>(?:(?P=quote){{2}}|(?!(?P=quote)|{_NEXT_ATTRIBUTE}).)*+)"
    rf"|(?P<mapping>\{{[^{{}}]*+)|(?P<bare>{_VARIABLE}=[^\n]*+)))",
    re.DOTALL,
)
_IN_LIST = regex(rf"(?:^|(?<=[\s;|]))\s?{QUOTE}?{_VARIABLE}=")
_IN_MAPPING = regex(rf":\s?(?P<quote>{QUOTE})(?P<value>(?:(?!(?P=quote)).)+)")
_WORD = rf"(?:(?P<quote>{QUOTE})(?:(?!(?P=quote)).){{0,4000}}+(?P=quote)|[^\s`{DOUBLE_QUOTES}]+)"
_COMMANDS = Place(
    "export|declare|env|-e",
    rf"(?:(?:\b(?:export|declare -x|env)|(?<!\S)(?:-e|--env))\s{_VARIABLE}=|\bsetenv [A-Z_]+ )(?P<value>{_WORD})",
    reach=3,
)
# What `env` prints looks like a configuration file, whose values a helper needs. The names tell them apart.
_DUMP = regex(rf"(?:^[ \t]{{0,16}}{_VARIABLE}=.*\n?)+", re.MULTILINE)
_OF_A_SHELL = regex(r"^\s*(?:\w*PATH|HOME|USER|LOGNAME|SHELL|PWD|LANG|TMPDIR|_CONDOR_\w+|X509_\w+)=", re.MULTILINE)
_SHELL_VARIABLES = Place("path=|home=|user=|logname=|shell=|pwd=|lang=|tmpdir=|_condor_|x509_", _OF_A_SHELL.pattern)
_IN_DUMP = regex(r"=(?P<value>.+)")


def find_environment_values(text: str) -> Iterator[Span]:
    searched = SearchedText(text)
    done = 0
    for cue in searched.find(Place("env", _SETTING, reach=0)):
        if cue.start() < done or not (found := _LISTS.match(text, cue.start())):
            continue
        done = found.end()
        start, end = found.span(found.lastgroup or 0)
        if found["mapping"]:
            yield from (item.span("value") for item in _IN_MAPPING.finditer(text, start, end))
        else:
            yield from ((start + first, start + last) for first, last in _listed_values(text[start:end]))
    yield from (found.span("value") for found in searched.find(_COMMANDS))
    for found in _DUMP.finditer(text) if any(searched.find(_SHELL_VARIABLES)) else ():
        if _OF_A_SHELL.search(found[0]):
            yield from (item.span("value") for item in _IN_DUMP.finditer(text, *found.span()))


def _listed_values(variables: str) -> Iterator[Span]:
    """A value runs to the next name, since the old syntax lets it hold spaces."""
    start = None
    for name in _IN_LIST.finditer(variables):
        if start is not None:
            if variables.startswith("'", start) and variables.find("'", start + 1, name.start()) < 0:
                continue  # inside the quotes of OPTIONS='a=1 b=2'
            if start < name.start() - 1:
                yield start, name.start() - 1
        start = name.end()
    if start is not None and start < len(variables):
        yield start, len(variables)
