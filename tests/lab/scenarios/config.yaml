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
    export CONDOR_CONFIG=/path/to/condor_config: export CONDOR_CONFIG=/data/condor_config; start_pool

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
