# What jobs write to stderr, with the case and the captured values that each text must get.
# `case: null` marks a plain bug (`line` is part of the deciding line) or the noise of a job that succeeded.
# Texts are runs of the real programs, or were composed around a program's message. Names are made up; labels are a model's.
- id: job-python-package-missing-1
  case: job-python-package-missing
  values:
    module: seaborn
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        import seaborn
    ModuleNotFoundError: No module named 'seaborn'

- id: job-python-package-missing-2
  case: job-python-package-missing
  values:
    module: snakemake
  stderr: |
    /opt/env/bin/python: No module named snakemake

- id: job-python-package-missing-3
  case: job-python-package-missing
  values:
    module: yaml
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import yaml
    ImportError: No module named yaml

- id: job-python-package-version-wrong-1
  case: job-python-package-version-wrong
  values:
    module: numpy
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        from numpy import trapezium
    ImportError: cannot import name 'trapezium' from 'numpy' (/opt/env/lib/python3.11/site-packages/numpy/__init__.py)

- id: job-python-package-version-wrong-2
  case: job-python-package-version-wrong
  values:
    module: numpy
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        np.float
      File "/opt/env/lib/python3.11/site-packages/numpy/__init__.py", line 775, in __getattr__
        raise AttributeError(__former_attrs__[attr], name=None)
    AttributeError: module 'numpy' has no attribute 'float'.
    `np.float` was a deprecated alias for the builtin `float`. To avoid this error in existing code, use `float` by itself. Doing this will not modify any behavior and is safe. If you specifically wanted the numpy scalar type, use `np.float64` here.
    The aliases was originally deprecated in NumPy 1.20; for more details and guidance see the original release note at:
        https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations

- id: job-python-binary-incompatible-1
  case: job-python-binary-incompatible
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import pandas
    ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject

- id: job-python-version-wrong-1
  case: job-python-version-wrong
  values: {}
  stderr: |2
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1
        print "hello"
        ^^^^^^^^^^^^^
    SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?

- id: job-python-cannot-start-1
  case: job-python-cannot-start
  values: {}
  stderr: |
    Python path configuration:
      PYTHONHOME = '/opt/gone'
      PYTHONPATH = (not set)
      program name = '/opt/env/bin/python'
      isolated = 0
      environment = 1
      user site = 1
      safe_path = 0
      import site = 1
      is in build tree = 0
      stdlib dir = '/opt/gone/lib/python3.11'
      sys._base_executable = '/opt/env/bin/python'
      sys.base_prefix = '/opt/gone'
      sys.base_exec_prefix = '/opt/gone'
      sys.platlibdir = 'lib'
      sys.executable = '/opt/env/bin/python'
      sys.prefix = '/opt/gone'
      sys.exec_prefix = '/opt/gone'
      sys.path = [
        '/opt/gone/lib/python311.zip',
        '/opt/gone/lib/python3.11',
        '/opt/gone/lib/python3.11/lib-dynload',
      ]
    Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding
    Python runtime state: core initialized
    ModuleNotFoundError: No module named 'encodings'

    Current thread 0x00007f474b845040 (most recent call first):
      <no Python frame>

- id: job-python-run-by-shell-1
  case: job-python-run-by-shell
  values: {}
  stderr: |
    a.py: line 1: import: command not found
    a.py: line 2: from: command not found
    a.py: line 3: syntax error near unexpected token `"x"'
    a.py: line 3: `print("x")'

- id: job-r-package-missing-1
  case: job-r-package-missing
  values:
    module: lme4
  stderr: |
    Error in library(lme4) : there is no package called 'lme4'
    Execution halted

- id: job-r-package-missing-2
  case: job-r-package-missing
  values:
    module: lme4
  stderr: |
    Error in loadNamespace(x) : there is no package called ‘lme4’
    Calls: loadNamespace -> withRestarts -> withOneRestart -> doWithOneRestart
    Execution halted

- id: job-r-install-failed-1
  case: job-r-install-failed
  values: {}
  stderr: |
    Installing package into '/usr/local/lib/R/site-library'
    (as 'lib' is unspecified)
    Warning in install.packages("lme4", repos = NULL) :
      'lib = "/usr/local/lib/R/site-library"' is not writable
    Error in install.packages("lme4", repos = NULL) :
      unable to install packages
    Execution halted

- id: job-r-install-failed-2
  case: job-r-install-failed
  values: {}
  stderr: |
    Error in contrib.url(repos, type) :
      trying to use CRAN without setting a mirror
    Calls: install.packages -> startsWith -> contrib.url
    Execution halted

- id: job-julia-package-missing-1
  case: job-julia-package-missing
  values:
    module: DataFrames
  stderr: |
    ERROR: ArgumentError: Package DataFrames not found in current path.
    - Run `import Pkg; Pkg.add("DataFrames")` to install the DataFrames package.
    Stacktrace:
     [1] macro expansion
       @ ./loading.jl:2403 [inlined]
     [2] macro expansion
       @ ./lock.jl:376 [inlined]
     [3] __require(into::Module, mod::Symbol)
       @ Base ./loading.jl:2386
     [4] require(into::Module, mod::Symbol)
       @ Base ./loading.jl:2362
     [5] eval(m::Module, e::Any)
       @ Core ./boot.jl:489
     [6] exec_options(opts::Base.JLOptions)
       @ Base ./client.jl:283
     [7] _start()
       @ Base ./client.jl:550

- id: job-perl-module-missing-1
  case: job-perl-module-missing
  values:
    module: Bio::SeqIO
  stderr: |
    Can't locate Bio/SeqIO.pm in @INC (you may need to install the Bio::SeqIO module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at -e line 1.
    BEGIN failed--compilation aborted at -e line 1.

- id: job-conda-not-found-1
  case: job-conda-not-found
  values: {}
  stderr: |
    ./job.sh: line 2: conda: command not found
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        import seaborn
    ModuleNotFoundError: No module named 'seaborn'

- id: job-conda-not-initialised-1
  case: job-conda-not-initialised
  values: {}
  stderr: |
    CondaError: Run 'conda init' before 'conda activate'

    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        import seaborn
    ModuleNotFoundError: No module named 'seaborn'

- id: job-conda-environment-missing-1
  case: job-conda-environment-missing
  values: {}
  stderr: |
    EnvironmentNameNotFound: Could not find conda environment: genomics
    You can list all discoverable environments with `conda info --envs`.

    ./job.sh: line 3: samtools: command not found

- id: job-environment-script-missing-1
  case: job-environment-script-missing
  values: {}
  stderr: |
    ./job.sh: line 4: .venv/bin/activate: No such file or directory
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        import seaborn
    ModuleNotFoundError: No module named 'seaborn'

- id: job-module-command-not-found-1
  case: job-module-command-not-found
  values: {}
  stderr: |
    ./job.sh: line 2: module: command not found
    ./job.sh: line 3: samtools: command not found

- id: job-command-missing-1
  case: job-command-missing
  values:
    command: samtools
  stderr: |
    ./job.sh: line 3: samtools: command not found

- id: job-command-missing-2
  case: job-command-missing
  values:
    command: samtools
  stderr: |
    a.sh: 1: samtools: not found

- id: job-command-missing-3
  case: job-command-missing
  values:
    command: python2
  stderr: |
    env: 'python2': No such file or directory

- id: job-command-missing-4
  case: job-command-missing
  values:
    command: solver
  stderr: |
    ./job.sh: line 3: exec: solver: not found

- id: job-command-missing-5
  case: job-command-missing
  values:
    command: solver
  stderr: |
    solver: Command not found.

- id: job-command-permission-denied-1
  case: job-command-permission-denied
  values:
    path: ./solver
  stderr: |
    ./job.sh: line 3: ./solver: Permission denied

- id: job-script-has-crlf-1
  case: job-script-has-crlf
  values: {}
  stderr: |
    b.sh: line 1: set: -
    : invalid option
    set: usage: set [-abefhkmnptuvxBCEHPT] [-o option-name] [--] [-] [arg ...]
    b.sh: line 2: $'\r': command not found
    b.sh: line 3: syntax error near unexpected token `$'do\r''

- id: job-script-has-crlf-2
  case: job-script-has-crlf
  values: {}
  stderr: |
    /usr/bin/env: 'python3\r': No such file or directory
    /usr/bin/env: use -[v]S to pass options in shebang lines

- id: job-interpreter-missing-1
  case: job-interpreter-missing
  values:
    path: ./tool
  stderr: |
    ./job.sh: line 3: ./tool: cannot execute: required file not found

- id: job-script-needs-bash-1
  case: job-script-needs-bash
  values: {}
  stderr: |
    run.sh: 1: source: not found
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        import seaborn
    ModuleNotFoundError: No module named 'seaborn'

- id: job-script-needs-bash-2
  case: job-script-needs-bash
  values: {}
  stderr: |
    run.sh: 1: set: Illegal option -o pipefail

- id: job-binary-wrong-platform-1
  case: job-binary-wrong-platform
  values:
    path: ./s
  stderr: |
    ./job.sh: line 3: ./s: cannot execute binary file: Exec format error

- id: job-glibc-too-old-1
  case: job-glibc-too-old
  values:
    path: ./solver
  stderr: |
    ./solver: /lib64/libm.so.6: version `GLIBC_2.29' not found (required by ./solver)
    ./solver: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solver)

- id: job-libstdcxx-too-old-1
  case: job-libstdcxx-too-old
  values:
    path: /opt/env/lib/libarrow.so.1400
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import pyarrow
    ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/env/lib/libarrow.so.1400)

- id: job-library-symbol-missing-1
  case: job-library-symbol-missing
  values:
    library: ./solver
  stderr: |
    ./solver: symbol lookup error: ./solver: undefined symbol: gsl_f

- id: job-file-not-found-1
  case: job-file-not-found
  values:
    path: data/input.csv
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        open("data/input.csv")
    FileNotFoundError: [Errno 2] No such file or directory: 'data/input.csv'

- id: job-file-not-found-2
  case: job-file-not-found
  values:
    path: /var/lib/condor/execute/dir_4711/scripts/train.py
  stderr: |
    /opt/env/bin/python: can't open file '/var/lib/condor/execute/dir_4711/scripts/train.py': [Errno 2] No such file or directory

- id: job-file-not-found-3
  case: job-file-not-found
  values:
    path: points.txt
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        numpy.loadtxt("points.txt")
      File "/opt/env/lib/python3.11/site-packages/numpy/lib/_npyio_impl.py", line 1384, in loadtxt
        arr = _read(fname, dtype=dtype, comment=comment, delimiter=delimiter,
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/numpy/lib/_npyio_impl.py", line 1011, in _read
        fh = np.lib._datasource.open(fname, 'rt', encoding=encoding)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/numpy/lib/_datasource.py", line 192, in open
        return ds.open(path, mode, encoding=encoding, newline=newline)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/numpy/lib/_datasource.py", line 529, in open
        raise FileNotFoundError(f"{path} not found.")
    FileNotFoundError: points.txt not found.

- id: job-file-not-found-4
  case: job-file-not-found
  values:
    path: events.h5
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        h5py.File("events.h5")
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 555, in __init__
        fid = make_fid(name, mode, userblock_size, fapl, fcpl, swmr=swmr)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 232, in make_fid
        fid = h5f.open(name, flags, fapl=fapl)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "h5py/_objects.pyx", line 54, in h5py._objects.with_phil.wrapper
      File "h5py/_objects.pyx", line 55, in h5py._objects.with_phil.wrapper
      File "h5py/h5f.pyx", line 106, in h5py.h5f.open
    FileNotFoundError: [Errno 2] Unable to synchronously open file (unable to open file: name = 'events.h5', errno = 2, error message = 'No such file or directory', flags = 0, o_flags = 0)

- id: job-file-not-found-5
  case: job-file-not-found
  values:
    path: data/in.csv
  stderr: |
    Error in file(file, "rt") : cannot open the connection
    Calls: read.csv -> read.table -> file
    In addition: Warning message:
    In file(file, "rt") :
      cannot open file 'data/in.csv': No such file or directory
    Execution halted

- id: job-file-not-found-6
  case: job-file-not-found
  values:
    path: model.rds
  stderr: |
    Error in gzfile(file, "rb") : cannot open the connection
    Calls: readRDS -> gzfile
    In addition: Warning message:
    In gzfile(file, "rb") :
      cannot open compressed file 'model.rds', probable reason 'No such file or directory'
    Execution halted

- id: job-file-not-found-7
  case: job-file-not-found
  values:
    path: in.csv
  stderr: |
    ERROR: SystemError: opening file "in.csv": No such file or directory
    Stacktrace:
     [1] systemerror(p::String, errno::Int32; extrainfo::Nothing)
       @ Base ./error.jl:186
     [2] open(fname::String; lock::Bool, read::Nothing, write::Nothing, create::Nothing, truncate::Nothing, append::Nothing)
       @ Base ./iostream.jl:317
     [3] open(fname::String)
       @ Base ./iostream.jl:296
     [4] top-level scope
       @ none:1
     [5] eval(m::Module, e::Any)
       @ Core ./boot.jl:489
     [6] exec_options(opts::Base.JLOptions)
       @ Base ./client.jl:283
     [7] _start()
       @ Base ./client.jl:550

- id: job-file-not-found-8
  case: job-file-not-found
  values:
    path: count.pl
  stderr: |
    Can't open perl script "count.pl": No such file or directory

- id: job-file-not-found-9
  case: job-file-not-found
  values:
    path: in.txt
  stderr: |
    Exception in thread "main" java.io.FileNotFoundException: in.txt (No such file or directory)
    	at java.base/java.io.FileInputStream.open0(Native Method)
    	at java.base/java.io.FileInputStream.open(FileInputStream.java:216)
    	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:157)
    	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:111)
    	at java.base/java.io.FileReader.<init>(FileReader.java:60)
    	at A.main(A.java:1)

- id: job-file-not-found-10
  case: job-file-not-found
  values:
    path: app.jar
  stderr: |
    Error: Unable to access jarfile app.jar

- id: job-file-not-found-11
  case: job-file-not-found
  values:
    path: params.in
  stderr: |
    At line 2 of file a.f90 (unit = 10)
    Fortran runtime error: Cannot open file 'params.in': No such file or directory

- id: job-file-not-found-12
  case: job-file-not-found
  values:
    path: ./solver
  stderr: |
    ./job.sh: line 3: ./solver: No such file or directory

- id: job-file-not-found-13
  case: job-file-not-found
  values:
    path: in.dat
  stderr: |
    cp: cannot stat 'in.dat': No such file or directory

- id: job-file-not-found-14
  case: job-file-not-found
  values:
    path: in.dat
  stderr: |
    cat: in.dat: No such file or directory

- id: job-file-not-found-15
  case: job-file-not-found
  values:
    path: env.tar.gz
  stderr: |
    tar (child): env.tar.gz: Cannot open: No such file or directory
    tar (child): Error is not recoverable: exiting now
    tar: Child returned status 2
    tar: Error is not recoverable: exiting now

- id: job-working-directory-missing-1
  case: job-working-directory-missing
  values:
    path: /home/ada/run
  stderr: |
    ./job.sh: line 3: cd: /home/ada/run: No such file or directory
    ./job.sh: line 3: ./solver: No such file or directory

- id: job-working-directory-missing-2
  case: job-working-directory-missing
  values:
    path: /home/ada/project
  stderr: |
    Error in setwd("/home/ada/project") : cannot change working directory
    Execution halted

- id: job-output-folder-missing-1
  case: job-output-folder-missing
  values:
    path: results
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        p.DataFrame().to_csv("results/a.csv")
      File "/opt/env/lib/python3.11/site-packages/pandas/core/generic.py", line 4026, in to_csv
        return DataFrameRenderer(formatter).to_csv(
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/pandas/io/formats/format.py", line 1027, in to_csv
        csv_formatter.save()
      File "/opt/env/lib/python3.11/site-packages/pandas/io/formats/csvs.py", line 251, in save
        with get_handle(
             ^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/pandas/io/common.py", line 805, in get_handle
        check_parent_directory(str(handle))
      File "/opt/env/lib/python3.11/site-packages/pandas/io/common.py", line 662, in check_parent_directory
        raise OSError(rf"Cannot save file into a non-existent directory: '{parent}'")
    OSError: Cannot save file into a non-existent directory: 'results'

- id: job-output-folder-missing-2
  case: job-output-folder-missing
  values:
    path: out/events.h5
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        h5py.File("out/events.h5","w")
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 555, in __init__
        fid = make_fid(name, mode, userblock_size, fapl, fcpl, swmr=swmr)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 238, in make_fid
        fid = h5f.create(name, h5f.ACC_TRUNC, fapl=fapl, fcpl=fcpl)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "h5py/_objects.pyx", line 54, in h5py._objects.with_phil.wrapper
      File "h5py/_objects.pyx", line 55, in h5py._objects.with_phil.wrapper
      File "h5py/h5f.pyx", line 126, in h5py.h5f.create
    FileNotFoundError: [Errno 2] Unable to synchronously create file (unable to open file: name = 'out/events.h5', errno = 2, error message = 'No such file or directory', flags = 13, o_flags = 242)

- id: job-output-folder-missing-3
  case: job-output-folder-missing
  values:
    path: out/x
  stderr: |
    cp: cannot create regular file 'out/x': No such file or directory

- id: job-home-not-set-1
  case: job-home-not-set
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        os.environ["HOME"]
        ~~~~~~~~~~^^^^^^^^
      File "<frozen os>", line 679, in __getitem__
    KeyError: 'HOME'

- id: job-home-not-set-2
  case: job-home-not-set
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        pathlib.Path.home()
      File "/usr/lib/python3.11/pathlib.py", line 915, in home
        return cls("~").expanduser()
               ^^^^^^^^^^^^^^^^^^^^^
      File "/usr/lib/python3.11/pathlib.py", line 1386, in expanduser
        raise RuntimeError("Could not determine home directory.")
    RuntimeError: Could not determine home directory.

- id: job-home-not-set-3
  case: job-home-not-set
  values: {}
  stderr: |
    fatal: $HOME not set

- id: job-variable-not-set-1
  case: job-variable-not-set
  values:
    variable: DATA_DIR
  stderr: |
    ./job.sh: line 3: DATA_DIR: unbound variable

- id: job-variable-not-set-2
  case: job-variable-not-set
  values:
    variable: DATA_DIR
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        os.environ["DATA_DIR"]
        ~~~~~~~~~~^^^^^^^^^^^^
      File "<frozen os>", line 679, in __getitem__
    KeyError: 'DATA_DIR'

- id: job-variable-not-set-3
  case: job-variable-not-set
  values:
    variable: DATA_DIR
  stderr: |
    DATA_DIR: Undefined variable.

- id: job-permission-denied-1
  case: job-permission-denied
  values:
    path: /.cache
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        os.makedirs("/.cache/models")
      File "<frozen os>", line 215, in makedirs
      File "<frozen os>", line 225, in makedirs
    PermissionError: [Errno 13] Permission denied: '/.cache'

- id: job-permission-denied-2
  case: job-permission-denied
  values:
    path: /opt/out.txt
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        open("/opt/out.txt","w")
    PermissionError: [Errno 13] Permission denied: '/opt/out.txt'

- id: job-permission-denied-3
  case: job-permission-denied
  values:
    path: /results
  stderr: |
    mkdir: cannot create directory '/results': Permission denied

- id: job-file-system-read-only-1
  case: job-file-system-read-only
  values:
    path: /opt/models
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        os.makedirs(cache)
    OSError: [Errno 30] Read-only file system: '/opt/models'

- id: job-disk-full-1
  case: job-disk-full
  values: {}
  stderr: |
    OSError: [Errno 28] No space left on device

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        f=open("/dev/full","w");f.write("x");f.close()
                                             ^^^^^^^^^
    OSError: [Errno 28] No space left on device

- id: job-quota-exceeded-1
  case: job-quota-exceeded
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        np.save(out, grid)
    OSError: [Errno 122] Disk quota exceeded

- id: job-memory-allocation-failed-1
  case: job-memory-allocation-failed
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        numpy.ones((90000,90000))
      File "/opt/env/lib/python3.11/site-packages/numpy/_core/numeric.py", line 232, in ones
        a = empty(shape, dtype, order, device=device)
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    numpy._core._exceptions._ArrayMemoryError: Unable to allocate 60.3 GiB for an array with shape (90000, 90000) and data type float64

- id: job-memory-allocation-failed-2
  case: job-memory-allocation-failed
  values: {}
  stderr: |
    Error: cannot allocate vector of size 14.9 Gb
    Execution halted

- id: job-memory-allocation-failed-3
  case: job-memory-allocation-failed
  values: {}
  stderr: |
    terminate called after throwing an instance of 'std::bad_alloc'
      what():  std::bad_alloc
    ./job.sh: line 3: 19033 Aborted                 ./a.out

- id: job-memory-allocation-failed-4
  case: job-memory-allocation-failed
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        rows = f.read()
    MemoryError

- id: job-command-killed-1
  case: job-command-killed
  values: {}
  stderr: |
    ./job.sh: line 3: 18981 Killed                  bash -c 'kill -9 $$'

- id: job-gpu-not-available-1
  case: job-gpu-not-available
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        model.to("cuda")
    RuntimeError: No CUDA GPUs are available

- id: job-gpu-not-available-2
  case: job-gpu-not-available
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        model.cuda()
    RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver from http://www.nvidia.com/Download/index.aspx

- id: job-gpu-out-of-memory-1
  case: job-gpu-out-of-memory
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        loss.backward()
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 10.57 GiB of which 1.12 GiB is free.

- id: job-gpu-driver-too-old-1
  case: job-gpu-driver-too-old
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        torch.zeros(1).cuda()
    RuntimeError: The NVIDIA driver on your system is too old (found version 11040).

- id: job-gpu-model-unsupported-1
  case: job-gpu-model-unsupported
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        y = model(x)
    RuntimeError: CUDA error: no kernel image is available for execution on the device

- id: job-java-heap-too-small-1
  case: job-java-heap-too-small
  values: {}
  stderr: |
    Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
    	at A.main(A.java:1)

- id: job-java-version-too-old-1
  case: job-java-version-too-old
  values: {}
  stderr: |
    Error: LinkageError occurred while loading main class A
    	java.lang.UnsupportedClassVersionError: A has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0

- id: job-arguments-missing-1
  case: job-arguments-missing
  values: {}
  stderr: |
    usage: analyse.py [-h] --seed SEED
    analyse.py: error: the following arguments are required: --seed

- id: job-arguments-missing-2
  case: job-arguments-missing
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        n = sys.argv[1]
            ~~~~~~~~^^^
    IndexError: list index out of range

- id: job-arguments-rejected-1
  case: job-arguments-rejected
  values: {}
  stderr: |
    usage: analyse.py [-h]
    analyse.py: error: unrecognized arguments: --seed 4

- id: job-waits-for-input-1
  case: job-waits-for-input
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        input("go?")
    EOFError: EOF when reading a line

- id: job-waits-for-input-2
  case: job-waits-for-input
  values: {}
  stderr: |
    At line 2 of file a.f90 (unit = 5, file = 'stdin')
    Fortran runtime error: End of file

- id: job-shared-library-missing-1
  case: job-shared-library-missing
  values:
    library: libgsl.so.99
  stderr: |
    ./solver: error while loading shared libraries: libgsl.so.99: cannot open shared object file: No such file or directory

- id: job-shared-library-missing-2
  case: job-shared-library-missing
  values:
    library: libGL.so.9
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        ctypes.CDLL("libGL.so.9")
      File "/usr/lib/python3.11/ctypes/__init__.py", line 376, in __init__
        self._handle = _dlopen(self._name, mode)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: libGL.so.9: cannot open shared object file: No such file or directory

- id: java-class-not-found-1
  case: java-class-not-found
  values:
    module: org.example.Main
  stderr: |
    Error: Could not find or load main class org.example.Main
    Caused by: java.lang.ClassNotFoundException: org.example.Main

- id: python-module-not-found-1
  case: python-module-not-found
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import htcondor
    ModuleNotFoundError: No module named 'htcondor'
