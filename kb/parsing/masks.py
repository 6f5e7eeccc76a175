"""The ordered table of rules that tell values and codes from words. The first rule that fits wins.

Repeats that can fail late are bounded, which keeps the time linear. Only `nt` looks at which digits a number has:
`tokens.shape` relies on that.
"""

from typing import NamedTuple

from kb.patterns import regex


class Rule(NamedTuple):
    name: str
    pattern: str


_GAP = r"\s{1,8}"
_IS = r"""\s{0,8}[=:(]?\s{0,8}['"]?"""
_NUMBER = r"-?\d{1,10}(?![\w]|\.\d)"
_OCTET = r"(?:\d{1,3}|[xX*]{1,3})"
_PATH_CHARACTER = r"""[^\s'"`,;:|()<>\[\]{}]"""
_EXTENSION = r"(?:[a-z][a-z\d_]{0,15}|C|R|EXE|BAT|CMD|DLL)"  # other capitals are ClassAd attributes: TARGET.Memory
_VERDICTS = r"(?:are|rejects?|match|would)\b(?!\s+record)"
_HTTP_REASONS = "Not.Found|Forbidden|Unauthorized|Bad.Gateway|Service.Un|Internal.Server|Gateway.Time|Too.Many"

# Numbers that decide the fix. Each becomes `#name=value`, after the words that introduce it.
CODES = (
    Rule("errno", rf"(?:(?i:errno)|WSAError|(?:(?<=Process.failed,.)|(?<=Process.failed.))err){_IS}{_NUMBER}"),
    Rule("signal", rf"(?i:signal){_IS}{_NUMBER}"),
    Rule("subcode", rf"(?i:subcode){_IS}{_NUMBER}"),
    Rule("hold", rf"(?:Code{_GAP}{_NUMBER}|code{_GAP}{_NUMBER}(?=,?\s+subcode))"),
    Rule("nt", r"(?:(?:0x)?[Cc]0000[0-9A-Fa-f]{3}|-10737\d{5}|32212\d{5})\b"),
    Rule(
        "status",
        rf"(?:(?i:status|(?:exit_?)?code|return{_GAP}val(?:ue)?|returned{_GAP}error|server{_GAP}returned|response)"
        rf"|HTTP(?:/\d\.?\d?|{_GAP}(?i:error))?|exit(?=\s\())"
        rf"{_IS}(?!-10737|32212){_NUMBER}|\d{{3}}(?=:?\s(?:{_HTTP_REASONS}))",
    ),
    # In condor_q's analysis and in totals, only zero against more than zero matters.
    Rule("matched", r"\[\d{1,3}\]\s{1,16}\d{1,9}(?=\s)"),
    Rule(
        "count",
        rf"\d{{1,9}}(?=\s{{1,8}}(?:(?:slots?|machines?){_GAP})?{_VERDICTS}|\s(?:held|failed\sto\sload|reconnects)\b)"
        rf"|Of{_GAP}\d{{1,9}}(?=\s+(?:slots|machines|resource))|that{_GAP}failed:{_GAP}\d{{1,9}}",
    ),
)

# Values that differ between two reports of one fault. Each becomes `<name>`.
_COMPOUNDS = (
    Rule(
        "ip",
        r"<(?:[\dxX*.]{7,15}|\[[\da-fA-F:.]{2,45}\]|[\w.-]{1,100}+(?=:\d))(?::[\dxX]{1,5})?(?:\?[^\s<>]{0,2000})?>?(?:#\S*)?",
    ),
    Rule("url", r"""[a-zA-Z][a-zA-Z\d+]{1,15}+://[^\s'"`<>|),]*"""),
    Rule(
        "path",
        rf"(?:[A-Za-z]:[\\/]|\\\\|(?<![\w)\]>])(?:~|\.\.?)?[\\/](?=[\w.~$*-])){_PATH_CHARACTER}*"
        r"|\w{1,40}+\\r(?=['\u2019])",  # a name with the carriage return of a Windows line ending
    ),
    Rule("slot", r"(?:slot|vm|glidein)[\w.-]{0,80}@[\w.@-]{0,200}\w|(?:slot|vm)\d{1,4}(?:_\d{1,5}){0,2}\b"),
    Rule("user", r"(?!unauthenticated@|anonymous@)\w[\w.+-]{0,64}+@(?!unmapped)[\w.@-]{0,200}\w"),
    Rule("address", rf"{_OCTET}(?:\.{_OCTET}){{3}}(?::\d{{1,5}})?(?!\w)"),
    Rule(
        "address6", r"\[?(?:[\da-f]{1,4}:){2,7}(?::|[\da-f]{1,4}:)(?:[\da-f]{1,4}:){0,5}[\da-f]{1,4}\b(?:\]:\d{1,5})?"
    ),
    Rule("time", r"(?:\d{4}-\d\d-\d\dT)?\d\d?:\d\d:\d\d[\d.:+Z-]{0,16}|\d\d?/\d\d?(?:/\d{2,4})?\b"),
    Rule("relative", rf"\w[\w.+-]{{0,80}}+/(?:[\w.+-]{{1,80}}+/|[\w+-]{{0,80}}[.\d_:]\w){_PATH_CHARACTER}*"),
)
_SIMPLE_VALUES = (
    Rule(
        "dotted",
        rf"\.?\w[\w+-]{{0,80}}+(?:\.[\w+-]{{1,80}}+){{0,12}}\.{_EXTENSION}(?![\w(]|\.[A-Za-z])(?::\d{{1,5}}\b)?",
    ),
    Rule("id", r"0x[\da-fA-F]+|(?=[a-fA-F-]{0,16}\d)[\da-fA-F]{8}[\da-fA-F-]*\b|[xX]{3,}\b"),
    Rule("job", r"\d{1,12}\.\d{1,9}(?:\.\d{1,9})?(?!\w)"),
    Rule("n", r"\d+(?:st|nd|rd|th|[a-zA-Z]{1,2})?(?!\w)"),
)
VALUES = (*_COMPOUNDS, *_SIMPLE_VALUES)

WORDS = (
    Rule("stack", r"[A-Z][A-Z_]{1,20}:\d{1,5}(?=:)"),  # SECMAN:2007 is one word
    Rule(
        "cannot",
        rf"(?![Cc]annot\s(?:allocate.memory|assign.requested))"  # these two are errno texts
        rf"(?i:can'?t|can\s{{0,8}}not|could(?:n'?t|{_GAP}not)|(?:unable|failed){_GAP}to)\b",
    ),
    Rule("word", r"\w+(?:'t\b)?"),
    Rule("gap", r"\.\.\.+"),
)

# Short cuts past the rules for what is most of any log: a word, name or small number that no other rule could claim.
_STARTS_A_RULE = (  # an alternative that begins with a set of letters is passed over quickly
    r"[Ee](?i:rr(?:no|\b[^\s,])|xit)|[Ss](?i:ignal|ubcode|tatus|erver)|[Cc](?i:ode|an|ould)|[Rr](?i:eturn|esponse)"
    r"|[Hh](?i:ttp)|[Oo](?i:f\s)|[Tt](?i:hat\s)|[Uu](?i:nable)|[Ff](?i:ailed)|[Xx](?i:xx)|[Ww](?i:saerror)"
)
_SHORT_CUTS = (
    Rule("plain", rf"""(?!{_STARTS_A_RULE})[A-Za-z_]++(?=[\s,;=()\]"]|[:.]?(?:\s|$))"""),
    Rule("name", r"[A-Za-z_]{1,80}+\.[a-z]{1,15}+(?=[\s,]|$)"),  # as `dotted`
    Rule("small", r"\d{1,7}+(?=[,;)\]]|:[/\\]|$)"),
)
_MAY_START = r"[\w<\[/\\~.-](?:(?<=\w)|(?<=-)1|(?<=\.)(?:[./\\]|\w[\w+-]{0,80}+\.)|(?<![.-])[\w.~$*\[\\/-])"
_MAY_START_A_CODE = rf"[\d\[-]|[Cc]0000|err|{_STARTS_A_RULE}"
_MAY_START_A_COMPOUND = r"[\w.+*~\[-]{0,90}+[:@/\\]|<|slot|vm|[\dxX*]{1,3}+\.[\dxX*]{1,3}+\."


def _any_of(rules: tuple[Rule, ...]) -> str:
    """An empty group after each rule names it: a group around it would be entered at every attempt."""
    return "|".join(f"(?:{rule.pattern})(?P<{rule.name}>)" for rule in rules)


PATTERN = regex(
    rf"(?={_MAY_START})"
    rf"(?:{_any_of(_SHORT_CUTS)}|(?={_MAY_START_A_CODE})(?:{_any_of(CODES)})"
    rf"|(?={_MAY_START_A_COMPOUND})(?:{_any_of(_COMPOUNDS)})|{_any_of(_SIMPLE_VALUES)}|{_any_of(WORDS)})"
)

# File names that say which fault this is. They stay a token, `/name`, beside the path's placeholder.
TELLING_NAME = regex(
    r"job_queue\.log|procd_pipe|passwords\.d|tokens\.d|_condor_std(?=out|err)|shared_port_ad|InstanceLock|known_hosts"
    r"|Accountantnew\.log|spool_version|scitokens\.use|libcudart"
    r"|condor_(?!exec|config|std)(?=[a-z_]{3,20}(?:\.exe)?$)"  # one of HTCondor's own programs
    r"|(?<=bin/)(?:activate$|env$|python(?=[\d.]*$))|conda\.sh$|entrypoint|\.singularity\.d|\\r$|\^M$"
    r"|^sys\.argv$|libcuda\.so|libcublas|libcudnn"
    r"|\.update\.ad|docker\.sock|/cvmfs(?=/)|^/eos(?=/|$)|/sys/fs/cgroup|^/dev/[a-z]+|^(?:osdf|stash|pelican)(?=://)"
)
# A path that has such a name has one of these in it. Seeking them first is much quicker.
TELLING_HINTS = (
    *("job_queue", "procd_pipe", "passwords.d", "tokens.d", "condor_", "shared_port_ad", "InstanceLock", "known_hosts"),
    *("Accountantnew", "spool_version", "scitokens.use", "libcu", "bin/", "conda.sh", "entrypoint", ".singularity.d"),
    *("^M", ".update.ad", "docker.sock", "/cvmfs", "/eos", "/sys/fs", "/dev/"),
)
