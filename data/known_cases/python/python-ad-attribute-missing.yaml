id: python-ad-attribute-missing
title: 'The code read an attribute that the job''s ad does not have'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A ClassAd or JobEvent raises KeyError for an attribute that is not set. Many exist only in some states: RemoteHost
  while the job runs, HoldReason while it is held, ExitCode after it exited without a signal. A query's `projection`
  leaves others out, and a JobEvent has only its own event's.
fix:
  - >-
    Use `ad.get("<attribute>")` and handle None. If the query has a `projection`, add the name to it.
  - >-
    See what the job has with `condor_q -long <job id>`, or `condor_history -long <job id>` once it has left the queue.
    It worked if the code runs for idle, held and finished jobs.
signatures:
  - 'KeyError: ''RemoteHost'''
  - 'KeyError: ''HoldReason'''
  - 'KeyError: ''RemoteWallClockTime'''
  - 'KeyError: ''JobCurrentStartDate'''
relayed_signatures:
  - 'KeyError: ''ExitCode'''
  - 'KeyError: ''MemoryUsage'''
sources:
  - title: 'HTCondor v23.9.6, classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/classad.cpp
  - title: 'HTCondor v25.13.2, job-classad-attributes.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/classad-attributes/job-classad-attributes.rst
