id: submit-arguments-quoting
title: 'The quotes in the arguments or environment line are wrong'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `arguments` has two syntaxes. If the value starts with a double quote, the whole value must be inside that one pair,
  single quotes group words, and a literal double quote is doubled. Otherwise a double quote must be escaped with a
  backslash. Shell-style quoting such as `arguments = -c "a b"` fits neither. `java_vm_arguments` and a quoted
  `environment` follow the same rules.
fix:
  - >-
    Put double quotes round the whole value and single quotes round an argument with spaces: `arguments = "-c 'a b'
    last"`. Write `""` for a literal double quote, and `'it''s'` for an apostrophe. The text that the message repeats
    may come from a DAG's VARS, a `queue` item or, in a daemon's log, the admin's configuration.
  - 'For a long shell command or JSON, move the text into a script or an input file.'
  - >-
    Check with `condor_submit -dry-run - <submit file>`, adding any VARS as `name=value`. It worked if the value looks
    right; then submit.
signatures:
  - 'Found illegal unescaped double-quote:'
  - 'Unexpected characters following double-quote.'
  - 'Did you forget to escape the double-quote by repeating it?'
  - 'The full arguments you specified were:'
  - 'Unbalanced quote starting here:'
  - 'Unterminated double-quote.'
  - 'failed to parse java VM arguments:'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, condor_arglist.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_arglist.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
