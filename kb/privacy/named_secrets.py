"""Secrets that are told by their name: the values of settings, flags, headers and attributes.

A name and the way in which a value follows it each give a degree of certainty. The lesser of the two decides how
much the value itself must look like a secret.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from kb.privacy.places import SearchedText
from kb.privacy.unescaped import DOUBLE_QUOTES, QUOTE, Span
from kb.privacy.words import is_ordinary, listed, looks_random, words_of

REMOVED = "[removed]"
_HEADER = r"\d{1,4}[/-]\d\d?[ /-]|\d\d:\d\d|\d{3} \(|\w{1,80} ="
NEW_RECORD = rf"{_HEADER}|\d{{1,12}}\.\d{{1,9}}\s|\.\.\.|[A-Z][a-z]{{1,30}}[ :]|-----"
# Every name of a secret holds one of these.
_STEMS = tuple("pass pw secret token key auth cred cookie claim capability _priv pat psk pin".split())


class Certainty(IntEnum):
    NONE = 0
    POSSIBLE = 1  # the value must look random
    LIKELY = 2  # it must not be an ordinary word
    SURE = 3  # it must not be a placeholder


_LONGEST_NAME = 80
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789_-"
_SEPARATOR = (
    rf"(?P<xml>(?:{QUOTE}>\s{{0,20}}<s)?>(?=[^<\s]))"
    rf"|{QUOTE}?\]?\s{{0,40}}(?:(?P<equals>(?:[:?+]?=>?|=[=?!]=?(?= ?{QUOTE})))|(?P<colon>:)(?!:))\s{{0,40}}"
    rf"|(?P<pair>{QUOTE}?,?\s{{1,40}}{QUOTE}?[Vv]alue{QUOTE}?\s?[:=]\s?)"  # name: DB_PASSWORD, value: ...
    rf"|(?P<item>{QUOTE}(?:,\s{{0,40}}|\s{{1,40}})|,\s)"
    r"|(?P<told>(?:(?:\sfor(?:\s\S{1,40}){1,3}?)?\s(?:is|was)(?:\s(?:now|still|set\sto))?:?|\sfor\s\S{1,40}:)\s{1,4})"
    r"|(?:\s{1,8}\\)?\s{1,40}"
)
_QUOTED = (
    rf"(?:[{{\[]\s?|[bru]|\"(?=\"[^\s,;\"\]}}]))?(?P<quote>{QUOTE})(?P<value>"
    rf"(?:(?!(?P=quote)|\n(?:{_HEADER}))(?s:.)){{1,4000}}+(?=(?P=quote))|(?:(?!(?P=quote)).)++)"
)
_CLOSING_QUOTE = rf"[`'{DOUBLE_QUOTES}](?![^\s,;:.)\]}}>`'{DOUBLE_QUOTES}])"
_NEXT_SETTING = r"[&;,][A-Za-z_][\w.-]{0,60}=[^\s=]"
_BARE = rf"(?P<value>(?:(?!{_CLOSING_QUOTE}|{_NEXT_SETTING}|</|\\[nr])\S)++)"
_IN_XML = r"(?P<value>(?:(?!</).){1,4000}+)(?=</)"
_MORE_WORDS = r"(?= (?P<next>\w+))(?: \w+)+(?=\n|$)"  # of a passphrase that has a line to itself
_SCHEME = r"(?i:bearer|basic|token|negotiate|ntlm|api-?key|oauth|key)\s{1,8}|[A-Z]{3,8} (?=\w*\d)"
_NO_SECRET = (
    r"\[removed\]|\$\((?:[\w.]+\)|[a-z<][\w-]{0,11}(?: |$)|condor_)"
    r"|\$?\{[^{}\s]*\}|\$\{|\{\{|%\(?[A-Za-z_]+[%)]|%s$|\$\d$"
    r"|<(?:[A-Za-z][a-z_ -]*|[A-Z_ -]+)>|[<\[(][A-Za-z]{1,8}[\])]?$"
    r"|\W*$|.{0,12}(?:\.\.\.|…|\*\*\*)$|(?:\w{1,8}[_-])?(?i:x{3,}[x_-]*)$|\[[a-z]+[_ ][a-z_ ]+\]?$"
    r"|(?:file:/*|~|\.\.?|\$\w+)?/(?:\.?[a-z][a-z\d_.-]{2,}|Users)/|(?:~|\.\.?|\$[A-Z_]+)/"  # a file
    r"""|\((?:['"“]|\w+,)"""  # a user and a password, which are found as a pair
    r"|[A-Z]:\\|https?://[^@]*$"
    r"|[A-Z_]+:-?\d+:|`?condor_"  # an entry of HTCondor's error stack, or a command
    r"|[a-z_.]+\((?:['\"“)]|[a-z_]+[).,]|$)|(?:self|args|os|config|cfg|settings|opts)[.\[]"  # a line of a program
)


def find_named_secrets(searched: SearchedText) -> Iterator[Span]:
    text, lowered, done = searched.text, searched.folded, 0
    for at, _ in searched.occurrences(_STEMS):
        if at < done:
            continue
        after = lowered[at : at + _LONGEST_NAME]
        done = at + len(after) - len(after.lstrip(_NAME_CHARACTERS))
        before = lowered[max(at - _LONGEST_NAME, 0) : at]
        start = at - len(before) + len(before.rstrip(_NAME_CHARACTERS))
        if _certainty_of(text[start:done]) and (secret := _secret_after(text, start, done)):
            yield secret
            done = secret[1]


def is_name_of_secret(name: str) -> bool:
    return _certainty_of(name) == Certainty.SURE


def is_placeholder(value: str) -> bool:
    """Whether a value only stands for a secret: a gap to fill in, a variable, a constant or the name of a file."""
    if re.match(_NO_SECRET, value) or value.lower() in listed("constant"):
        return True
    words = words_of(value)
    if re.fullmatch(r"\$?[A-Z]+(?:_[A-Z\d]+)*|\$[a-z_]+", value) and _certainty_of(value):
        return True
    if looks_random(value):
        return False
    is_file = re.fullmatch(r"[\w./-]+\.\w+", value) and value.rpartition(".")[2] in listed("file_ending")
    is_variable = re.fullmatch(r"\$[A-Z]+(?:_[A-Z\d]+)+", value)
    return bool(is_file or is_variable or not listed("placeholder").isdisjoint(words))


@lru_cache(maxsize=10_000)
def _certainty_of(name: str) -> Certainty:
    *others, last = [word for word in words_of(name) if word.isalpha()] or [""]
    previous, glued = "".join(others[-1:]), "".join([*others, last])
    if "_condor_priv" in name.lower():
        return Certainty.SURE
    if glued.endswith(tuple(listed("no_secret"))) or previous in listed("no_secret_after") or name == "PWD":
        return Certainty.NONE
    if glued == "pass":
        return Certainty.LIKELY
    if glued.endswith(tuple(listed("secret"))) or (last == "pw" and others):
        return Certainty.SURE
    if last.endswith("key"):
        is_secret = (last.removesuffix("key") or previous).endswith(tuple(listed("secret_key")))
        if is_secret or last != "key":
            return Certainty.SURE if is_secret else Certainty.NONE
        return Certainty.LIKELY if name.endswith("_KEY") else Certainty.POSSIBLE  # as a service names its variable
    if last in listed("likely_secret"):
        return Certainty.LIKELY
    is_qualified = last not in listed("about_a_secret") and not listed("secret").isdisjoint(others)
    return Certainty.POSSIBLE if is_qualified else Certainty.NONE  # PASSWORD_PROD, SECRET_KEY_BASE


def _secret_after(text: str, start: int, end: int) -> Span | None:
    """The secret that follows the name at this span, if one does."""
    name, before = text[start:end], text[max(start - 200, 0) : start].rpartition("\n")[2]
    separator = re.compile(_SEPARATOR).match(text, end)
    if not separator or (name == "-token" and "condor_" in before):  # to HTCondor's tools, that is a file's name
        return None
    at, kind = separator.end(), separator.lastgroup
    if scheme := "auth" in name.lower() and re.compile(_SCHEME).match(text, at):
        at = scheme.end()
    quoted = None if kind == "xml" else re.compile(_QUOTED).match(text, at)
    found = quoted or re.compile(_IN_XML if kind == "xml" else _BARE).match(text, at)
    if not found or (not quoted and separator[0].endswith("\n") and re.compile(NEW_RECORD).match(text, at)):
        return None
    value = found["value"] if quoted or kind == "xml" else _without_punctuation(found["value"])
    if is_placeholder(value) or (not quoted and re.fullmatch(r"--?[a-z][a-z_-]*(?:=.*)?", value)):
        return None
    if separator[0] == ":" and re.match(r"\d+:|.*:.*:", value):  # within an error stack or a session's id
        return None
    if not quoted and value.isidentifier() and words_of(value) == words_of(name):  # login(token=token)
        return None
    certainty = min(_certainty_of(name), _certainty_of_form(separator, name, before, value, is_quoted=bool(quoted)))
    if scheme and kind == "colon":
        certainty = Certainty.LIKELY
    if not _is_secret(value, certainty):
        return None
    first = found.start("value")
    is_setting = kind in ("equals", "colon") and separator[0].endswith((" ", "\t")) and not before.strip(" \t")
    if not quoted and is_setting and (more := re.compile(_MORE_WORDS).match(text, first + len(value))):
        return first, first + len(value) if is_ordinary(more["next"]) else more.end()
    return first, first + len(value)


def _certainty_of_form(separator: re.Match[str], name: str, before: str, value: str, *, is_quoted: bool) -> Certainty:
    kind, is_flag = separator.lastgroup, name.startswith("-") or bool(re.search(r"--[\w.-]+\.$", before))
    is_password = "pass" in name.lower() and not name.lower().endswith("pass")
    if kind in ("equals", "xml", "pair") or (is_quoted and (is_flag or (kind == "colon" and separator[0][0] != ":"))):
        return Certainty.SURE if is_quoted or "\n" not in separator[0] else Certainty.LIKELY
    if is_flag or kind == "colon" or before.endswith(("setenv ", "ENV ", " set ")):
        return Certainty.LIKELY
    if is_password and kind != "item":
        # In a sentence, a lower-case word is more often prose, unless its writer calls it their password.
        is_told = kind == "told" and not value.endswith(("ed", "ing", "ly", "ble"))
        is_login = re.search(r"\b(?:login|user(?:name)?) \S+ (?:and |with )?$", before)
        if is_told or is_login or is_quoted or re.search(r"[A-Za-z]\d|\d[A-Za-z]|^\d{6,}$", value):
            return Certainty.LIKELY
    return (
        Certainty.POSSIBLE
        if _certainty_of(name) == Certainty.SURE and "claim" not in name.lower() and separator[0] != ", "
        else Certainty.NONE
    )


def _is_secret(value: str, certainty: Certainty) -> bool:
    match certainty:
        case Certainty.SURE:
            return len(value) >= 4
        case Certainty.LIKELY:
            return len(value) >= 4 and not is_ordinary(value.rstrip(":!?"))
        case Certainty.POSSIBLE:
            return looks_random(value) and not re.search(r"[\s<(:]|=[^=]|^/|\.[a-z]{2,4}$", value)
    return False


def _without_punctuation(value: str) -> str:
    """What ends the sentence or closes the brackets around a value is no part of it."""
    return value if value.startswith(REMOVED) else value.rstrip(",;.)]}") if ".." not in value[-2:] else value
