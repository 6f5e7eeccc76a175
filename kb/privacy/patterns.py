"""Where logs name people and machines. Repeats that can fail late are bounded, which keeps the time linear."""

import re

from kb.parsing.unescaped import DOUBLE_QUOTES, QUOTE

# These name nobody, and HTCondor's messages mean something by them.
SYSTEM_USERS = re.compile(
    r"condor(?:_\w+|-reuse-\w+)?|htcondor|root|nobody|daemon|system|unauthenticated|anonymous|unmapped|unknown|undefined"
    r"|(?:submit|execute)-side|ssl|gsi|scitokens|kerberos|munge|git|public|shared|null|none|x{3,}|[\d.]+"
    r"|(?:slot|vm|glidein)[\d_]*"
)
SYSTEM_HOSTS = re.compile(
    r"localhost\d?(?:\.localdomain\d?)?|unmapped(?:user)?|family|child|parent|matchsession|password|unknown|undefined"
    r"|null|none|true|false|sha256|glibc\w*_[\d.]+|[x.]{3,}|[\d.x]+|(?:slot|vm|glidein)[\d_]*"
    r"|(?:www\.)?htcondor\.org|htcondor\.readthedocs\.io|github\.com|(?:registry-1\.|index\.)?docker\.io|ghcr\.io|quay\.io"
)

PUBLIC_SOFTWARE = re.compile(r"(?<=/cvmfs/)[\w-]+\.(?:opensciencegrid\.org|osgstorage\.org|cern\.ch|egi\.eu)")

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
DISTINGUISHED_NAME = re.compile(
    rf"(?:/{_DN_FIELD}={_DN_TEXT}{{1,100}}?(?<! )(?=/{_DN_FIELD}=)){{1,16}}/{_DN_FIELD}={_DN_END}"
    rf"|\b(?:{_DN_FIELD} ?= ?[^=,\n]{{1,100}},\s?){{1,16}}{_DN_FIELD} ?= ?{_DN_END}|(?:/|\b)CN ?= ?{_DN_END}"
)

IPV4 = re.compile(r"(?<![\d.])(?<![Vv]ersion )(?<![Vv])\d{1,3}\.\d{1,3}\.(?:\d{1,3}\.(?:\d{1,3}|\*)|\*)(?!\d|\.\d)")
IPV6 = re.compile(
    r"(?<![A-Za-z\d])(?:[\da-fA-F]{1,4}:){1,7}(?::?[\da-fA-F]{1,4}|:)(?::[\da-fA-F]{1,4}){0,6}(?![A-Za-z\d])"
    r"|(?<=\[)[\da-fA-F]{1,4}-[\da-fA-F-]{2,34}(?=\])"
)
HARDWARE_ADDRESS = re.compile(r"(?<![\w:])(?!00:00:00:00)(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}(?![\w:])")
DOTTED = re.compile(r"(?<![A-Za-z\d-])[A-Za-z\d][A-Za-z\d-]{0,62}+(?:\.[A-Za-z\d][A-Za-z\d-]{0,62}+)+")

# What stands here is a user, whatever the word.
SURE_USERS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"(?<![\w.+-])(?:group_\w{1,40}\.)?(?P<name>\w[\w.+-]{0,63}+)@(?!sha256|GLIBC)(?=[\w<*\[])",
        r"(?<![\w.])(?P<name>[A-Z][^\W\d_]{1,30}(?: [A-Z][\w.'-]{0,30}){1,2})[\"”]? <[\w.+-]{1,64}@",
        r"(?:Owner|(?<![a-z])(?:Os|Remote|AcctGroup|Nice)?User(?:[Nn]ame)?|AccountingGroup|Submitter|TokenSubject)"
        rf"{_IS}(?:group_\w{{1,40}}\.)?{_USER}",
        rf"^[ \t]{{0,8}}(?i:accounting_group_user|notify_user)[ \t]{{0,30}}= ?{_USER}",
        rf"(?i:[\\/](?:Users|Documents and Settings)){_SEPARATOR}"
        r"(?P<name>\w[\w.-]{0,40}(?: [\w.-]{1,40}){1,2})\\",
        rf"(?:[\\/](?i:\w{{0,8}}homes?\d{{0,3}}|users?\d{{0,2}}|login|Documents and Settings)|/u\d{{0,2}}"
        rf"|/ospool/\w{{1,20}}/data|(?<![\w.])/staging|/afs/[\w.]{{1,60}}/work){_SEPARATOR}(?:\w/){{0,2}}{_USER}",
        rf"(?<![\w.=~/])~(?=[a-z]){_USER}/",
        rf"(?:getpwnam\(|cache_uid\(|init_user_ids\(|\b[ug]id=\d{{1,10}}\(){QUOTE}?{_USER}",
        rf"{QUOTE}https://[^\s,]{{1,200}},{_USER}{QUOTE}",  # a token's issuer and subject
        rf"\(by\suser\s{_USER}\)",
        rf"PERMISSION\sDENIED\sto\s{_USER}\sfrom\shost",
        rf"Total\sfor\s(?!query){_USER}:",
        rf"(?<![\w./:-])\d{{1,12}}\.\d{{1,9}} {{1,20}}{_USER} {{1,30}}{_WHEN}",  # condor_q -nobatch, -hold and history
        rf"^ ?{_USER} {{1,30}}(?:(?:ID|DAG|CMD): )?\S{{1,80}} {{1,40}}{_WHEN} {{0,9}}[_\d]{{1,9}} ",  # condor_q
        rf"[-dl][-rwxsStT]{{9}}[.+@]? {{1,8}}\d{{1,6}} {_USER} ",  # ls -l
    )
]
# What stands here is a user, unless it is a word of the message.
_CALLED_USER = (
    r"(?<![A-Za-z])(?i:user(?:\s?name)?|owner|account|submitter|identity|login|logname|owned\sby|running\s(?:job\s)?as"
    rf"|credentials?\sfor|mapp(?:ed|ing)\sto)(?:\sis)?(?: ?[:=] ?|\s)[<(]?{QUOTE}?"
)
LIKELY_USERS = [
    re.compile(pattern)
    for pattern in (
        rf"{_CALLED_USER}(?=(?:[\w-]{{1,30}}\\)?{_USER}(?![\w(=/\\-]))",
        r"(?<![\w.])(?P<name>[A-Z][^\W\d_]{1,30}) <[\w.+-]{1,64}@",
        rf"(?<![\w./-]){_USER} at [a-z][\w.-]{{0,60}}\.(?:com|org|net|edu|gov)\b",  # as list archives spell an address
        rf"(?<![\w.])/(?:scratch|work|data|nobackup|proj|projects?)/{_USER}/",
    )
]

SURE_HOSTS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"(?<=[\w>*\]])@{_NAME}",
        rf"(?:\b(?:https?|s?ftp|gsiftp|davs?|x?roots?|pelican|ssh|ldaps?|tcp)://(?:[^\s/@]{{1,100}}@)?|[?&]alias=|PrivNet=){_NAME}",
        rf"(?:Machine|Host(?:[Nn]ame)?|Domain|ScheddName|RemotePool|CollectorHostString){_IS}{_NAME}(?![\w@.-])",
        rf"(?:_HOST|HOSTNAME|_DOMAIN(?:_NAME)?|FLOCK_TO|FLOCK_FROM)[ \t]{{0,30}}= ?{_NAME}(?![\w@.-])",
        rf"(?<![\w.-]){_NAME}#\d{{1,12}}(?:\.\d{{1,9}}#\d|#\d{{1,12}}\.\d)",  # GlobalJobId
        rf"(?:-- (?:Schedd|Submitter):\s|Submitting\smachine\sis\s{QUOTE}){_NAME}(?![\w@.-])",
        rf"<{_NAME}:\d{{2,5}}[?>]",
        rf"^{_NAME} {{1,40}}(?:LINUX|WINDOWS|WINNT\d\d|OSX|macOS) ",  # condor_status
        rf"^[A-Z][a-z]{{2}} [ \d]\d \d\d:\d\d:\d\d {_NAME} [\w.-]{{1,40}}(?:\[\d{{1,9}}\])?: ",  # syslog
    )
]
LIKELY_HOSTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:(?i:access\spoint|execution\spoint|(?:from|to|for|on|resolve|unknown)\shost|host\s?name)(?:\sis)?:?\s"
        rf"|(?i:host(?:name)?|machine) ?= ?|(?i:host|machine|domain|schedd|collector|startd)\s(?={QUOTE})"
        rf"|\s-(?:name|pool|remote|machine)\s){QUOTE}?{_NAME}(?![\w@(=/-])",
        # After these, only a word with a digit or a dot in it is taken for a name.
        r"(?:(?i:\b(?:host|machine|server|domain|schedd|collector|startd|master|manager)|starter\son|connect\sto"
        rf"|address\s(?:for|of)|Error\sfrom):?\s)(?=[A-Za-z][\w-]{{0,60}}(?:\d|\.[a-z]{{2}})){_NAME}(?![\w@(=/-])",
        rf"(?<![\w.:/-])(?=[A-Za-z]){_NAME}:96\d\d\b",
        rf"\\\\{_NAME}\\",
        rf"{_CALLED_USER}{_NAME}\\\w",  # a Windows domain
        rf"\bName{_IS}{_NAME}{QUOTE}",
    )
]
HOST_LIST = re.compile(
    r"used\sfor\sthis\shost:\s(?P<logged>[\w.,-]+)(?![\w:])"
    r"|(?:ALLOW|DENY|FLOCK)_[A-Z_]{1,40}[ \t]{0,30}=(?P<configured>(?:[ ,]{0,8}+(?![A-Z_]+ ?=)[\w.*@/$()-]++){1,200})"
)
LISTED_HOST = re.compile(r"(?<![^\s,=])[A-Za-z][\w.-]{0,200}+(?![^ ,\n])")
