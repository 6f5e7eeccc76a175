id: job-only-has-to-wait
title: 'The job is idle, and only has to wait its turn'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  No obstacle was found. It should start when one of those slots has room and its turn comes. A large job can wait long
  while smaller ones refill the slots.
details:
  - 'Of the pool''s {total} slots, {fitting} would accept job {job} once free.'
fix:
  - 'Wait; resubmitting does not move it forward. `condor_userprio` shows your priority, where lower is better.'
  - 'Request only what the job needs, so that it fits sooner.'
probe_values: [total, fitting]
sources:
  - title: 'HTCondor 7491a145f6, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/troubleshooting.rst
  - title: 'HTCondor 7491a145f6, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_negotiator.V6/matchmaker.cpp
