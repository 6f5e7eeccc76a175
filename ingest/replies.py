"""A message's own words: without quotes, greeting, signature and list footer."""

import re

_CONTROL = re.compile(r"\x1b\[[0-9;]{0,30}m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_QUOTED = re.compile(r"\s{0,8}(?:[A-Z]{2,3})?>")
_WROTE = r"wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|skrev|escreveu|napisał|написал"
_ATTRIBUTION = re.compile(rf"(?:.{{0,300}}\b(?:{_WROTE})\b.{{0,150}}|Quoting .{{1,200}}):\s*$")
_ATTRIBUTION_START = re.compile(r"\s*(?:On|Am|Le|El|Il|Op|Den|Em) .{0,200}\d")
_FIRST_HEADER = re.compile(r"[\s*]*(?:From|Von|De|Da|Van|Från|Fra|Od)\s?:[\s*]", re.IGNORECASE)
_LATER_HEADER = re.compile(
    r"[\s*]*(?:Sent|Date|To|Cc|Subject|Gesendet|Datum|An|Betreff|Envoyé|À|Objet|Enviado(?: el)?|Para|Asunto|Inviato"
    r"|Oggetto|Verzonden|Aan|Onderwerp|Skickat|Till|Ämne)\s?:[\s*]"
)
_OLD_MESSAGE = re.compile(r"\s*-{2,40} ?(?:Original|Ursprüngliche|Forwarded|Message d'origine|Mensaje original)")
_FOOTER = re.compile(
    r"(?:--\s?|\s*_{20,}\s*|-+ next part -+|\s*[\w@.-]{1,60} mailing list\s*)$|\s*(?:To unsubscribe\b|Sent from my "
    r"|Get Outlook for|You received this message because|(?i:confidentiality notice|disclaimer:"
    r"|(?:the information (?:contained )?in )?this (?:e-?mail|message)\b.{0,80}(?:confidential|intended)))"
)
_GREETING = re.compile(
    r"\s*(?i:hi|hello|hey|dear|hallo|greetings|good (?:morning|afternoon|evening))\b"
    r"(?:(?: [\w.-]{1,20}){0,3} ?(?:[,!:.]\s*|$))"
)
_CLOSING = re.compile(
    r"\s*(?i:(?:(?:many |thanks (?:and|&) )?(?:best |kind |warm |with )*(?:regards|wishes)|(?:many )?thanks?(?: you)?"
    r"(?: again| in advance| a lot)?|cheers|best|sincerely|yours|hth|hope (?:this|that) helps|good luck|greetings"
    r"|viele grüße|gruß|mit freundlichen grüßen))(?:\s?[,.!]*\s*$|, (?P<name>[A-Z]\w+)\.?\s*$)"
)
_NAME = re.compile(r"\s*[-~]{0,2} ?(?:[^\W\da-z][\w.'-]*(?: [^\W\da-z][\w.'-]*){0,3}|[a-z]{1,12})\s*$")
_INITIALS = re.compile(r"\s*[-~]{1,2}[A-Za-z]{2,12}\s*$")
_POSTSCRIPT = re.compile(r"\s*P\.?S\b", re.IGNORECASE)
_HEADER_REACH = 6  # lines from "From:" to the next header, which may be wrapped and double-spaced


def own_words(body: str, author: str = "") -> str:
    lines = _unquoted([line.rstrip() for line in _CONTROL.sub("", body).replace("\u00a0", " ").split("\n")])
    end = next((at for at, line in enumerate(lines) if _FOOTER.match(line)), len(lines))
    text = "\n".join(_unsigned(lines[:end], author.casefold().replace(",", " ").split())).strip("\n")
    if greeting := _GREETING.match(text.partition("\n")[0]):
        text = text[greeting.end() :]
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n")


def is_mail_furniture(line: str) -> bool:
    """Whether a mail program or a list wrote this line."""
    return any(pattern.match(line) for pattern in (_FIRST_HEADER, _LATER_HEADER, _OLD_MESSAGE, _FOOTER, _ATTRIBUTION))


def _unquoted(lines: list[str]) -> list[str]:
    own: list[str] = []
    for at, line in enumerate(lines):
        if _OLD_MESSAGE.match(line) or (
            _FIRST_HEADER.match(line) and any(map(_LATER_HEADER.match, lines[at + 1 : at + 1 + _HEADER_REACH]))
        ):
            break
        if _is_attribution(lines, at):
            if (
                own
                and (own[-1].endswith("<") or _ATTRIBUTION_START.match(own[-1]))
                and not _ATTRIBUTION_START.match(line)
            ):
                own.pop()  # it was wrapped
            following = next((later for later in lines[at + 1 : at + 6] if later.strip()), "")
            if not _QUOTED.match(following) and any(own):
                break  # the quote has no marks, so it runs to the end
        else:
            own.append("" if _QUOTED.match(line) else line)
    return own


def _is_attribution(lines: list[str], at: int) -> bool:
    """Not "the shadow wrote this:", which leads to a log."""
    if not lines[at].endswith(":") or _QUOTED.match(lines[at]) or not _ATTRIBUTION.match(lines[at]):
        return False
    is_dated = any(_ATTRIBUTION_START.match(line) for line in lines[max(at - 1, 0) : at + 1])
    return is_dated or "@" in lines[at] or any(map(_QUOTED.match, lines[at + 1 : at + 4]))


def _unsigned(lines: list[str], names: list[str]) -> list[str]:
    written = [at for at, line in enumerate(lines) if line.strip()]
    for place, at in enumerate(written[1:], 1):
        following = lines[written[place + 1]] if place + 1 < len(written) else None
        closing = _CLOSING.match(lines[at])
        words = lines[at].casefold().strip(" \t-~.").split()
        if (
            (closing and (closing["name"] or following is None or _NAME.match(following)))
            or (words and all(word in names for word in words))
            or (following is None and _INITIALS.match(lines[at]))
        ):
            postscript = next((later for later in written[place:] if _POSTSCRIPT.match(lines[later])), len(lines))
            return [*lines[:at], "", *lines[postscript:]]
    return lines
