container-image-commands-wrong:
  job: universe = container
  until: 'true'
  views: [terminal]
  shows: [require a container_image]
  works: has_job true
  fix:
    Keep one pair: submit_line 'container_image = docker://example/solver:1'
    Submit again: submit

apptainer-not-configured:
  config: |
    SINGULARITY_JOB = true
    SINGULARITY = /data/apptainer
  until: 'true'
  views: [StarterLog.slot1_1]
  shows: [does not appear to be configured]
  fix:
    Make `SINGULARITY_JOB` true only when: knob 'SINGULARITY_JOB = TARGET.SingularityImage =!= undefined'
    condor_reconfig: reconfig
