id: dag-vars-invalid
title: 'A VARS line in the DAG file is malformed'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  VARS takes a node name and then `name="value"` pairs, and a name may not begin with "queue". Before 25.6 the value
  must also be in double quotes, with `\"` for a quote and `\\` for a backslash inside it, and a name may not hold
  characters such as `-`.
fix:
  - >-
    Rewrite the line as `VARS <node> <name>="<value>"`, with a space between pairs. Rename a variable that begins with
    "queue" or has a character that the message refuses, here and in the submit file.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`. It worked if the `.dagman.out` file shows nodes being submitted.
signatures:
  - 'flow.dag (line 4): ... value must be quoted'
  - 'flow.dag (line 4): Missing end quote'
  - 'flow.dag (line 4): Unknown escape sequence'
  - 'Illegal character (...) in or after macroname'
  - 'variable names cannot begin with "queue"'
  - 'Illegal variable name ''...'': name can not begin with ''queue'''
  - 'Failed to parse VARS command:'
relayed_signatures:
  - 'No valid name-value pairs'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, dag_parser.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dag_parser.cpp
  - title: 'HTCondor v25.13.2, dag_parser.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dag_parser.h
  - title: 'HTCondor 7491a145f6, v25-version.hist'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/version-history/v25-version.hist
