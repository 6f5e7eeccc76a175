id: submit-option-invalid
title: 'condor_submit did not accept its command line'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  An option is unknown to this version, lacks its value, is given twice or contradicts another. `-dry-run` and `-dump`
  need an output file before the submit file. A bare argument with `=` in it, even a path, is read as a variable. After
  `-help`, the usage text is no fault.
fix:
  - 'Compare the command with `condor_submit -help`. For a dry run, use `condor_submit -dry-run - <submit file>`.'
  - 'Put `-append` before a `+Name=value`, and `-file` before a path with `=`.'
  - 'Run it again. It worked if a cluster number, or the job ad of a dry run, is printed.'
signatures:
  - 'was given as the output filename for -dump or -dry-run. Was this intended?'
  - 'condor_submit: ... requires another argument'
  - 'condor_submit: ... requires at least one argument'
  - 'condor_submit: only one -queue command allowed'
  - '-dry-run <file> and -dump <file> cannot be used together'
  - 'invalid attribute name ''...'' for attrib=value assigment'
  - 'Unable to convert argument (...) to a number for -maxjobs.'
  - 'Usage: condor_submit [options] [<attrib>=<value>] [- | <submit-file>]'
sources:
  - title: 'HTCondor 7491a145f6, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_submit.V6/submit.cpp
