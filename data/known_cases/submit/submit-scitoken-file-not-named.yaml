id: submit-scitoken-file-not-named
title: 'The job asks for a SciToken, but no token file is named'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  With `use_scitokens = true`, condor_submit takes the token's path from `scitokens_file` or from BEARER_TOKEN_FILE in
  its environment. Neither is set; it does not look in the usual places by itself.
fix:
  - >-
    Add `scitokens_file = <token file>`. Exporting BEARER_TOKEN_FILE works too, but not every DAGMan inherits it. If the
    token is optional, write `use_scitokens = auto`.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'No Scitokens filename specified. Expected either scitokens_file command or the BEARER_TOKEN_FILE environment variable'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
