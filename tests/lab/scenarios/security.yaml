defaults:
  until: 'true'
  views: [SchedLog]
  works: schedd_accepts_writes

authorization-denied:
  config: ALLOW_WRITE = carol@node1.example.org
  fault: 'as bob: cp ~alice/job.* .; submit'
  views: [terminal, SchedLog]
  shows: [PERMISSION DENIED, Received "DENIED"]
  works: 'as bob: schedd_accepts_writes'
  fix:
    ALLOW_WRITE = $(ALLOW_WRITE) {user}: knob 'ALLOW_WRITE = $(ALLOW_WRITE) bob@node1.example.org'
    condor_reconfig:

administrator-authorization-denied:
  fault: 'as bob: condor_off -startd'
  views: [MasterLog]
  shows: [PERMISSION DENIED]
  works: "as bob: condor_ping -verbose -type master ADMINISTRATOR | grep 'Authorized: *TRUE'"
  fix:
    to `ALLOW_ADMINISTRATOR`: knob 'ALLOW_ADMINISTRATOR = $(ALLOW_ADMINISTRATOR) bob@node1.example.org'
    # The unit's reload sends this signal.
    systemctl reload condor: kill -HUP $(cat /tmp/master.pid)

advertise-authorization-denied:
  config: |
    ALLOW_ADVERTISE_STARTD = condor@farm.example.org
    COLLECTOR.ALLOW_DAEMON = condor@farm.example.org
    ALLOW_ADVERTISE_MASTER = alice@*
    ALLOW_ADVERTISE_SCHEDD = alice@*
    ALLOW_NEGOTIATOR = alice@*
    ALLOW_ADMINISTRATOR = alice@*
    # As if the startd ran on another machine.
    SEC_USE_FAMILY_SESSION = false
  start: false
  fault: start_pool
  views: [CollectorLog]
  shows: ['access level ADVERTISE_STARTD']
  works: pool_is_up
  fix:
    Add the identity exactly as logged: knob 'ALLOW_ADVERTISE_STARTD = alice@node1.example.org'
    condor_reconfig:

deny-rule-matches:
  config: DENY_WRITE = b*@node1.example.org
  fault: 'as bob: cp ~alice/job.* .; submit'
  shows: [PERMISSION DENIED]
  works: 'as bob: schedd_accepts_writes'
  fix:
    narrow the `DENY_*` entry: knob 'DENY_WRITE = bert@node1.example.org'
    condor_reconfig:

not-job-owner:
  prepare: start_pool; await pool_is_up; submit hold=true
  start: false
  fault: 'as bob: condor_release 1.0'
  views: [terminal]
  shows: [Permission denied]
  works: job_succeeded
  fix:
    run the command as the owner: condor_release {job}

idtoken-not-found:
  prepare: enable_tokens
  fault: 'as bob: use_method IDTOKENS; cp ~alice/job.* .; debug submit'
  views: [terminal]
  shows: ['tokens.d: No such file']
  works: 'as bob: schedd_accepts_writes'
  fix:
    condor_token_create -identity <user>@<domain>: issue_token
    Put it in the right folder with mode 600: 'as bob: take_token'

idtoken-wrong-key-or-domain:
  prepare: enable_tokens; issue_token; knob 'TRUST_DOMAIN = pool.example.org'
  fault: 'as bob: use_method IDTOKENS; take_token; cp ~alice/job.* .; debug submit'
  views: [terminal]
  shows: [Ignoring token]
  works: 'as bob: schedd_accepts_writes'
  fix:
    condor_token_create -identity <user>@<domain>: issue_token
    replace the old file: 'as bob: take_token'

idtoken-expired:
  config: SCHEDD_DEBUG = D_SECURITY
  prepare: enable_tokens; issue_token -lifetime 1; sleep 2
  fault: 'as bob: use_method IDTOKENS; take_token; cp ~alice/job.* .; submit'
  shows: [has been expired]
  works: 'as bob: schedd_accepts_writes'
  fix:
    condor_token_create -identity <user>@<domain> -lifetime <seconds>: issue_token -lifetime 3600
    delete the old file: 'as bob: take_token'

token-scope-too-narrow:
  prepare: enable_tokens; issue_token -authz READ
  fault: 'as bob: use_method IDTOKENS; take_token; cp ~alice/job.* .; submit'
  shows: [limited authorization]
  works: 'as bob: schedd_accepts_writes'
  fix:
    -authz READ -authz WRITE: issue_token -authz READ -authz WRITE
    Replace the old token: 'as bob: take_token'

security-policy-mismatch:
  fault: client_knob SEC_CLIENT_{AUTHENTICATION,ENCRYPTION,INTEGRITY}=NEVER; submit
  shows: [Unable to reconcile]
  fix:
    Raise the weaker side from `NEVER`: sed -i s/NEVER/PREFERRED/ .condor/user_config

fs-authentication-tmp-unwritable:
  prepare: start_pool; await pool_is_up
  start: false
  fault: "as root: chmod 755 /tmp; cd ~alice; setpriv --reuid=alice --regid=alice --clear-groups condor_submit job.sub"
  shows: [condor_mkstemp]
  fix:
    restore that mode: 'as root: chmod 1777 /tmp'

ssl-ca-not-trusted:
  config: |
    SEC_DEFAULT_AUTHENTICATION_METHODS = FS, SSL
    AUTH_SSL_SERVER_CERTFILE = /home/alice/host.crt
    AUTH_SSL_SERVER_KEYFILE = /home/alice/host.key
  prepare: certificate host
  fault: use_method SSL; debug submit
  views: [terminal]
  shows: [certificate verify failed, self-signed certificate]
  works: condor_ping -verbose -type schedd READ | grep 'Authenticated using:.*SSL'
  fix:
    Install the issuing CA on the client: mkdir cas; cp host.crt cas; openssl rehash cas
    AUTH_SSL_CLIENT_CADIR: client_knob 'AUTH_SSL_CLIENT_CADIR = /home/alice/cas'

security-policy-invalid:
  fault: client_knob 'SEC_CLIENT_AUTHENTICATION = NEVER' 'SEC_CLIENT_ENCRYPTION = REQUIRED'; condor_status
  views: [terminal]
  shows: [security policy is invalid]
  works: condor_status
  fix:
    delete the `NEVER` setting: sed -i /NEVER/d .condor/user_config

identity-unmapped:
  config: |
    SEC_DEFAULT_AUTHENTICATION_METHODS = FS, SSL
    AUTH_SSL_SERVER_CERTFILE = /home/alice/host.crt
    AUTH_SSL_SERVER_KEYFILE = /home/alice/host.key
    AUTH_SSL_SERVER_CAFILE = /home/alice/host.crt
    AUTH_SSL_CLIENT_CAFILE = /home/alice/host.crt
    AUTH_SSL_CLIENT_CERTFILE = /home/alice/host.crt
    AUTH_SSL_CLIENT_KEYFILE = /home/alice/host.key
    CERTIFICATE_MAPFILE = /etc/condor/mapfile
  prepare: certificate host; touch /etc/condor/mapfile
  fault: use_method SSL; submit
  shows: [valid mapped user name]
  works: condor_ping -verbose -type schedd WRITE | grep 'Remote Mapping:.*alice'
  fix:
    the file named by `CERTIFICATE_MAPFILE`: echo 'SSL "/CN=node1.example.org" alice' > /etc/condor/mapfile
    condor_reconfig: _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS condor_reconfig

token-signed-with-old-key:
  case: authentication-failed
  prepare: enable_tokens; issue_token; new_signing_key
  fault: 'as bob: use_method IDTOKENS; take_token; cp ~alice/job.* .; submit'
  views: [terminal]
  shows: [authenticate using IDTOKENS]
  works: 'as bob: schedd_accepts_writes'
  fix:
    Renew the credential: issue_token
    your tokens: 'as bob: take_token'

secret-file-permissions:
  prepare: enable_tokens; issue_token
  fault: 'as bob: use_method IDTOKENS; take_token; chmod 644 .condor/tokens.d/pool; cp ~alice/job.* .; debug submit'
  views: [terminal]
  shows: [readable by others]
  works: 'as bob: schedd_accepts_writes'
  fix:
    chmod 600 {path}: 'as bob: chmod 600 .condor/tokens.d/pool'

token-file-malformed:
  prepare: enable_tokens; issue_token
  fault: 'as bob: use_method IDTOKENS; take_token; truncate -s 60 .condor/tokens.d/pool; cp ~alice/job.* .; debug submit'
  views: [terminal]
  shows: [Failed to decode]
  works: 'as bob: schedd_accepts_writes'
  fix:
    Copy the token again as a file: 'as bob: take_token'

token-request-pending:
  prepare: enable_tokens
  fault: |-
    as bob: stdbuf -oL condor_token_request -identity alice@node1.example.org -token pool > /tmp/request.txt 2>&1 &
    await grep enqueued /tmp/request.txt; cat /tmp/request.txt
  views: [terminal]
  shows: [Token request enqueued]
  works: 'as bob: test -s .condor/tokens.d/pool'
  fix:
    condor_token_request_approve -reqid: echo yes | condor_token_request_approve -reqid $(grep -oE '[0-9]{7}' /tmp/request.txt)

token-request-unknown:
  prepare: enable_tokens
  fault: condor_token_request_approve -reqid 1234567
  views: [terminal]
  shows: [request ID 1234567]
  works: 'as bob: test -s .condor/tokens.d/pool'
  fix:
    request again: |-
      as bob: stdbuf -oL condor_token_request -identity alice@node1.example.org -token pool > /tmp/request.txt 2>&1 &
      await grep enqueued /tmp/request.txt
    condor_token_request_approve -reqid: echo yes | condor_token_request_approve -reqid $(grep -oE '[0-9]{7}' /tmp/request.txt)

token-fetch-with-forbidden-key:
  case: token-not-issued
  prepare: enable_tokens
  fault: 'as bob: condor_token_fetch -key SITE -token pool'
  views: [terminal]
  shows: [session token]
  works: 'as bob: use_method IDTOKENS; schedd_accepts_writes'
  fix:
    Leave out `-key`: 'as bob: rm .condor/user_config; condor_token_fetch -token pool'

token-signing-key-missing:
  prepare: enable_tokens; rm /etc/condor/passwords.d/POOL
  start: false
  fault: condor_token_create -identity bob@node1.example.org
  views: [terminal]
  shows: [Failed to generate a token, signing key]
  works: condor_token_create -identity bob@node1.example.org
  fix:
    it must exist: new_signing_key

fs-authentication-not-local:
  prepare: enable_tokens
  # bob's command gets a /tmp of its own, as in a container.
  files:
    /data/in-container: |
      unshare --mount bash -c "mount -t tmpfs private /tmp; setpriv --reuid=bob --regid=bob --clear-groups env HOME=/home/bob $*"
  fault: 'as root: bash /data/in-container _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS condor_ping -type schedd WRITE'
  shows: [Unable to lstat]
  works: "as root: bash /data/in-container condor_ping -verbose -type schedd WRITE | grep 'Authorized: *TRUE'"
  fix:
    condor_token_create -identity: issue_token
    save it in `~/.condor/tokens.d/`: 'as bob: take_token'

fs-remote-dir-not-shared:
  config: |
    SEC_DEFAULT_AUTHENTICATION_METHODS = FS, FS_REMOTE
    FS_REMOTE_DIR = /shared/auth
  fault: use_method FS_REMOTE; submit
  shows: [/shared/auth]
  fix:
    a shared folder with the same mode as /tmp: install -d -m 1777 /data/auth; knob 'FS_REMOTE_DIR = /data/auth'
    condor_reconfig: _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS condor_reconfig

server-not-authorized-by-client:
  fault: client_knob 'ALLOW_CLIENT = */192.0.2.1'; submit
  views: [terminal]
  shows: [DENIED authorization of server]
  absent: {'23.9': The job is submitted.}
  works: condor_q
  fix:
    to `ALLOW_CLIENT`: client_knob 'ALLOW_CLIENT = $(ALLOW_CLIENT) */127.0.0.1'

unauthenticated-client-denied:
  config: |
    SEC_READ_AUTHENTICATION = OPTIONAL
    SEC_READ_ENCRYPTION = OPTIONAL
    SEC_READ_INTEGRITY = OPTIONAL
    ALLOW_READ = *@node1.example.org
  fault: 'as bob: client_knob SEC_CLIENT_{AUTHENTICATION,ENCRYPTION,INTEGRITY}=OPTIONAL; condor_status'
  views: [terminal, CollectorLog]
  shows: [unauthenticated, no authentication method]
  works: 'as bob: condor_status'
  fix:
    SEC_CLIENT_AUTHENTICATION=REQUIRED: 'as bob: client_knob SEC_CLIENT_AUTHENTICATION=REQUIRED'

daemon-authorization-denied:
  config: |
    SCHEDD.ALLOW_NEGOTIATOR = condor@cm.example.org
    # As if the negotiator ran on another machine.
    SEC_USE_FAMILY_SESSION = false
    SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION = false
  fault: submit
  shows: [access level NEGOTIATOR]
  works: job_succeeded
  fix:
    add the peer exactly as logged: knob 'SCHEDD.ALLOW_NEGOTIATOR = alice@node1.example.org'
    condor_reconfig:

ssl-certificate-expired:
  config: |
    SEC_DEFAULT_AUTHENTICATION_METHODS = FS, SSL
    AUTH_SSL_SERVER_CERTFILE = /home/alice/host.crt
    AUTH_SSL_SERVER_KEYFILE = /home/alice/host.key
    AUTH_SSL_CLIENT_CAFILE = /home/alice/host.crt
  prepare: certificate host -not_before 20200101000000Z -not_after 20210101000000Z
  fault: use_method SSL; debug submit
  views: [terminal]
  shows: [certificate has expired]
  works: condor_ping -verbose -type schedd READ | grep 'Authenticated using:.*SSL'
  fix:
    Renew the host certificate: certificate host
    condor_reconfig: _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS condor_reconfig

ssl-host-key-unreadable:
  config: |
    SEC_DEFAULT_AUTHENTICATION_METHODS = FS, SSL
    AUTH_SSL_SERVER_CERTFILE = /home/alice/host.crt
    AUTH_SSL_SERVER_KEYFILE = /home/alice/old.key
    AUTH_SSL_CLIENT_CAFILE = /home/alice/host.crt
    SCHEDD_DEBUG = D_SECURITY
  prepare: certificate host; certificate old
  fault: use_method SSL; submit
  shows: [Error loading private key]
  works: condor_ping -verbose -type schedd READ | grep 'Authenticated using:.*SSL'
  fix:
    Point them at the real pair: knob 'AUTH_SSL_SERVER_KEYFILE = /home/alice/host.key'
    condor_reconfig: _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS condor_reconfig

map-file-invalid:
  config: |
    SEC_DEFAULT_AUTHENTICATION_METHODS = FS, SSL
    AUTH_SSL_SERVER_CERTFILE = /home/alice/host.crt
    AUTH_SSL_SERVER_KEYFILE = /home/alice/host.key
    AUTH_SSL_SERVER_CAFILE = /home/alice/host.crt
    AUTH_SSL_CLIENT_CAFILE = /home/alice/host.crt
    AUTH_SSL_CLIENT_CERTFILE = /home/alice/host.crt
    AUTH_SSL_CLIENT_KEYFILE = /home/alice/host.key
    CERTIFICATE_MAPFILE = /etc/condor/mapfile
  prepare: certificate host; echo 'SSL "/CN=node1.example.org"' > /etc/condor/mapfile
  fault: use_method SSL; submit
  shows: [Error parsing line]
  works: condor_ping -verbose -type schedd WRITE | grep 'Remote Mapping:.*alice'
  fix:
    three fields: echo 'SSL "/CN=node1.example.org" alice' > /etc/condor/mapfile
    condor_reconfig: _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS condor_reconfig
