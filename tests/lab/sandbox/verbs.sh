# The words that scenarios are written in. Every command that runs in a pool can use them.

LOGS=/var/log/condor
SITE_CONFIG=/etc/condor/config.d/50-site.conf

# await CONDITION...: poll until it holds. The pool's own time limit ends a wait that never does.
await() { until "$@" > /dev/null 2>&1; do sleep 0.5; done; }

# Actions
start_pool() { condor_master -pidfile /tmp/master.pid; }
stop_pool() { kill -QUIT "$(cat /tmp/master.pid)" 2> /dev/null || true; await pool_is_down; }
restart_pool() { stop_pool; start_pool; await pool_is_up; }
knob() { printf '%s\n' "$@" >> $SITE_CONFIG; }
drop_knob() { sed -i "/^$1\b/d" $SITE_CONFIG; }
reconfig() { condor_reconfig; await logged SchedLog 'Got SIGHUP'; await pool_is_up; }
submit() { condor_submit "$@" job.sub; }
submit_line() { for line; do sed -i "/^queue/i $line" job.sub; done; }
drop_line() { sed -i "/^$1\b/d" job.sub; }
resubmit() { condor_rm -all > /dev/null 2>&1 || true; submit "$@"; }
script() { printf '%s\n' '#!/bin/bash' "${@:2}" > "$1"; chmod +x "$1"; }
serve() { python3 /lab/web_server.py "$@" > /dev/null 2>&1 & echo $! > /tmp/server.pid; await listening "$1"; }
client_knob() { mkdir -p ~/.condor; printf '%s\n' "$@" >> ~/.condor/user_config; }
small_disk() { mount -t tmpfs -o "size=$2,uid=alice,gid=alice,mode=755" disk "$1"; }
debug() { _CONDOR_TOOL_DEBUG=D_SECURITY "$@" -debug; }
use_method() { client_knob "SEC_CLIENT_AUTHENTICATION_METHODS = $1"; }
new_signing_key() { (umask 077; openssl rand -hex 32 > /etc/condor/passwords.d/POOL); }
enable_tokens() {
    knob 'SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS' 'TRUST_DOMAIN = node1.example.org'
    knob 'SEC_PASSWORD_DIRECTORY = /etc/condor/passwords.d'
    new_signing_key
}
# alice issues bob's token, as her own tools could sign one for themselves with the pool's key.
issue_token() { condor_token_create -identity bob@node1.example.org "$@" > /data/bob.token; }
take_token() { install -D -m 600 /data/bob.token ~/.condor/tokens.d/pool; }
certificate() {
    openssl req -x509 -newkey rsa:2048 -noenc -subj /CN=node1.example.org \
        -addext subjectAltName=DNS:node1.example.org,IP:127.0.0.1 -keyout "$1.key" -out "$1.crt" "${@:2}"
}

# Conditions
pool_is_up() { [[ $(condor_status -af Name) && $(condor_status -schedd -af Name) ]] && condor_q; }
# A ProcD that has lost its pipes never hears that it should leave.
pool_is_down() { ! pgrep -l condor_ | grep -v condor_procd; }
stopped() { ! pgrep -x "$1"; }
listening() { : < "/dev/tcp/127.0.0.1/$1"; }
logged() { grep -qsF -- "$2" $LOGS/$1; }
has_job() { [[ $(condor_q -allusers -constraint "$1" -af ClusterId) ]]; }
held() { has_job "JobStatus == 5 && HoldReasonCode == ${1:-HoldReasonCode}" && stopped condor_shadow; }
queue_is_empty() { local jobs; jobs=$(condor_q -allusers -af ClusterId) && [[ ! $jobs ]]; }
job_succeeded() { grep -qs 'Normal termination (return value 0)' job.log; }
dag_succeeded() { grep -qs 'EXITING WITH STATUS 0' work.dag.dagman.out; }
dag_ended() { grep -qs 'EXITING WITH STATUS' work.dag.dagman.out && queue_is_empty; }
schedd_accepts_writes() { condor_ping -verbose -type schedd WRITE | grep 'Authorized: *TRUE'; }
all_in_history() { queue_is_empty && [[ $(condor_history -limit 1 -af ClusterId) ]] && stopped condor_shadow; }
# last_job_shows TEXT: the job that ended last exited 0, said nothing on stderr, and printed this.
last_job_shows() { all_in_history && [[ $(condor_history -limit 1 -af ExitCode) == 0 && ! -s job.err ]] && grep -q "$1" job.out; }
jobs_are() { [[ $(condor_q -allusers -constraint "$2" -af ClusterId | wc -l) == "$1" ]] && stopped condor_shadow; }
