defaults:
  start: false
  fault: start_pool
  until: 'true'
  views: [terminal]
  works: pool_is_up

daemon-log-unwritable:
  prepare: 'as root: chown root /var/log/condor'
  fault: condor_master -f
  shows: [MasterLog]
  fix:
    chown -R condor:condor: 'as root: chown -R alice:alice /var/log/condor'
    Start HTCondor: start_pool

log-folder-removed:
  case: daemon-log-unwritable
  prepare: 'as root: rmdir /var/log/condor'
  fault: condor_master -f
  shows: [/var/log/condor]
  fix:
    create the directory: 'as root: install -d -o alice -g alice -m 755 /var/log/condor'
    Start HTCondor: start_pool

master-already-running:
  start: true
  fault: knob 'NUM_CPUS = 6'; timeout 60 condor_master -f
  views: [MasterLog]
  shows: [InstanceLock"]
  works: condor_status -af Cpus | grep -x 6
  fix:
    condor_restart:

daemon-program-missing:
  config: SCHEDD = /opt/condor/sbin/condor_schedd
  views: [MasterLog]
  shows: [/opt/condor]
  fix:
    define the path: knob 'SCHEDD = /usr/sbin/condor_schedd'
    Restart HTCondor: restart_pool

daemon-list-misspelt:
  case: daemon-program-missing
  config: DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR SHEDD STARTD
  views: [MasterLog]
  shows: [SHEDD]
  fix:
    Correct or remove the name: sed -i s/SHEDD/SCHEDD/ $SITE_CONFIG
    Restart HTCondor: restart_pool

schedd-not-found:
  fault: submit
  shows: [address of local schedd]
  works: job_succeeded
  fix:
    start HTCondor: start_pool; await pool_is_up; submit

collector-unreachable:
  fault: condor_status
  shows: [Failed to connect to <127.0.0.1:9618]
  fix:
    that the service runs: start_pool

port-already-in-use:
  prepare: serve 9618
  views: [MasterLog]
  shows: [Address already in use]
  fix:
    Stop that process: kill $(cat /tmp/server.pid)
    Restart HTCondor: restart_pool

spool-permission-denied:
  prepare: 'as root: chown root /var/lib/condor/spool'
  views: [SchedLog]
  shows: [errno = 13, Permission denied, errno=13]
  fix:
    correct the owner: 'as root: chown alice /var/lib/condor/spool'
    condor_restart:

execute-directory-missing:
  config: EXECUTE = /scratch/condor
  views: [StartLog]
  shows: [/scratch/condor]
  works: job_succeeded
  fix:
    install -d -o condor -g condor -m 755 {path}: 'as root: install -d -o alice -g alice -m 755 /scratch/condor'
    Restart HTCondor: restart_pool; submit

execute-directory-not-writable:
  prepare: 'as root: chown root /var/lib/condor/execute'
  fault: start_pool; await condor_q; submit
  views: [StartLog]
  shows: [chmod exec path]
  works: job_succeeded
  absent: {'25.14': The startd starts and logs nothing about it.}
  fix:
    chown condor:condor: 'as root: chown alice:alice /var/lib/condor/execute'
    Restart HTCondor: restart_pool

procd-pipe-directory-missing:
  start: true
  config: |
    LOCK = /tmp/condor-lock.node1
    PROCD_ADDRESS = $(LOCK)/procd_pipe
    # Or the daemons would lose each other before they miss the ProcD.
    SHARED_PORT_DAEMON_AD_FILE = $(RUN)/shared_port_ad
  # The restarted schedd waits this long for the old starter.
  job: job_lease_duration = 20
  prepare: mkdir /tmp/condor-lock.node1
  fault: rm -r /tmp/condor-lock.node1; submit
  until: pool_is_down
  views: [StartLog]
  shows: ['mkfifo of /tmp/condor-lock', 'procd_pipe.watchdog: No such file']
  works: job_succeeded
  fix:
    LOCK = /var/lock/condor: knob 'LOCK = /var/lock/condor'
    Restart HTCondor: restart_pool

procd-died:
  start: true
  fault: kill -KILL $(pgrep --parent $(cat /tmp/master.pid) condor_procd)
  views: [MasterLog]
  shows: [exited unexpectedly]
  works: job_succeeded
  fix:
    Restart HTCondor: restart_pool; submit

procd-start-failed:
  config: PROCD = /opt/condor/sbin/condor_procd
  views: [MasterLog]
  shows: [start the ProcD, execute the procd]
  fix:
    The program must exist: drop_knob PROCD
    start it again: restart_pool

lock-directory-unusable:
  config: LOCK = /var/condor-locks
  fault: condor_master -f
  views: [MasterLog]
  shows: [/var/condor-locks]
  fix:
    install -d -o condor -g condor -m 755 DIRECTORY: 'as root: install -d -o alice -g alice -m 755 /var/condor-locks'
    Start HTCondor: start_pool

schedd-unreachable:
  start: true
  # Killed daemons leave their address files behind.
  fault: kill -KILL $(cat /tmp/master.pid) $(pgrep --parent $(cat /tmp/master.pid)); await pool_is_down; condor_q
  shows: [Failed to fetch ads]
  fix:
    start HTCondor: start_pool

spool-directory-missing:
  config: SPOOL = /data/condor/spool
  views: [SchedLog]
  shows: [/data/condor/spool]
  fix:
    install -d -o condor -g condor -m 755: install -d -m 755 /data/condor/spool
    condor_restart:

history-file-unwritable:
  config: HISTORY = /data/old/history
  start: true
  fault: submit
  until: job_succeeded && queue_is_empty
  views: [SchedLog]
  shows: [history file]
  works: condor_history -limit 1 -af ClusterId | grep .
  fix:
    Create it: mkdir /data/old
    condor_reconfig: reconfig; submit

reserved-swap-blocks-jobs:
  config: RESERVED_SWAP = 90000000
  start: true
  fault: submit
  views: [SchedLog]
  shows: [RESERVED_SWAP]
  works: job_succeeded
  fix:
    RESERVED_SWAP = 0: knob 'RESERVED_SWAP = 0'
    condor_reconfig: reconfig

resource-inventory-script-failed:
  config: MACHINE_RESOURCE_INVENTORY_Widgets = /data/count
  prepare: script /data/count.sh 'echo DetectedWidgets = 2'
  views: [StartLog]
  shows: [/data/count]
  fix:
    Correct its path: knob 'MACHINE_RESOURCE_INVENTORY_Widgets = /data/count.sh'
    Restart HTCondor: restart_pool

cron-job-failed:
  config: |
    STARTD_CRON_JOBLIST = health
    STARTD_CRON_HEALTH_EXECUTABLE = /data/health.sh
    STARTD_CRON_HEALTH_PERIOD = 3
  prepare: script /data/health.sh 'echo the node is fine'
  views: [StartLog]
  shows: [the node is fine]
  works: condor_status -af NodeHealthy | grep true
  fix:
    NodeHealthy = True: script /data/health.sh 'echo NodeHealthy = True'
    condor_reconfig:

ip-protocol-setting-conflict:
  config: |
    ENABLE_IPV4 = false
    ENABLE_IPV6 = false
  fault: condor_master -f
  shows: [ENABLE_IPV4]
  fix:
    to `auto`: knob 'ENABLE_IPV4 = auto' 'ENABLE_IPV6 = auto'
    Restart HTCondor: start_pool
