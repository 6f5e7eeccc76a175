id: submit-cloud-command-missing
title: 'An EC2, GCE or Azure job lacks a required command'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  A grid job for a cloud service must name its image, and depending on the service its keys, size or location. The
  command in the message is missing or malformed, so nothing was queued.
fix:
  - 'Add or correct the command that the message names; the condor_submit manual describes each.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'EC2 jobs require a ''...'' or ''...'' parameter'
  - 'EC2 jobs require a "ec2_ami_id" parameter'
  - 'GCE jobs require a "..." parameter'
  - 'Azure jobs require an "..." parameter'
  - '''ec2_ebs_volumes'' has incorrect format.'
  - '''ec2_ebs_volumes'' requires ''ec2_availability_zone'''
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
