id: tool-not-on-path
title: 'HTCondor''s commands are not installed here, or not on PATH'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The shell or workflow tool could not find the command. This machine is not an access point, the command ran inside a
  container or a job that lacks HTCondor, or the installation is not on `PATH`, as in cron jobs and services. pip's
  `htcondor` package lacks the commands.
fix:
  - >-
    Run `command -v condor_submit`. If it prints a path, add that folder to `PATH` in the script or service that failed.
    Otherwise work on the site's access point, outside any container.
  - >-
    For a tarball installation, load its settings first: `. <its directory>/condor.sh`. Do so in cron jobs too.
  - 'It worked if `condor_version` answers in the same environment.'
signatures:
  - 'condor_submit: command not found'
  - 'condor_q: command not found'
  - 'condor_status: command not found'
  - 'condor_submit_dag: command not found'
  - 'condor_config_val: command not found'
  - 'condor_version: command not found'
  - 'condor_rm: command not found'
  - 'condor_history: command not found'
  - 'sh: 1: condor_submit: not found'
  - 'sh: 1: condor_q: not found'
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''condor_submit'''
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''condor_q'''
  - 'The command ''condor_submit'' was not found on this machine.'
  - 'The command ''condor_submit_dag'' was not found on this machine.'
explains:
  - workflow-submit-failed
sources:
  - title: 'HTCondor v25.13.2, install-linux-as-user.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/getting-htcondor/install-linux-as-user.rst
  - title: 'PyCondor, utils.py'
    url: https://github.com/jrbourbeau/pycondor/blob/baf056ec50/pycondor/utils.py
