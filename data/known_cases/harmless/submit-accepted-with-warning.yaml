id: submit-accepted-with-warning
title: 'The job was submitted, with a warning from the site'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The jobs are in the queue. A site rule (a submit requirement that is set to warn) did not like something in them, and
  the site's own text follows. Such a warning often announces a rule that will be enforced later.
fix:
  - >-
    Do not submit again: `condor_q` already lists the jobs.
  - >-
    Change the submit file as the warning says. It worked if the next submit prints no warning.
signatures:
  - 'WARNING: Committed job submission into the queue with the following warning'
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, ap-policy-configuration.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/ap-policy-configuration.rst
