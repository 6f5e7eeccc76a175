id: job-perl-module-missing
title: "The job's Perl cannot find a module"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The module is not in Perl's search path on the node. By default, a job gets neither your `PERL5LIB` nor, without a
  shared file system, your home directory. Since Perl 5.26, the current folder is not searched either.
details:
  - 'The module is `{module}`.'
fix:
  - >-
    Add the library folder (for `Foo::Bar`, the one that holds `Foo`) to `transfer_input_files`, and put `export
    PERL5LIB=$PWD/<folder>` in the job's script.
  - "For a file in the job's own folder, use `export PERL5LIB=$PWD`."
  - 'For a standard or compiled module, use an image that has it (`container_image`).'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "Can't locate ... in @INC (you may need to install the {module} module)"
  - "Can't locate {module} in @INC (@INC contains:"
  - "Can't locate {module} in @INC (@INC entries checked:"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Perl 5.36'
  - title: 'Perl, pp_ctl.c'
    url: https://github.com/Perl/perl5/blob/9a9d70c38f/pp_ctl.c
