"""Secrets in many spellings, made from a seed."""

from string import ascii_letters, ascii_lowercase, digits

NAMES = """
password passwd passphrase db_password DB_PASS MYSQL_PWD DB_PW PGPASSWORD SEC_PASSWORD SSHPASS dbPassword hf_token
HF_TOKEN accessToken wandb_api_key API_KEY apikey secret-key client_secret AWS_SECRET_ACCESS_KEY spring.db.password
""".split()
# With NAME for any of these, and {} for the value.
NAMED = [
    "NAME={}",
    "NAME = {}",
    "NAME  =  {}",
    "NAME\t=\t{}",
    "NAME: {}",
    "NAME:{}",
    "NAME := {}",
    "NAME='{}'",
    "NAME='${}'",
    'NAME = "{}"',
    '{{"NAME": "{}"}}',
    "{{'NAME': b'{}'}}",
    "os.environ['NAME'] = '{}'",
    "<NAME>{}</NAME>",
    '{{"name": "NAME", "value": "{}"}}',
    "export NAME={}",
    "setenv NAME {}",
    'Environment = "A=1 NAME={} B=2"',
    "--NAME {}",
    "--NAME   {}",
    "--NAME={}",
    "-NAME {}",
    '--NAME "{}"',
    "['tool', '--NAME', '{}']",
    '["tool","--NAME","{}"]',
    "'--NAME' '{}'",
    "[tool, --NAME, {}]",
    'arguments = "--NAME ""{}"" in.dat"',
]
OTHERS = [
    "My password is {}",
    "the password for ada was '{}'",
    "machine files login ada password {}",
    "Authorization: token {}",
    "Authorization: Bearer {}",
    "-H 'Proxy-Authorization: Basic {}'",
    "Password for ada: {}",
    "OPENAI_KEY={}",
    "s3://KEY:12/{}@bucket/a",
    "X-Api-Key: {}",
    "PRIVATE-TOKEN: {}",
    "Cookie: theme=dark; session={}",
    '{{"auths":{{"registry":{{"auth":"{}"}}}}}}',
    "curl -u ada:{} -O x",
    "curl -sS --user 'ada:{}' x",
    "['curl', '-u', 'ada:{}']",
    "mysql -u ada -p{} db",
    "sshpass -p {} ssh x",
    "htpasswd -cb /etc/web/users ada {}",
    "htpasswd -nbB ada {}",
    "SMARTCARD_PIN={}",
    "kinit ada <<< '{}'",
    "echo {} | voms-proxy-init --pwstdin",
    "echo ada:{} | chpasswd",
    "7z x -p{} data.7z",
    "lftp -u ada,{} files",
    'requests.get(url, auth=("ada", "{}"))',
    "ftp.login('ada', '{}')",
    "echo {} | kinit ada",
    "ldapsearch -x -w {} uid=ada",
    "unzip -P {} data.zip",
    "docker login -u ada -p {} registry",
    "echo {} | docker login --password-stdin",
    "condor_store_cred add -p {}",
    "Server=db;Uid=ada;Pwd={};Encrypt=yes",
    "https://{}@files.example.org/a",
    "postgresql://ada:{}@db/main",
    "davs://ada@example.org:{}@files.example.org/a",
    "s3://key:ab/cd+{}@bucket/a",
    "https://files.example.org/a?access_token={}&x=1",
    "https://files.example.org/a?X-Amz-Signature={}",
]
ALPHABETS = [ascii_letters + digits, ascii_letters, ascii_lowercase, digits]


def spellings(random):
    """Each form once, as (text, the part of it that must never be seen)."""
    for form in [*NAMED, *OTHERS]:
        secret = "".join(random.choices(random.choice(ALPHABETS), k=random.randint(12, 30)))
        lead = random.choice(["", "", "ab&", "ab,", "a;b", "a#!", "(a", "a/b+"]) if form in NAMED else ""
        yield form.replace("NAME", random.choice(NAMES)).format(lead + secret), secret
    signature = "".join(random.choices(ascii_letters + digits, k=43))
    yield f"eyJhbGciOiJIUzI1NiJ9.eyJ{'c3ViIjoi' * random.randint(1, 600)}.{signature}", signature
    for prefix in ("hf_", "ghp_", "sk-proj-", "glpat-", "AIza", "<192.0.2.7:9618>#1700000000#12#"):
        secret = "".join(random.choices(ascii_letters + digits, k=36))
        yield prefix + secret, secret
