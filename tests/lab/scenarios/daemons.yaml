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
    condor_on:

execute-directory-missing:
  config: EXECUTE = /scratch/condor
  views: [StartLog]
  shows: [/scratch/condor]
  works: job_succeeded
  fix:
    install -d -o condor -g condor -m 755: 'as root: install -d -o alice -g alice -m 755 /scratch/condor'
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
    install -d -o condor -g condor -m 755: 'as root: install -d -o alice -g alice -m 755 /var/condor-locks'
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
    condor_on:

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
    Start HTCondor: start_pool

master-not-running:
  fault: condor_reconfig
  shows: [local master]
  fix:
    start it with: start_pool

negotiator-not-found:
  config: DAEMON_LIST = MASTER COLLECTOR SCHEDD STARTD
  start: true
  fault: condor_userprio
  shows: [locate negotiator]
  works: condor_status -negotiator -af Name | grep .
  fix:
    '`DAEMON_LIST`': drop_knob DAEMON_LIST; condor_reconfig

log-directory-missing:
  # With its own log elsewhere, the master gets as far as changing into LOG.
  config: |
    LOG = /data/logs
    MASTER_LOG = /var/log/condor/MasterLog
  fault: timeout 20 condor_master -f
  views: [MasterLog]
  shows: [cannot chdir]
  fix:
    install -d -o condor -g condor -m 755: install -d -m 755 /data/logs
    Start HTCondor: start_pool

spool-disk-full:
  prepare: 'as root: small_disk /var/lib/condor/spool 2m'
  start: true
  fault: cat /dev/zero > /var/lib/condor/spool/history.20250101T000000; submit -append "My.Note = \"$(seq -s. 3000)\""
  views: [SchedLog]
  shows: [errno = 28, errno 28]
  works: job_succeeded
  fix:
    move rotated history files: mv /var/lib/condor/spool/history.2025* /data
    condor_on: condor_on; await condor_q; submit

spool-version-incompatible:
  prepare: printf '%s spool version 9\n' 'minimum compatible' current > /var/lib/condor/spool/spool_version
  views: [SchedLog]
  shows: [spool version 9]
  fix:
    point `SPOOL` at a new directory: mkdir /data/spool; knob 'SPOOL = /data/spool'
    condor_on:

job-queue-log-corrupt:
  start: true
  fault: |
    submit hold=true; stop_pool
    printf '%s\n' 105 'damaged record' '106 ' >> /var/lib/condor/spool/job_queue.log
    start_pool
  views: [SchedLog]
  shows: [corrupt log record]
  works: has_job 'ClusterId == 1'
  fix:
    condor_off -schedd:
    Delete only the damaged line: sed -i '/^damaged/d' /var/lib/condor/spool/job_queue.log
    condor_on -schedd:

history-file-unreadable:
  start: true
  fault: |
    submit; await job_succeeded; await queue_is_empty; await test -s /var/lib/condor/spool/history
    chmod 000 /var/lib/condor/spool/history; condor_history
  shows: [Permission denied]
  works: condor_history -af ClusterId | grep -x 1
  fix:
    make the history files readable: chmod a+r /var/lib/condor/spool/history

collector-discarded-ad:
  start: true
  fault: echo 'MyType = "Generic"' > site.ad; condor_advertise UPDATE_AD_GENERIC site.ad
  views: [CollectorLog]
  shows: [hashkey, malformed ad]
  works: condor_status -any -af Name | grep -x tape-robot
  fix:
    Give a hand-written ad: echo 'Name = "tape-robot"' >> site.ad; condor_advertise UPDATE_AD_GENERIC site.ad

daemon-shutdown-policy:
  config: STARTD.DAEMON_SHUTDOWN = State == "Unclaimed"
  until: logged MasterLog 'The STARTD (pid'
  views: [StartLog]
  shows: [starting graceful shutdown]
  works: job_succeeded
  fix:
    remove it: drop_knob STARTD.DAEMON_SHUTDOWN
    condor_on: condor_on; submit

mail-program-failed:
  config: |
    MAIL = /usr/bin/no-mail
    SENDMAIL = /usr/sbin/no-sendmail
  job: notification = Always
  start: true
  fault: submit
  until: job_succeeded && queue_is_empty
  views: [ShadowLog]
  shows: [no-sendmail, no-mail]
  works: test -s /data/mailbox
  fix:
    correct the path: script /data/sendmail 'cat >> /data/mailbox'; knob 'SENDMAIL = /data/sendmail'
    condor_reconfig: reconfig; submit

procd-not-running:
  start: true
  job: job_lease_duration = 20
  fault: rm $(condor_config_val PROCD_ADDRESS)*; submit
  views: [StartLog]
  shows: ['procd_pipe.watchdog: No such file', 'procd_pipe: No such file']
  works: job_succeeded
  fix:
    Restart HTCondor: restart_pool

gridmanager-log-folder-missing:
  case: gridmanager-exited
  config: GRIDMANAGER_LOG = /data/grid/GridmanagerLog
  job: |
    universe = grid
    grid_resource = condor alice@node1.example.org node1.example.org
  start: true
  fault: submit
  views: [SchedLog]
  shows: [return code 4]
  works: grep 'submitted to grid resource' job.log
  fix:
    make its directory: mkdir /data/grid
    condor_reschedule:

gahp-start-failed:
  config: CONDOR_GAHP = /opt/condor/sbin/condor_c-gahp
  job: |
    universe = grid
    grid_resource = condor alice@node1.example.org node1.example.org
  start: true
  fault: submit
  until: held
  views: [job.log]
  shows: [start GAHP, starting GAHP]
  works: grep 'submitted to grid resource' job.log
  fix:
    '`CONDOR_GAHP`': drop_knob CONDOR_GAHP; reconfig; await stopped condor_gridmana
    condor_release {job}:

job-router-route-invalid:
  config: |
    DAEMON_LIST = $(DAEMON_LIST) JOB_ROUTER
    JOB_ROUTER_POLLING_PERIOD = 2
    JOB_ROUTER_ROUTE_NAMES = Locl
    JOB_ROUTER_ROUTE_Local @=end
      UNIVERSE VANILLA
      REQUIREMENTS WantJobRouter
      SET WantJobRouter false
    @end
  start: true
  fault: submit -append 'My.WantJobRouter = true' -append 'requirements = !MY.WantJobRouter'
  views: [JobRouterLog]
  shows: [Locl]
  works: job_succeeded
  fix:
    Correct the route that the message names: knob 'JOB_ROUTER_ROUTE_NAMES = Local'
    '`condor_reconfig`': condor_reconfig
