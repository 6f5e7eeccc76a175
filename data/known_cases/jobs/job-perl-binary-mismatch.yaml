id: job-perl-binary-mismatch
title: 'A compiled Perl module was built for another Perl'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job's Perl loaded a module that was compiled for a different Perl. Usually `PERL5LIB` from your login reaches a
  container or another release through `getenv`.
fix:
  - "Put `unset PERL5LIB` in the job's script, or rebuild the modules with the Perl that the job runs."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'loadable library and perl binaries are mismatched'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in Perl 5.36'
