id: submit-multiple-queue-statements
title: 'Several queue statements in one submit file are deprecated'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The submit file has more than one `queue` line. This is a warning and the jobs were submitted, but the form is
  deprecated and is to be removed during the 25.x series.
fix:
  - 'Put the values that differ in a list and use one statement: `arguments = $(args)` with `queue args from list.txt`. Or split the file.'
  - 'It worked if the next submit queues the same number of jobs without the warning.'
signatures:
  - 'Use of multiple queue statements in a single submit file is deprecated.'
  - 'how multiple queue statements can be converted into one visit'
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, upgrading-from-24-0-to-25-0-versions.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
