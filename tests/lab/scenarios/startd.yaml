defaults:
  until: 'true'
  views: [StartLog]

slot-type-malformed:
  config: |
    SLOT_TYPE_1 = cpus 2
    NUM_SLOTS_TYPE_1 = 1
  start: false
  fault: start_pool; await condor_q; submit
  shows: [Bad description, Can't parse attribute]
  fix:
    SLOT_TYPE_<N> = cpus=<cores>: knob 'SLOT_TYPE_1 = cpus=2, memory=1024, disk=50%'
    Restart HTCondor: restart_pool

slot-in-owner-state:
  fault: knob 'START = False' 'IS_OWNER = True'; reconfig; await logged StartLog '> Owner'; submit
  shows: [IS_OWNER is TRUE, IS_OWNER is true]
  fix:
    set `START = True` and `IS_OWNER = False`: knob 'START = True' 'IS_OWNER = False'
    condor_reconfig:

drain-already-in-progress:
  fault: condor_drain node1.example.org; submit > /dev/null; condor_drain node1.example.org
  views: [terminal]
  shows: [already in progress]
  fix:
    condor_drain -cancel <machine>: condor_drain -cancel node1.example.org

hook-path-rejected:
  config: |
    STARTER_JOB_HOOK_KEYWORD = SITE
    SITE_HOOK_PREPARE_JOB = /data/prepare.sh
  prepare: script /data/prepare.sh 'touch /data/prepared'; chmod 777 /data/prepare.sh
  views: [StarterLog.slot1_1]
  shows: [world-writable]
  works: test -e /data/prepared && job_succeeded
  fix:
    with mode 755: chmod 755 /data /data/prepare.sh
    condor_reconfig: condor_reconfig; resubmit

starter-program-unusable:
  config: STARTER = /data/condor_starter
  prepare: script /data/condor_starter 'exit 127'
  shows: [did not produce any output]
  fix:
    correct `STARTER`: drop_knob STARTER
    condor_restart -startd:

policy-expression-undefined:
  config: IS_OWNER = KeybordIdle < 60
  start: false
  fault: start_pool; await condor_q; submit
  shows: [marked as fatal]
  fix:
    Guard attributes that can be missing: knob 'IS_OWNER = (KeybordIdle =!= undefined && KeybordIdle < 60)'
    Run `condor_reconfig`, and `condor_on -startd`: condor_reconfig; condor_on -startd
