id: job-quota-exceeded
title: 'The job went over a disk quota'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job wrote to a place where you or your group have used up the allowance of space or of files, usually a shared
  home or project folder. `request_disk` does not change a quota.
fix:
  - "Check the folder with your site's quota command. Delete what you do not need, or ask for more."
  - 'If the job fills `~/.cache`, put `export XDG_CACHE_HOME=$_CONDOR_SCRATCH_DIR/cache` in its script.'
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'OSError: [Errno 122] Disk quota exceeded'
  - 'write error: Disk quota exceeded'
  - "error writing '{path}': Disk quota exceeded"
  - "mkdir: cannot create directory '{path}': Disk quota exceeded"
  - "cannot create regular file '{path}': Disk quota exceeded"
  - './job.sh: line 3: {path}: Disk quota exceeded'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in glibc 2.36'
  - title: 'CHTC guides, check-quota.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/check-quota.md
