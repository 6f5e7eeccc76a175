id: config-template-unknown
title: A "use" line in the configuration names a template that does not exist
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A line such as `use ROLE : Execute` names a template (metaknob) that this version does not have. The name is misspelt,
  has no category or the wrong one, or came with a later release. Nothing that reads this configuration will start. From
  `condor_submit`, the line may be `use template : <name>` in the submit file. "No template named" is about a knob
  whose name begins with AUTO_USE: HTCondor then starts, but without that template.
fix:
  - >-
    List the valid names with `condor_config_val use ROLE` (or FEATURE, POLICY, SECURITY), after commenting the bad line
    out. The usual roles are CentralManager, Submit, Execute and Personal.
  - >-
    Correct the line in the file that the message names, or upgrade if the template is newer than `condor_version`. If
    it names a knob instead, `condor_config_val -verbose <that knob>` shows the file.
  - >-
    For a submit file, take a name from `condor_config_val SUBMIT_TEMPLATE_NAMES`. If that is not defined, this access
    point has no templates: replace the line with the submit commands that it stood for.
  - >-
    Then start or reconfigure HTCondor, or submit again. It worked if the message does not return.
signatures:
  - 'use ROLE: does not recognise'
  - 'use FEATURE: does not recognise'
  - 'use POLICY: does not recognise'
  - 'use SECURITY: does not recognise'
  - 'Error: use ...: does not recognise'
  - 'use needs a keyword before :'
  - 'Configuration error while interpreting ... no template named'
explains:
  - config-syntax-error
sources:
  - title: 'HTCondor v25.13.2, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/config.cpp
  - title: 'HTCondor v25.13.2, condor_config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_config.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
