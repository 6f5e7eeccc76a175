defaults:
  start: false
  fault: start_pool
  until: 'true'
  views: [terminal]
  works: pool_is_up

config-syntax-error:
  smoke: true
  config: NUM_CPUS 8
  shows: [Configuration Error]
  fix:
    NAME = value: drop_knob NUM_CPUS; knob 'NUM_CPUS = 8'
    start HTCondor: start_pool

config-file-not-found:
  prepare: mv /etc/condor/condor_config /data/
  fault: condor_status
  shows: [CONDOR_CONFIG]
  works: CONDOR_CONFIG=/data/condor_config pool_is_up
  fix:
    export CONDOR_CONFIG=<path of condor_config>: export CONDOR_CONFIG=/data/condor_config; start_pool

config-source-unreadable:
  prepare: sed -i '/^REQUIRE_LOCAL_CONFIG_FILE/s/false/true/' /etc/condor/condor_config
  shows: [condor_config.local]
  fix:
    Create it: touch /etc/condor/condor_config.local
    start HTCondor: start_pool

config-template-unknown:
  config: 'use ROLE : Exectue'
  shows: [Exectue]
  fix:
    Correct the line: sed -i s/Exectue/Execute/ $SITE_CONFIG
    start or reconfigure HTCondor: start_pool

config-value-invalid:
  config: MAX_JOBS_RUNNING = plenty
  views: [SchedLog]
  shows: [plenty]
  fix:
    Give it a plain value: knob 'MAX_JOBS_RUNNING = 200'
    condor_reconfig:

network-interface-matches-nothing:
  config: NETWORK_INTERFACE = eth7
  shows: [eth7]
  fix:
    Set `NETWORK_INTERFACE` to an existing interface: knob 'NETWORK_INTERFACE = lo'
    Restart HTCondor: restart_pool

collector-host-unresolvable:
  config: CONDOR_HOST = manager.invalid
  fault: condor_status
  shows: [manager.invalid]
  fix:
    Set `CONDOR_HOST`: knob 'CONDOR_HOST = node1.example.org'
    Restart HTCondor: restart_pool

slot-types-exceed-machine:
  config: |
    SLOT_TYPE_1 = cpus=4
    NUM_SLOTS_TYPE_1 = 2
  views: [StartLog]
  shows: [allocate]
  works: pool_is_up && [[ $(condor_status -af Cpus | xargs) == '2 2' ]]
  fix:
    lower them to fit: knob 'SLOT_TYPE_1 = cpus=2'
    Restart HTCondor: restart_pool

policy-expression-invalid:
  config: START = (KeyboardIdle >
  views: [StartLog]
  shows: [KeyboardIdle >]
  works: condor_status -af:r Start | grep -F 'KeyboardIdle >= 0'
  fix:
    Correct it: knob 'START = (KeyboardIdle >= 0)'
    Run `condor_reconfig`, or `condor_on -startd`: condor_reconfig; condor_on -startd

config-attribute-unquoted:
  config: |
    SiteRelease = 2.1.0
    STARTD_ATTRS = SiteRelease
  start: true
  fault: 'true'
  views: [StartLog]
  shows: [CONFIGURATION PROBLEM]
  works: condor_status -af SiteRelease | grep -Fx 2.1.0
  fix:
    straight double quotes: knob 'SiteRelease = "2.1.0"'
    condor_reconfig:

config-placeholder-unchanged:
  config: ALLOW_WRITE = YOU_MUST_CHANGE_THIS_INVALID_CONDOR_CONFIGURATION_VALUE
  fault: condor_status
  shows: [must be changed]
  works: schedd_accepts_writes
  fix:
    Edit each setting that the message lists: drop_knob ALLOW_WRITE; knob 'ALLOW_WRITE = *@node1.example.org'
    Start HTCondor: start_pool

config-syntax-obsolete:
  config: 'NUM_CPUS : 6'
  fault: condor_config_val NUM_CPUS
  shows: [obsolete use]
  works: '[[ $(condor_config_val NUM_CPUS 2>&1) == 6 ]]'
  fix:
    to `NAME = value`: "sed -i 's/ : / = /' $SITE_CONFIG"

condor-ids-malformed:
  case: condor-account-missing
  config: CONDOR_IDS = alice
  fault: timeout 20 condor_master -f
  shows: [CONDOR_IDS]
  fix:
    CONDOR_IDS = <uid>.<gid>: knob "CONDOR_IDS = $(id -u).$(id -g)"
    Start HTCondor: start_pool

central-manager-expression-invalid:
  config: PREEMPTION_REQUIREMENTS = (RemoteUserPrio >
  fault: start_pool; await condor_q; submit
  views: [NegotiatorLog]
  shows: [Error parsing]
  works: job_succeeded
  fix:
    Correct the expression: knob 'PREEMPTION_REQUIREMENTS = (RemoteUserPrio > SubmitterUserPrio)'
    condor_on:

daemon-environment-invalid:
  config: SCHEDD_ENVIRONMENT = "TMPDIR=/data
  fault: timeout 20 condor_master -f
  views: [MasterLog]
  shows: [SCHEDD_ENVIRONMENT]
  fix:
    one pair of double quotes: knob 'SCHEDD_ENVIRONMENT = "TMPDIR=/data"'
    Start HTCondor: start_pool

reserved-memory-exceeds-machine:
  config: RESERVED_MEMORY = 4000000
  views: [StartLog]
  shows: [physical memory, RESERVED_MEMORY]
  fix:
    Set `RESERVED_MEMORY`: knob 'RESERVED_MEMORY = 512'
    condor_on -startd:

pool-history-directory-missing:
  config: |
    KEEP_POOL_HISTORY = true
    POOL_HISTORY_DIR = /data/viewhist
  views: [CollectorLog]
  shows: [does not exist]
  fix:
    install -d -o condor -g condor -m 755: install -d -m 755 /data/viewhist
    condor_on:

plugin-library-not-loaded:
  config: CLASSAD_USER_LIBS = /opt/site/libfunctions.so
  start: true
  fault: 'true'
  views: [SchedLog]
  shows: [libfunctions.so]
  works: pool_is_up && [[ $(tac $LOGS/SchedLog | sed '/STARTING UP/q') != *libfunctions* ]]
  fix:
    remove the setting: drop_knob CLASSAD_USER_LIBS
    Restart HTCondor: restart_pool

tracking-gids-unusable:
  config: USE_GID_PROCESS_TRACKING = true
  views: [MasterLog]
  shows: [USE_GID_PROCESS_TRACKING]
  fix:
    USE_GID_PROCESS_TRACKING = False: knob 'USE_GID_PROCESS_TRACKING = False'
    Restart HTCondor: restart_pool

port-range-reversed:
  case: port-range-exhausted
  config: |
    LOWPORT = 9700
    HIGHPORT = 9600
  views: [MasterLog]
  shows: [invalid port range]
  works: pool_is_up && [[ $(tac $LOGS/MasterLog | sed '/STARTING UP/q') != *'port range'* ]]
  fix:
    remove the range: drop_knob LOWPORT; drop_knob HIGHPORT
    Restart HTCondor: restart_pool

host-name-unknown:
  start: true
  fault: condor_status -pool manager.invalid
  shows: [manager.invalid]
  works: test -s slots.txt
  fix:
    give the central manager: condor_status -pool node1.example.org -af Name > slots.txt

gsi-no-longer-supported:
  start: true
  fault: client_knob 'SEC_CLIENT_AUTHENTICATION_METHODS = GSI, FS'; condor_q
  shows: [GSI]
  works: condor_q && [[ $(condor_q 2>&1) != *GSI* ]]
  fix:
    Replace GSI with IDTOKENS: sed -i s/GSI/IDTOKENS/ .condor/user_config
