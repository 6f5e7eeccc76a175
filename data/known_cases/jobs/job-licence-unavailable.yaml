id: job-licence-unavailable
title: 'The program could not get a licence'
area: jobs
kind: cause
actor: either
basis: documented
cause: >-
  The licence was refused, or its server could not be reached. Many jobs that start together can use up all the seats,
  and a job lacks the licence settings of your login.
fix:
  - "Set the variable that names the licence server inside the job's script, as your login does."
  - "If only some jobs fail, add your site's `concurrency_limits = <name>:1`, so that jobs wait for a seat."
  - 'Otherwise give the admin the whole message: the nodes may not reach the server, or the licence may not cover them.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'License checkout failed'
  - 'License Manager Error'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'matlab-proxy, mw.py'
    url: https://github.com/mathworks/matlab-proxy/blob/d013842ba1/matlab_proxy/util/mw.py
  - title: 'CHTC guides, licensed-software.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/licensed-software.md
  - title: 'CHTC guides, matlab-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/matlab-jobs.md
