import html
import json
import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.privacy import ANSWERS, SHARING

KEY = "9f3c1e7a5b2d4086c1d3e5f7a9b0c2d4e6f81a3b"
WORD = "Zq7vX2mKp9Lr4TnW8bYc"
JWT = f"eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ0ZXN0LW9ubHkifQ.{WORD}-Hs3_Jd6FgA1uE5oQx0R"
ADDRESS = "<192.0.2.7:9618?addrs=192.0.2.7-9618&noUDP&sock=startd_12_ab>"
SESSION = '[Encryption="YES";Integrity="YES";CryptoMethods="AES";]'

# The line, with {} for its secret.
SECRETS = {
    "claim id": (f"Request to claim {ADDRESS}#1700000000#12#{{}} was refused", SESSION + KEY),
    "claim id - no session": (f"Got claim {ADDRESS}#1700000000#12#{{}} for job 4.0", KEY),
    "claim id - old": ("Activate claim (<192.0.2.7:1068>#{}) and go on with the job", "1187941812#4"),
    "claim id - attribute": ('ClaimId = "{}"', f"{ADDRESS}#1700000000#12#{KEY}"),
    "claim id - list": ('ChildClaimIds = {{ "{}" }}', f"{ADDRESS}#1700000000#12#{KEY}"),
    "session key": (f"inherited FamilySessionKey:family:n1:7:1700000000#{SESSION}{{}} from its parent", KEY),
    "transfer key": ('TransferKey = "{}"', f"1#{KEY}"),
    "private attribute": ('_condor_privGrant = "{}"', WORD),
    "token": ("Read the token {} from a file in the folder", JWT),
    "token - in a URL": ("GET https://data.example.org/a?authz={}&x=1 failed", f"Bearer%20{JWT}"),
    "bearer": ("sent the header Authorization: Bearer {} to the server", WORD),
    "basic": ("sent the header Authorization: Basic {} to the server", f"{WORD}=="),
    "URL password": ("cannot fetch https://{}@data.example.org/in.dat at all", f"ada:p@{WORD}"),
    "signed URL": ("https://s3.example.org/b/o?X-Amz-Expires=60&X-Amz-Signature={}&x=1 gave 403", KEY),
    "setting": ("the job was started with AWS_SECRET_ACCESS_KEY={} in place", f"{WORD}/K7+{WORD}"),
    "setting - quoted": ('the wrapper was given db_password = "{}" by its file', f"{WORD} and {KEY}"),
    "setting - JSON": ('the service answered {{"access_token": "{}", "expires_in": 60}}', WORD),
    "setting - colon": ("the settings file of the wrapper holds password: {}", WORD),
    "flag": ("Arguments are: fetch.sh --retries 3 --token {} in.dat", WORD),
    "stored credential": ("$ condor_store_cred add -c -p {}", WORD),
    "access key id": ("the bucket refused the key {} of this account", "AKIA" + "Q7X2M9L4T8B3Z6W1"),
    "forge token": ("git clone was given {} as its credential", f"ghp_{WORD}{WORD}"),
    "debug key": ("12/25/26 04:00:00 KEYPRINTF: [20] {}", KEY),
}
ENCODINGS = {
    "plain": lambda text: text,
    "JSON": json.dumps,
    "JSON twice": lambda text: json.dumps(json.dumps(text)),
    "JSON with escaped slashes": lambda text: json.dumps(text).replace("/", "\\/").replace(">", "\\u003e"),
    "XML": html.escape,
    "XML twice": lambda text: html.escape(html.escape(text)),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "colours": lambda text: f"\x1b[32m{text}\x1b[0m",
    "mail": lambda text: "\r\n".join(f"> > {line}" for line in text.split("\n")),
}
each_secret = pytest.mark.parametrize(("line", "secret"), SECRETS.values(), ids=SECRETS)


def leaked(secret, text):
    """Any eight characters in a row of the secret's random parts, whatever lines they are on."""
    joined = re.sub(r"[\s>]", "", text)
    parts = re.findall(rf"{KEY}|{WORD}|eyJ\w+|1187941812|Q7X2\w+", secret)
    assert parts
    return [part[at : at + 8] for part in parts for at in range(len(part) - 7) if part[at : at + 8] in joined]


@each_secret
def test_only_the_secret_goes_however_the_line_is_escaped(line, secret):
    for name, encode in ENCODINGS.items():
        before, after = (encode(f"first\n{line.format(value)}\nlast") for value in (secret, "[removed]"))
        assert ANSWERS.clean(before) == after, name
        assert ANSWERS.clean(after) == after, name


@each_secret
def test_a_secret_goes_wherever_a_terminal_cuts_it(line, secret):
    for shift in range(80):
        whole = f"{'x' * shift} {line.format(secret)}"
        rows = [whole[at : at + 80] for at in range(0, len(whole), 80)]
        text = "\n".join([*rows, "12/25/26 04:00:01 next"])
        cleaned = ANSWERS.clean(text)
        assert not leaked(secret, cleaned), cleaned
        assert cleaned.split("\n")[len(rows) :] == ["12/25/26 04:00:01 next"]


@each_secret
def test_a_cut_secret_is_not_in_a_redacted_log_either(line, secret):
    for shift in range(0, 80, 3):
        whole = f"{'x' * shift} {line.format(secret)} {'and so on ' * 20}"
        shared = SHARING.clean("\n".join(whole[at : at + 80] for at in range(0, len(whole), 80)))
        assert not leaked(secret, shared), shared


@each_secret
def test_a_secret_goes_wherever_mail_wraps_and_quotes_it(line, secret):
    for width in range(20, 80, 3):
        text = "\n>\n".join(f"> {row}" for row in textwrap.wrap(line.format(secret), width, break_long_words=False))
        cleaned = ANSWERS.clean(text)
        assert not leaked(secret, cleaned), cleaned
        assert [row[0] for row in cleaned.split("\n")] == [row[0] for row in text.split("\n")]


@pytest.mark.parametrize(
    "form",
    [
        '<a n="ClaimId"><s>{}</s></a>',
        '<a n="Capability">\n  <s>{}</s>\n</a>',
        '{{"TransferKey": "{}", "Owner": "ada"}}',
        "{{'ClaimId': '{}', 'ProcId': 0}}",
        '[ claimid = "{}"; ProcId = 0 ]',
    ],
)
def test_private_attributes_in_each_form_of_classad(form):
    assert ANSWERS.clean(form.format(WORD)) == form.format("[removed]")


def test_a_claim_id_with_escaped_quotes_inside_its_attribute():
    value = json.dumps(f"{ADDRESS}#1700000000#12#{SESSION}{KEY}")
    assert ANSWERS.clean(f"ClaimId = {value}\nCpus = 1") == 'ClaimId = "[removed]"\nCpus = 1'


def test_a_private_key_keeps_its_frame_and_its_lines():
    begin, end = (f"-----{edge} RSA PRIVATE KEY-----" for edge in ("BEGIN", "END"))
    assert ANSWERS.clean(f"{begin}\n{WORD * 3}\nAb==\n{end}\n{KEY}") == f"{begin}\n[removed]\n\n{end}\n{KEY}"
    assert ANSWERS.clean(f"{begin}\n{WORD * 3}\nJob was held.") == f"{begin}\n[removed]\nJob was held."
    assert ANSWERS.clean(json.dumps(f"{begin}\n{WORD}\n{WORD}\n{end}")) == json.dumps(f"{begin}\n[removed]\n{end}")


@pytest.mark.parametrize(
    "text",
    [
        f'PublicClaimId = "{ADDRESS}#1700000000#12#..."',
        'GlobalJobId = "ap.example.org#12.0#1700000000"',
        "AUTHENTICATE:1004:Failed to authenticate using PASSWORD|AUTHENTICATE:1004:Failed to authenticate using TOKEN",
        "Failed to request a new token: DAEMON:1:Server does not have a signing key",
        "SEC_PASSWORD_FILE = /etc/condor/passwords.d/POOL",
        "SEC_TOKEN_ISSUER_KEY = POOL",
        "use_scitoken = true",
        "condor_token_fetch -token quuxpool",
        "https://wiki.example.org/wiki?key=HowToRunJobs and https://ada@git.example.org/a",
        "HF_TOKEN=YOUR_TOKEN HF_TOKEN=hf_xxxxxxxx HF_TOKEN=hf_... API_KEY=your-key-here DB_PASS=$DB_PASS TOKEN=<TOKEN>",
        'PASSWORD="${PASSWORD}" --token "$HF_TOKEN" --password PASSWORD --token ~/.tokens/a --secret-key id.pem',
        "git clone https://user:password@git.example.org/a or https://$GIT_TOKEN@git.example.org/a",
        "Use --password to give it, the --token option, or --password-stdin. The password is incorrect.",
        "Failed to read token: Permission denied. Invalid password: please retry. The token is renewed daily.",
        "Failed to fetch key: TOKEN:1:Failed to read file",
        "login(token=token, password=args.password, api_key=os.environ['KEY'], secret=get_secret())",
        "pad_token='<|endoftext|>' max_token=4096 first_pass=done PWD=/srv BYPASS=everything",
        "KeyError: 'q7x2m9l4t8b3' in sort_key=q7x2m9l4t8b3",
        "docker run -u 1000:1000 -p 8080:80 quux; mkdir -p results; mysql -p mydb",
        "https://data.example.org:8443/people/ada@example.org",
        "session <192.0.2.7:9618?sock=schedd_44_12a9>#1700000000#1 for 1800 seconds",
        "Run `export BEARER_TOKEN=$(cat token.txt)`, or set password = <your password>.",
        "Bearer authentication failed for keyJobDescriptor",
        "Enter password: \n12/25/26 04:00:00 next",
        "password=\n12/25/26 04:00:00 next",
        "https://data.example.org:8443/a/b?version=3 and ada@example.org",
        f"image docker://tools/base@sha256:{KEY}",
        "C:\\new\\table\\rows.txt",
    ],
)
def test_what_is_no_secret_stays(text):
    assert ANSWERS.clean(text) == text


@pytest.mark.parametrize("following", ["12/25/26 04:00:01 next", "ClusterId = 3", "...", "\tCode 12", "slot1: idle"])
def test_the_line_after_a_secret_stays(following):
    claim = f"{ADDRESS}#1700000000#12#"
    assert ANSWERS.clean(f"{claim}{KEY}\n{following}") == f"{claim}[removed]\n{following}"


def test_the_advice_of_stock_cases_holds_nothing_that_reads_as_a_secret(stock):
    texts = [text for case in stock.cases() for text in (case.title, case.cause, *case.fix)]
    assert texts
    assert [text for text in texts if ANSWERS.clean(text) != text] == []


def test_a_passphrase_of_several_words():
    assert ANSWERS.clean("passphrase = plum heron kettle\nnext") == "passphrase = [removed]\nnext"
    assert ANSWERS.clean("password: plumheron is wrong") == "password: [removed] is wrong"


def test_an_author_is_told_what_was_removed_without_being_shown_it():
    case = {"title": "Plain", "fix": ["Wait.", f"Run it.\nThen run `tool --token {WORD}` again."]}
    assert [str(removal) for removal in ANSWERS.removals(case)] == [
        "Removed a secret from the fix: Then run `tool --token [removed]"
    ]
    assert list(ANSWERS.removals(ANSWERS.clean_data(case))) == []


PIECES = [KEY, JWT, ADDRESS, SESSION, *"#1#2# password= ClaimId = \" ' \\ \\n &quot; \x1b[0m :// @ > é".split(), " "]


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*PIECES, "\n", "\r\n", "\n> "]), max_size=20).map("".join))
def test_any_text_keeps_its_lines(text):
    assert re.findall(r"\r?\n", ANSWERS.clean(text)) == re.findall(r"\r?\n", text)


@pytest.mark.parametrize("piece", ["#1#2#[", "://a:", "token ", "-----BEGIN PRIVATE KEY-----", "\\", "Bearer a", "\n>"])
def test_a_secret_is_found_behind_a_long_run_of_near_misses(piece):
    """A pattern of quadratic cost would stall here; `python -m bench.redaction` measures the growth."""
    noise = piece * (100_000 // len(piece))
    assert ANSWERS.clean(f"{noise} . password={WORD}") == f"{noise} . password=[removed]"
