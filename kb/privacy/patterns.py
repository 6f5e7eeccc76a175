"""Where logs name people and machines. Repeats that can fail late are bounded, which keeps the time linear."""

import re
from functools import cache

from kb.patterns import regex
from kb.privacy.places import Place
from kb.privacy.unescaped import DOUBLE_QUOTES, QUOTE
from kb.privacy.words import FOLDER

# These name nobody, and HTCondor's messages mean something by them.
SYSTEM_USERS = regex(
    r"condor(?:_\w+|-reuse-\w+)?|htcondor|root|nobody|daemon|system|unauthenticated|anonymous|unmapped|unknown|undefined"
    r"|(?:submit|execute)-side|ssl|gsi|scitokens|kerberos|munge|git|groups|public|shared|null|none|x{3,}|[\d.]+"
    r"|(?:slot|vm|glidein)[\d_]*"
)
SYSTEM_HOSTS = regex(
    r"localhost\d?(?:\.localdomain\d?)?|unmapped(?:user)?|family|child|parent|matchsession|password|unknown|undefined"
    r"|null|none|true|false|sha256|glibc\w*_[\d.]+|[x.]{3,}|[\d.x]+|(?:slot|vm|glidein)[\d_]*"
    r"|(?:www\.)?htcondor\.org|htcondor\.readthedocs\.io|github\.com|(?:registry-1\.|index\.)?docker\.io|ghcr\.io|quay\.io"
)

PUBLIC_SOFTWARE = regex(r"(?<=/cvmfs/)[\w-]+\.(?:opensciencegrid\.org|osgstorage\.org|cern\.ch|egi\.eu)")

GENERIC_ENDINGS = frozenset(
    "com org net edu gov mil local localdomain internal lan intranet corp invalid arpa cern hpc".split()
)
COUNTRY_ENDINGS = frozenset(
    "ae ar at au be bg br by ca ch cl cn co cr cy cz de dk dz ec ee eg es eu fi fr ge gr hk hr hu ie il io ir it jp ke"
    " kr kz lt lu lv ma mx my ng nl no nz pe ph pk ro ru sa se sg si sk su th tn tr tw ua uk us uy ve vn za".split()
)
# Hosts end in these, but so do files and modules: they count where a name has three parts or more.
DOUBTFUL_ENDINGS = frozenset("ai am id in is pl pt rs int info cloud cluster private example site home dev".split())

_NAME = r"(?P<name>\w(?:[\w.-]{0,200}\w)?)"
_USER = r"(?P<name>\w(?:[\w.-]{0,62}\w)?)"
_IS = rf"(?:{QUOTE}>\s{{0,20}}<s>|{QUOTE}?[ \t]{{0,30}}(?:=[=?!]?=?|(?<={QUOTE}) ?:)\s{{0,8}}{QUOTE})"
_WHEN = r"\d\d?/\d\d? {1,3}\d\d:\d\d\s"
_SEPARATOR = r"[/\\]{1,2}"

_DN_FIELD = r"(?:DC|C|ST|L|O|OU|CN|UID|E|Email|emailAddress|serialNumber)"
_DN_TEXT = rf"(?:[^/=,<>|'{DOUBLE_QUOTES}]|(?<=\w)'(?=\w)|/(?!\w{{1,12}}=)|,(?=[ \w.]{{1,30}}/))"
# The last value has no end mark. It runs to a quote, or else for as long as its words look like a name.
_DN_END = (
    rf"(?:(?:(?!\n){_DN_TEXT}){{1,80}}(?={QUOTE}(?!\w)|,/)(?<!\s)"
    r"|[\w*](?:[\w.@:/*-]|'(?=\w)){0,100}(?<![.:])"
    r"(?: (?:(?:van|von|der?|d[aiu]|l[ae]) ){0,2}(?:[A-Z\d\u00c0-\u024f]|[\w.]{1,40}@)(?:[\w.@-]|'(?=\w)){0,60}){0,5})"
)
DISTINGUISHED_NAME = (
    rf"(?:/{_DN_FIELD}={_DN_TEXT}{{1,100}}?(?<! )(?=/{_DN_FIELD}=)){{1,16}}/{_DN_FIELD}={_DN_END}"
    rf"|\b(?:{_DN_FIELD} ?= ?[^=,\n]{{1,100}},\s?){{1,16}}{_DN_FIELD} ?= ?{_DN_END}|(?:/|\b)CN ?= ?{_DN_END}"
)
SUBJECTS = Place("cn=|cn =|dc=|o=|o =|ou=|/c=|uid=", DISTINGUISHED_NAME)

# Patterns that begin with one of a set of characters, and only then look behind, are searched several times as fast.
IPV4 = re.compile(r"\d(?<![\d.Vv]\d)(?<![Vv]ersion \d)\d{0,2}\.\d{1,3}\.(?:\d{1,3}\.(?:\d{1,3}|\*)|\*)(?!\d|\.\d)")
_GROUP = r"[\da-fA-F]{1,4}"
IPV6 = re.compile(
    rf"[23fF](?<![A-Za-z\d].)[\da-fA-F]{{3}}"
    rf"(?::(?:{_GROUP}:){{0,6}}(?::?{_GROUP}|:)(?::{_GROUP}){{0,6}}(?![A-Za-z\d])|(?<=\[....)-[\da-fA-F-]{{2,34}}(?=\]))"
)
HARDWARE_ADDRESS = regex(r":(?<=(?<![\w:])[\da-fA-F]{2}:)(?!00:00:00)(?:[\da-fA-F]{2}:){4}[\da-fA-F]{2}(?![\w:])")
DOT_IN_A_NAME = regex(r"\.[A-Za-z][A-Za-z]")
DOTTED = regex(r"(?<![A-Za-z\d-])[A-Za-z\d][A-Za-z\d-]{0,62}+(?:\.[A-Za-z\d][A-Za-z\d-]{0,62}+)+")

_WINDOWS_ACCOUNT = r"(?<![\w\\/:.$-])(?P<domain>[A-Z][A-Z\d-]{1,14})\\(?P<name>[A-Za-z][\w.-]{0,62}(?<![.-]))(?![\w\\])"
WINDOWS_ACCOUNTS = Place("\\", _WINDOWS_ACCOUNT)

# What stands here is a user, whatever the word.
SURE_USERS = [
    Place("@", r"(?<![\w.+-])(?:group_\w{1,40}\.)?(?P<name>\w[\w.+-]{0,63}+)@(?!sha256|GLIBC)(?=[\w<*\[])", reach=120),
    Place("[at]|(at)", rf"(?<![\w.+-]){_USER} ?[\[(]at[\])] ?[\w-]{{1,63}}\.\w"),
    Place("@", r"(?<![\w.])(?P<name>[A-Z][^\W\d_]{1,30}(?: [A-Z][\w.'-]{0,30}){1,2})[\"”]? <[\w.+-]{1,64}@", reach=120),
    Place(
        "owner|user|accountinggroup|submitter|tokensubject",
        r"(?:Owner|(?:(?<![a-z])|(?<=Os)|(?<=Remote)|(?<=Group)|(?<=Nice))User(?:[Nn]ame)?|AccountingGroup|Submitter"
        rf"|TokenSubject){_IS}(?:group_\w{{1,40}}\.)?{_USER}",
        reach=0,
    ),
    Place("accounting_group_user|notify_user", rf"\w+[ \t]{{0,30}}= ?{_USER}", reach=0),
    Place(
        "users|documents and settings",
        rf"(?<=[\\/])(?i:Users|Documents and Settings){_SEPARATOR}"
        rf"(?P<name>\w[\w.-]{{0,40}}(?: [\w.-]{{1,40}}){{1,2}})\\",
        reach=0,
    ),
    Place(
        "home|/u|\\user|/login|documents and|/ospool/|/staging/|/protected/|/afs/|_credentials/|/cred_dir/",
        rf"(?:[\\/](?i:\w{{0,8}}home(?:s|dirs?|-[a-z])?\d{{0,3}}\$?|users?\d{{0,2}}\$?|login|Documents and Settings)"
        r"|/u\d{0,2}|/ospool/[\w-]{1,20}/data|/staging|/protected|/afs/[\w.]{1,60}/work|_credentials|/cred_dir)"
        rf"{_SEPARATOR}(?:\w/){{0,2}}{_USER}",
        reach=12,
    ),
    Place("~", rf"(?<![\w.=~/])~(?=[a-z]){_USER}/", reach=0),
    Place(
        "getpwnam(|cache_uid(|init_user_ids(|uid=|gid=",
        rf"(?:getpwnam\(|cache_uid\(|init_user_ids\(|\b[ug]id=\d{{1,10}}\(){QUOTE}?{_USER}",
        reach=0,
    ),
    Place("https://", rf"(?<={QUOTE})https://[^\s,]{{1,200}},{_USER}{QUOTE}", reach=0),  # a token's issuer and subject
    Place("(null)\\", rf"\(null\)\\{_USER}", reach=0),  # an account without a Windows domain
    Place("(by", rf"\(by\suser\s{_USER}\)", reach=0),
    Place("permission", rf"PERMISSION\sDENIED\sto\s{_USER}\sfrom\shost", reach=0),
    Place("total", rf"Total\sfor\s(?!query){_USER}:", reach=0),
    Place("-r|dr|lr", rf"[-dl][-rwxsStT]{{9}}[.+@]? {{1,8}}\d{{1,6}} {_USER} ", reach=0),  # ls -l
]
LISTED_USERS = [
    rf"(?<![\w./:-])\d{{1,12}}\.\d{{1,9}} {{1,20}}{_USER} {{1,30}}{_WHEN}",  # condor_q -nobatch, -hold and history
    rf"^ ?{_USER} {{1,30}}(?:(?:ID|DAG|CMD): )?\S{{1,80}} {{1,40}}{_WHEN} {{0,9}}[_\d]{{1,9}} ",  # condor_q
]
# The schedd lists its super users, each in a record of its own.
USER_ALONE = regex(r"\t(?:(?<=:\d\d \t)|(?<=\d\) \t))(?P<name>[a-z][\w.-]{0,62})$", re.MULTILINE)
LISTED_TIME = regex(r"/(?:(?<= \d/)|(?<= \d\d/))\d\d? {1,3}\d\d:\d\d\s")

# What stands here is a user, unless it is a word of the message.
_USER_WORDS = "user|owne|account|submitter|identity|login|logname|running|credential|mapp"
_CALLED_USER = (
    r"(?<![A-Za-z])(?i:user(?:\s?name)?|owner|account|submitter|identity|login|logname|owned\sby|running\s(?:job\s)?as"
    rf"|credentials?\sfor|mapp(?:ed|ing)\sto)(?:\sis)?(?: ?[:=] ?|\s)[<(]?{QUOTE}?"
)
LIKELY_USERS = [
    Place(_USER_WORDS, rf"{_CALLED_USER}(?=(?:[\w-]{{1,30}}\\)?{_USER}(?![\w(=/\\-]))", reach=0),
    Place("@", r"(?<![\w.])(?P<name>[A-Z][^\W\d_]{1,30}) <[\w.+-]{1,64}@", reach=100),
    Place(
        "exceeded for|reached for|denied for|refused for|expired for|allocation for|quota for|quota of|jobs of",
        rf"(?i:\w+\s(?:for|to|of))\s{QUOTE}?(?=[a-z]){_USER}(?![\w(=/\\:-])",
        reach=0,
    ),
    # As list archives spell an address.
    Place(" at ", rf"(?<![\w./-]){_USER} at [a-z][\w.-]{{0,60}}\.(?:com|org|net|edu|gov)\b", reach=64),
    Place(
        "/scratch/|/work/|/data/|/nobackup/|/proj",
        rf"(?<![\w.])/(?:scratch|work|data|nobackup|proj|projects?)/{_USER}/",
        reach=0,
    ),
]

SURE_HOSTS = [
    Place("@|[at]|(at)", rf"(?:(?<=[\w>*\]])@|[\[(]at[\])] ?(?=[\w-]+\.\w)){_NAME}", reach=0),
    Place(
        "://",
        rf"\b(?:https?|s?ftp|gsiftp|davs?|x?roots?|pelican|ssh|ldaps?|tcp)://(?:[^\s/@]{{1,100}}@)?{_NAME}",
        reach=8,
    ),
    Place("alias=|privnet=", rf"(?:(?<=[?&])alias|PrivNet)={_NAME}", reach=0),
    Place(
        "machine|host|domain|scheddname|remotepool",
        rf"(?:Machine|Host(?:[Nn]ame|String)?|Domain|ScheddName|RemotePool){_IS}{_NAME}(?![\w@.-])",
        reach=0,
    ),
    Place(
        "_host|hostname|_domain|flock_",
        rf"(?:_HOST|HOSTNAME|_DOMAIN(?:_NAME)?|FLOCK_TO|FLOCK_FROM)[ \t]{{0,30}}= ?{_NAME}(?![\w@.-])",
        reach=0,
    ),
    Place("#", rf"(?<![\w.-]){_NAME}#\d{{1,12}}(?:\.\d{{1,9}}#\d|#\d{{1,12}}\.\d)", reach=200),  # GlobalJobId
    Place(
        "-- s|submitting",
        rf"(?:-- (?:Schedd|Submitter):\s|Submitting\smachine\sis\s{QUOTE}){_NAME}(?![\w@.-])",
        reach=0,
    ),
    Place("<", rf"<{_NAME}:\d{{2,5}}[?>]", reach=0),
    Place(" linux | win| osx | macos ", rf"^{_NAME} {{1,40}}(?:LINUX|WINDOWS|WINNT\d\d|OSX|macOS) "),  # condor_status
    Place(
        "jan |feb |mar |apr |may |jun |jul |aug |sep |oct |nov |dec ",
        rf"^[A-Z][a-z]{{2}} [ \d]\d \d\d:\d\d:\d\d {_NAME} [\w.-]{{1,40}}(?:\[\d{{1,9}}\])?: ",  # syslog
        reach=0,
    ),
]
_HOST_WORDS = "host|machine|domain|schedd|collector|startd"
LIKELY_HOSTS = [
    Place(
        f"{_HOST_WORDS}|access|execution|-name|-pool|-remote|-machine",
        r"(?:(?i:access\spoint|execution\spoint|host\s?name"
        r"|(?:(?<=from\s)|(?<=to\s)|(?<=for\s)|(?<=on\s)|(?<=resolve\s)|(?<=unknown\s))host)(?:\sis)?:?\s"
        rf"|(?i:host(?:name)?|machine) ?= ?|(?i:{_HOST_WORDS})\s(?={QUOTE})"
        rf"|(?<=\s)-(?:name|pool|remote|machine)\s){QUOTE}?{_NAME}(?![\w@(=/-])",
        reach=0,
    ),
    # After these, only a word with a digit or a dot in it is taken for a name.
    Place(
        f"{_HOST_WORDS}|server|master|manager|starter|connect|address|error",
        rf"(?:(?i:\b(?:{_HOST_WORDS}|server|master|manager)|starter\son|connect\sto|address\s(?:for|of)|Error\sfrom)"
        rf":?\s)(?=[A-Za-z][\w-]{{0,60}}(?:\d|\.[a-z]{{2}})){_NAME}(?![\w@(=/-])",
        reach=0,
    ),
    Place(":96", rf"(?<![\w.:/-])(?=[A-Za-z]){_NAME}:96\d\d\b", reach=80),
    Place("\\\\", rf"\\\\{_NAME}\\", reach=0),
    Place(_USER_WORDS, rf"{_CALLED_USER}{_NAME}\\\w", reach=0),  # a Windows domain
    Place("name", rf"\bName{_IS}{_NAME}{QUOTE}", reach=0),
]
HOST_LISTS = Place(
    "used|allow_|deny_|flock_",
    r"used\sfor\sthis\shost:\s(?P<logged>[\w.,-]+)(?![\w:])"
    r"|(?:ALLOW|DENY|FLOCK)_[A-Z_]{1,40}[ \t]{0,30}=(?P<configured>(?:[ ,]{0,8}+(?![A-Z_]+ ?=)[\w.*@/$()-]++){1,200})",
    reach=0,
)
LISTED_HOST = regex(r"(?<![^\s,=])[A-Za-z][\w.-]{0,200}+(?![^ ,\n])")


@cache
def user_messages() -> list[Place]:
    """From HTCondor's messages that print a user, which are listed in the data folder."""
    lines = (FOLDER / "user_messages.txt").read_text(encoding="utf-8").splitlines()
    return [_place_in(line) for line in lines if line and not line.startswith("#")]


def _place_in(message: str) -> Place:
    parts = {"...": r".{0,600}?", "{user}": rf"{QUOTE}?(?:group_\w{{1,40}}\.)?{_USER}(?!\w){QUOTE}?", " ": r"\s"}
    pieces = re.split(r"(\.\.\.|\{user\}| )", message)
    pattern = "".join(parts.get(piece) or re.escape(piece) for piece in pieces)
    return Place(re.split(r"\.\.\.|\{", message)[0], f"(?i:{pattern})", reach=0)
