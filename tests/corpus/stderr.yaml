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

- id: job-node-module-missing-import
  case: job-node-module-missing
  values: {module: leftpad}
  stderr: |
    node:internal/modules/esm/resolve:873
      throw new ERR_MODULE_NOT_FOUND(packageName, fileURLToPath(base), null);
            ^

    Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'leftpad' imported from /var/lib/condor/execute/dir_4711/a.mjs
        at packageResolve (node:internal/modules/esm/resolve:873:9)
        at ModuleJob._link (node:internal/modules/esm/module_job:168:49) {
      code: 'ERR_MODULE_NOT_FOUND'
    }

    Node.js v20.20.2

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
    command: samtools
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        subprocess.run(["samtools"])
      File "/usr/lib/python3.11/subprocess.py", line 548, in run
        with Popen(*popenargs, **kwargs) as process:
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/lib/python3.11/subprocess.py", line 1024, in __init__
        self._execute_child(args, executable, preexec_fn, close_fds,
      File "/usr/lib/python3.11/subprocess.py", line 1901, in _execute_child
        raise child_exception_type(errno_num, err_msg, err_filename)
    FileNotFoundError: [Errno 2] No such file or directory: 'samtools'

- id: job-command-missing-4
  case: job-command-missing
  values:
    command: python2
  stderr: |
    env: 'python2': No such file or directory

- id: job-command-missing-5
  case: job-command-missing
  values:
    command: solver
  stderr: |
    ./job.sh: line 3: exec: solver: not found

- id: job-command-missing-6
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
    path: in.csv
  stderr: |
    Error in data.table::fread("in.csv") :
      File 'in.csv' does not exist or is non-readable. getwd()=='/var/lib/condor/execute/dir_4711'
    Execution halted

- id: job-file-not-found-11
  case: job-file-not-found
  values:
    path: in.csv
  stderr: |
    Error: 'in.csv' does not exist in current working directory ('/var/lib/condor/execute/dir_4711').
    Execution halted

- id: job-file-not-found-12
  case: job-file-not-found
  values:
    path: in.txt
  stderr: |
    Exception in thread "main" java.nio.file.NoSuchFileException: in.txt
    	at java.base/sun.nio.fs.UnixException.translateToIOException(UnixException.java:92)
    	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:106)
    	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:111)
    	at java.base/sun.nio.fs.UnixFileSystemProvider.newByteChannel(UnixFileSystemProvider.java:218)
    	at java.base/java.nio.file.Files.newByteChannel(Files.java:380)
    	at java.base/java.nio.file.Files.newByteChannel(Files.java:432)
    	at java.base/java.nio.file.Files.readAllBytes(Files.java:3288)
    	at A.main(A.java:1)

- id: job-file-not-found-13
  case: job-file-not-found
  values:
    path: in.txt
  stderr: |
    Cannot open in.txt: No such file or directory at count.pl line 1.

- id: job-file-not-found-14
  case: job-file-not-found
  values:
    path: in.dat
  stderr: |
    terminate called after throwing an instance of 'std::filesystem::__cxx11::filesystem_error'
      what():  filesystem error: cannot get file size: No such file or directory [in.dat]

- id: job-file-not-found-15
  case: job-file-not-found
  values:
    path: app.jar
  stderr: |
    Error: Unable to access jarfile app.jar

- id: job-file-not-found-16
  case: job-file-not-found
  values:
    path: params.in
  stderr: |
    At line 2 of file a.f90 (unit = 10)
    Fortran runtime error: Cannot open file 'params.in': No such file or directory

- id: job-file-not-found-17
  case: job-file-not-found
  values:
    path: ./solver
  stderr: |
    ./job.sh: line 3: ./solver: No such file or directory

- id: job-file-not-found-18
  case: job-file-not-found
  values:
    path: in.dat
  stderr: |
    cp: cannot stat 'in.dat': No such file or directory

- id: job-file-not-found-19
  case: job-file-not-found
  values:
    path: in.dat
  stderr: |
    cat: in.dat: No such file or directory

- id: job-file-not-found-20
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
    ./solver: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory

- id: job-gpu-not-available-2
  case: job-gpu-not-available
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        model.to("cuda")
    RuntimeError: No CUDA GPUs are available

- id: job-gpu-not-available-3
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

- id: java-class-not-found-2
  case: java-class-not-found
  values:
    module: B
  stderr: |
    Exception in thread "main" java.lang.NoClassDefFoundError: B
    	at A.main(A.java:1)
    Caused by: java.lang.ClassNotFoundException: B
    	at java.base/jdk.internal.loader.BuiltinClassLoader.loadClass(BuiltinClassLoader.java:641)
    	at java.base/jdk.internal.loader.ClassLoaders$AppClassLoader.loadClass(ClassLoaders.java:188)
    	at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
    	... 1 more

- id: python-module-not-found-1
  case: python-module-not-found
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import htcondor
    ModuleNotFoundError: No module named 'htcondor'

- id: job-software-module-unknown-1
  case: job-software-module-unknown
  values: {}
  stderr: |
    Lmod has detected the following error: The following module(s) are unknown: "samtools/1.19"

    ./job.sh: line 3: samtools: command not found

- id: job-conda-cannot-write-1
  case: job-conda-cannot-write
  values: {}
  stderr: |
    NoWritablePkgsDirError: No writeable pkgs directories configured.
      - /opt/conda/pkgs
      - /.conda/pkgs

- id: job-perl-binary-mismatch-1
  case: job-perl-binary-mismatch
  values: {}
  stderr: |
    ListUtil.c: loadable library and perl binaries are mismatched (got first handshake key 0xdb00080, needed 0xeb00080)

- id: job-r-package-version-wrong-1
  case: job-r-package-version-wrong
  values:
    module: rlang
  stderr: |
    Error in loadNamespace(i, c(lib.loc, .libPaths()), versionCheck = vI[[i]]) :
      namespace 'rlang' 0.4.11 is being loaded, but >= 1.1.0 is required
    Execution halted

- id: job-matlab-function-missing-1
  case: job-matlab-function-missing
  values:
    module: load_trials
  stderr: |
    Undefined function or variable 'load_trials'.

    Error in analyse (line 12)

- id: job-licence-unavailable-1
  case: job-licence-unavailable
  values: {}
  stderr: |
    License checkout failed.
    License Manager Error -4

- id: job-user-unknown-1
  case: job-user-unknown
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        getpass.getuser()
      File "/usr/lib/python3.11/getpass.py", line 169, in getuser
        return pwd.getpwuid(os.getuid())[0]
               ^^^^^^^^^^^^^^^^^^^^^^^^^
    KeyError: 'getpwuid(): uid not found: 54321'

- id: job-needs-display-1
  case: job-needs-display
  values: {}
  stderr: |
    Error in .External2(C_X11, paste0("png::", filename), g$width, g$height,  :
      unable to start device PNG
    Calls: png
    In addition: Warning message:
    In png("a.png", type = "Xlib") :
      unable to open connection to X11 display ''
    Execution halted

- id: job-needs-display-2
  case: job-needs-display
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        plt.figure()
    _tkinter.TclError: no display name and no $DISPLAY environment variable

- id: job-locale-wrong-1
  case: job-locale-wrong
  values: {}
  stderr: |
    ./job.sh: line 3: warning: setlocale: LC_ALL: cannot change locale (en_GB.UTF-8): No such file or directory
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        locale.setlocale(locale.LC_ALL,"")
      File "/usr/lib/python3.11/locale.py", line 626, in setlocale
        return _setlocale(category, locale)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    locale.Error: unsupported locale setting

- id: job-locale-wrong-2
  case: job-locale-wrong
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        print(chr(181))
    UnicodeEncodeError: 'ascii' codec can't encode character '\xb5' in position 0: ordinal not in range(128)

- id: job-cache-not-writable-1
  case: job-cache-not-writable
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import librosa
    RuntimeError: cannot cache function 'resample': no locator available for file '/opt/env/lib/python3.11/site-packages/librosa/core/audio.py'

- id: job-shared-memory-full-1
  verdict: possible  # the program ends on another error
  case: job-shared-memory-full
  values: {}
  stderr: |
    ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        for batch in loader:
    RuntimeError: DataLoader worker (pid(s) 88) exited unexpectedly

- id: job-too-many-threads-1
  case: job-too-many-threads
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "<string>", line 1, in <module>
      File "/usr/lib/python3.11/threading.py", line 957, in start
        _start_new_thread(self._bootstrap, ())
    RuntimeError: can't start new thread

- id: job-too-many-threads-2
  verdict: possible  # the program ends on another error
  case: job-too-many-threads
  values: {}
  stderr: |
    OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 2: Resource temporarily unavailable
    OpenBLAS blas_thread_init: ensure that your address space and process count limits are big enough (ulimit -a)
    OpenBLAS blas_thread_init: or set a smaller OPENBLAS_NUM_THREADS to fit into what you have available
    OpenBLAS blas_thread_init: RLIMIT_NPROC 1 current, 1 max
    Traceback (most recent call last):
      File "<string>", line 1, in <module>
      File "/opt/env/lib/python3.11/site-packages/numpy/__init__.py", line 112, in <module>
        from numpy.__config__ import show_config
      File "/opt/env/lib/python3.11/site-packages/numpy/__config__.py", line 4, in <module>
        from numpy._core._multiarray_umath import (
      File "/opt/env/lib/python3.11/site-packages/numpy/_core/__init__.py", line 24, in <module>
        from . import multiarray
      File "/opt/env/lib/python3.11/site-packages/numpy/_core/multiarray.py", line 11, in <module>
        from . import _multiarray_umath, overrides
    KeyboardInterrupt

- id: job-too-many-open-files-1
  case: job-too-many-open-files
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        a=[open("job.sh") for i in range(99)]
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <listcomp>
        a=[open("job.sh") for i in range(99)]
           ^^^^^^^^^^^^^^
    OSError: [Errno 24] Too many open files: 'job.sh'

- id: job-java-cannot-start-1
  case: job-java-cannot-start
  values: {}
  stderr: |
    Error occurred during initialization of VM
    Could not reserve enough space for 8388608KB object heap

- id: job-gpu-build-lacks-cuda-1
  case: job-gpu-build-lacks-cuda
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        model.cuda()
    AssertionError: Torch not compiled with CUDA enabled

- id: job-cuda-library-missing-1
  case: job-cuda-library-missing
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        import torch
    ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory

- id: job-gpu-index-wrong-1
  case: job-gpu-index-wrong
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        torch.cuda.set_device(3)
    RuntimeError: CUDA error: invalid device ordinal

- id: job-gpu-faulty-1
  case: job-gpu-faulty
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        x = x.cuda()
    RuntimeError: CUDA error: uncorrectable ECC error encountered

- id: job-network-unavailable-1
  case: job-network-unavailable
  values: {}
  stderr: |
    curl: (6) Could not resolve host: data.example.org
    tar (child): env.tar.gz: Cannot open: No such file or directory
    tar (child): Error is not recoverable: exiting now
    tar: Child returned status 2
    tar: Error is not recoverable: exiting now

- id: job-network-unavailable-2
  case: job-network-unavailable
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        urlretrieve(url, "weights.pt")
    urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>

- id: job-download-refused-1
  case: job-download-refused
  values: {}
  stderr: |
    curl: (22) The requested URL returned error: 404
    tar (child): env.tar.gz: Cannot open: No such file or directory
    tar (child): Error is not recoverable: exiting now
    tar: Child returned status 2
    tar: Error is not recoverable: exiting now

- id: job-certificate-not-trusted-1
  case: job-certificate-not-trusted
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        urlopen(url)
    ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)

- id: job-port-in-use-1
  case: job-port-in-use
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        a=socket.socket();a.bind(("127.0.0.1",0));socket.socket().bind(a.getsockname())
                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: [Errno 98] Address already in use

- id: job-socket-path-too-long-1
  case: job-socket-path-too-long
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        socket.socket(socket.AF_UNIX).bind("x"*200)
    OSError: AF_UNIX path too long

- id: job-file-locked-1
  case: job-file-locked
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 4, in <module>
        h5py.File("a.h5","a")
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 555, in __init__
        fid = make_fid(name, mode, userblock_size, fapl, fcpl, swmr=swmr)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 244, in make_fid
        fid = h5f.open(name, h5f.ACC_RDWR, fapl=fapl)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "h5py/_objects.pyx", line 54, in h5py._objects.with_phil.wrapper
      File "h5py/_objects.pyx", line 55, in h5py._objects.with_phil.wrapper
      File "h5py/h5f.pyx", line 106, in h5py.h5f.open
    BlockingIOError: [Errno 11] Unable to synchronously open file (unable to lock file, errno = 11, error message = 'Resource temporarily unavailable')

- id: job-file-locked-2
  case: job-file-locked
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        a=sqlite3.connect("a.db");a.execute("begin exclusive");sqlite3.connect("a.db",timeout=0).execute("create table t(a)")
                                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    sqlite3.OperationalError: database is locked

- id: job-input-corrupt-1
  case: job-input-corrupt
  values: {}
  stderr: |
    gzip: stdin: unexpected end of file
    tar: Unexpected EOF in archive
    tar: Unexpected EOF in archive
    tar: Error is not recoverable: exiting now

- id: job-input-corrupt-2
  case: job-input-corrupt
  values: {}
  stderr: |
    gzip: stdin: not in gzip format
    tar: Child returned status 1
    tar: Error is not recoverable: exiting now
    tar: This does not look like a tar archive
    tar: Exiting with failure status due to previous errors

- id: job-input-corrupt-3
  case: job-input-corrupt
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 4, in <module>
        h5py.File("a.h5")
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 555, in __init__
        fid = make_fid(name, mode, userblock_size, fapl, fcpl, swmr=swmr)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 232, in make_fid
        fid = h5f.open(name, flags, fapl=fapl)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "h5py/_objects.pyx", line 54, in h5py._objects.with_phil.wrapper
      File "h5py/_objects.pyx", line 55, in h5py._objects.with_phil.wrapper
      File "h5py/h5f.pyx", line 106, in h5py.h5f.open
    OSError: Unable to synchronously open file (truncated file: eof = 3000, sblock->base_addr = 0, stored_eof = 82040)

- id: job-input-corrupt-4
  case: job-input-corrupt
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        h5py.File("a.h5")
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 555, in __init__
        fid = make_fid(name, mode, userblock_size, fapl, fcpl, swmr=swmr)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/h5py/_hl/files.py", line 232, in make_fid
        fid = h5f.open(name, flags, fapl=fapl)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "h5py/_objects.pyx", line 54, in h5py._objects.with_phil.wrapper
      File "h5py/_objects.pyx", line 55, in h5py._objects.with_phil.wrapper
      File "h5py/h5f.pyx", line 106, in h5py.h5f.open
    OSError: Unable to synchronously open file (file signature not found)

- id: job-input-corrupt-5
  case: job-input-corrupt
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        pickle.loads(pickle.dumps(list(range(99)))[:30])
    _pickle.UnpicklingError: pickle data was truncated

- id: job-input-empty-1
  case: job-input-empty
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        p.read_csv("a.csv")
      File "/opt/env/lib/python3.11/site-packages/pandas/io/parsers/readers.py", line 1876, in read_csv
        return _read(filepath_or_buffer, kwds)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/pandas/io/parsers/readers.py", line 425, in _read
        parser = TextFileReader(filepath_or_buffer, **kwds)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/pandas/io/parsers/readers.py", line 2731, in __init__
        self._engine = self._make_engine(f, self.engine)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/pandas/io/parsers/readers.py", line 3016, in _make_engine
        return mapping[engine](f, **self.options)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/env/lib/python3.11/site-packages/pandas/io/parsers/c_parser_wrapper.py", line 107, in __init__
        self._reader = parsers.TextReader(src, **kwds)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "pandas/_libs/parsers.pyx", line 735, in pandas._libs.parsers.TextReader.__cinit__
    pandas.errors.EmptyDataError: No columns to parse from file

- id: job-shared-file-system-broken-1
  case: job-shared-file-system-broken
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        rows = f.read()
    OSError: [Errno 116] Stale file handle

- id: job-cvmfs-unavailable-1
  case: job-cvmfs-unavailable
  values: {}
  stderr: |
    ./job.sh: line 3: /cvmfs/sw.example.org/views/v4/setup.sh: No such file or directory
    ./job.sh: line 4: root: command not found

- id: job-container-entrypoint-failed-1
  case: job-container-entrypoint-failed
  values: {}
  stderr: |
    /usr/local/bin/_entrypoint.sh: line 24: exec: job.sh: not found

- id: job-container-environment-failed-1
  case: job-container-environment-failed
  values: {}
  stderr: |
    /.singularity.d/env/90-environment.sh: line 4: activate-tools: command not found
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        import seaborn
    ModuleNotFoundError: No module named 'seaborn'

- id: job-mpi-too-few-slots-1
  case: job-mpi-too-few-slots
  values: {}
  stderr: |
    --------------------------------------------------------------------------
    There are not enough slots available in the system to satisfy the 16
    slots that were requested by the application:

      ./solver

- id: job-mpi-needs-ssh-1
  case: job-mpi-needs-ssh
  values: {}
  stderr: |
    --------------------------------------------------------------------------
    The value of the MCA parameter "plm_rsh_agent" was set to a path
    that could not be found:

      plm_rsh_agent: ssh : rsh

- id: job-proxy-missing-1
  case: job-proxy-missing
  values: {}
  stderr: |
    Couldn't find a valid proxy.

    Run: [FATAL] Auth failed: No protocols left to try (source)

- id: job-kerberos-ticket-missing-1
  case: job-kerberos-ticket-missing
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        data = open(name).read()
    OSError: [Errno 127] Key has expired: '/nfs/home/ada/in.csv'

- id: job-token-missing-1
  case: job-token-missing
  values: {}
  stderr: |
    ERROR[2026-03-04T10:15:02Z] Failure getting osdf:///lab/data/in.tar: failed to get token for transfer: no token found for a namespace that requires one

- id: job-pelican-failed-1
  case: job-pelican-failed
  values: {}
  stderr: |
    ERROR[2026-03-04T10:15:02Z] Failure getting osdf:///lab/data/in.tar: transfer was interrupted

- id: job-service-login-missing-1
  case: job-service-login-missing
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        raise e.NoCredentialsError()
    botocore.exceptions.NoCredentialsError: Unable to locate credentials

- id: job-xrootd-not-authorised-1
  case: job-xrootd-not-authorised
  values: {}
  stderr: |
    Run: [FATAL] Auth failed: No protocols left to try (source)

- id: job-xrootd-not-authorised-2
  case: job-xrootd-not-authorised
  values: {}
  stderr: |
    Run: [ERROR] Server responded with an error: [3010] Unable to open /store/user/ada/out.root; permission denied (destination)

- id: job-xrootd-file-missing-1
  case: job-xrootd-file-missing
  values: {}
  stderr: |
    Error in <TNetXNGFile::Open>: [ERROR] Server responded with an error: [3011] No servers are available to read the file.

- id: job-xrootd-unreachable-1
  case: job-xrootd-unreachable
  values: {}
  stderr: |
    [0B/0B][100%][==================================================][0B/s]
    Run: [ERROR] Operation expired:  (source)

- id: job-xrootd-unreachable-silent-server
  case: job-xrootd-unreachable
  values: {}
  stderr: |
    Run: [FATAL] Socket timeout:  (source)

- id: job-xrootd-destination-exists-1
  case: job-xrootd-destination-exists
  values: {}
  stderr: |
    Run: [ERROR] Local error: file exists:  (destination)
    Run: [ERROR] Local error: file exists:  (destination)

- id: job-gfal-failed-1
  case: job-gfal-failed
  values: {}
  stderr: |
    gfal-copy error: 17 (File exists) - Destination davs://se.example.org/store/user/ada/out.root exists and overwrite is not set

- id: job-rucio-not-authenticated-1
  case: job-rucio-not-authenticated
  values: {}
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/train.py", line 14, in <module>
        client = Client()
    rucio.common.exception.CannotAuthenticate: Cannot authenticate.

- id: job-rucio-download-failed-1
  case: job-rucio-download-failed
  values: {}
  stderr: |
    2026-03-04 10:15:02,114	ERROR	None of the requested files have been downloaded.

- id: job-root-compiler-missing-1
  case: job-root-compiler-missing
  values: {}
  stderr: |
    ERROR in cling::CIFactory::createCI(): cannot extract standard library include paths!

- id: job-cmssw-area-missing-1
  case: job-cmssw-area-missing
  values: {}
  stderr: |
    SCRAM fatal: Unable to locate the top of local release. Please run this command from a SCRAM-based area.
    ./job.sh: line 6: cmsRun: command not found

- id: job-cmssw-input-unreadable-1
  case: job-cmssw-input-unreadable
  values: {}
  stderr: |
    An exception of category 'FileOpenError' occurred while
       [0] Calling StorageFactory::open()
    Exception Message:
    Failed to open the file 'root://xrootd.example.org//store/user/ada/in.root'

- id: bug-python-zero
  case: null
  kind: bug
  line: ZeroDivisionError
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        print(1/0)
              ~^~
    ZeroDivisionError: division by zero

- id: bug-python-key
  case: null
  kind: bug
  line: 'KeyError: ''weight'''
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        row["weight"]
        ~~~^^^^^^^^^^
    KeyError: 'weight'

- id: bug-python-name
  case: null
  kind: bug
  line: NameError
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        print(totl)
              ^^^^
    NameError: name 'totl' is not defined

- id: bug-python-index
  case: null
  kind: bug
  line: IndexError
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        rows[1]
        ~~~~^^^
    IndexError: list index out of range

- id: bug-python-attribute
  case: null
  kind: bug
  line: AttributeError
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        model.fit()
        ^^^^^^^^^
    AttributeError: 'NoneType' object has no attribute 'fit'

- id: bug-python-shapes
  case: null
  kind: bug
  line: could not be broadcast
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        n.ones(3)+n.ones(4)
        ~~~~~~~~~^~~~~~~~~~
    ValueError: operands could not be broadcast together with shapes (3,) (4,)

- id: bug-python-syntax
  case: null
  kind: bug
  line: SyntaxError
  stderr: |2
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1
        if x = 1: pass
           ^^^^^
    SyntaxError: invalid syntax. Maybe you meant '==' or ':=' instead of '='?

- id: bug-python-none
  case: null
  kind: bug
  line: not subscriptable
  stderr: |
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 2, in <module>
        row[0]
        ~~~^^^
    TypeError: 'NoneType' object is not subscriptable

- id: bug-python-after-warnings
  case: null
  kind: bug
  line: ValueError
  stderr: |
    Matplotlib created a temporary cache directory at /tmp/matplotlib-z83xg_ek because there was an issue with resolving the home directory; it is highly recommended to set the MPLCONFIGDIR environment variable to a writable directory, in particular to speed up the import of Matplotlib and to better support multiprocessing.
    Traceback (most recent call last):
      File "/var/lib/condor/execute/dir_4711/analyse.py", line 1, in <module>
        float("n/a")
    ValueError: could not convert string to float: 'n/a'

- id: bug-r-subscript
  case: null
  kind: bug
  line: subscript out of bounds
  stderr: |
    Error in x[[3]] : subscript out of bounds
    Execution halted

- id: bug-r-object
  case: null
  kind: bug
  line: object 'fit' not found
  stderr: |
    Error in summary(fit) : object 'fit' not found
    Execution halted

- id: bug-perl-zero
  case: null
  kind: bug
  line: Illegal division by zero
  stderr: |
    Illegal division by zero at -e line 1.

- id: bug-java-null
  case: null
  kind: bug
  line: NullPointerException
  stderr: |
    Exception in thread "main" java.lang.NullPointerException: Cannot invoke "String.length()" because "<local1>" is null
    	at A.main(A.java:1)

- id: bug-cpp-range
  case: null
  kind: bug
  line: out_of_range
  stderr: |
    terminate called after throwing an instance of 'std::out_of_range'
      what():  vector::_M_range_check: __n (which is 2) >= this->size() (which is 0)

- id: bug-fortran-bounds
  case: null
  kind: bug
  line: above upper bound
  stderr: |
    At line 4 of file a.f90
    Fortran runtime error: Index '4' of dimension 1 of array 'x' above upper bound of 3

- id: bug-julia-bounds
  case: null
  kind: bug
  line: BoundsError
  stderr: |
    ERROR: BoundsError: attempt to access 2-element Vector{Int64} at index [3]
    Stacktrace:
     [1] throw_boundserror(A::Vector{Int64}, I::Tuple{Int64})
       @ Base ./essentials.jl:15
     [2] getindex(A::Vector{Int64}, i::Int64)
       @ Base ./essentials.jl:919
     [3] top-level scope
       @ none:1
     [4] eval(m::Module, e::Any)
       @ Core ./boot.jl:489
     [5] exec_options(opts::Base.JLOptions)
       @ Base ./client.jl:283
     [6] _start()
       @ Base ./client.jl:550

- id: job-shell-syntax-error-1
  case: job-shell-syntax-error
  values: {}
  stderr: |
    a.sh: line 2: syntax error near unexpected token `fi'
    a.sh: line 2: `fi'

- id: healthy-perl-locale
  case: null
  kind: healthy
  stderr: |
    perl: warning: Setting locale failed.
    perl: warning: Please check that your locale settings:
    	LANGUAGE = (unset),
    	LC_ALL = "en_GB.UTF-8",
    	LANG = (unset)
        are supported and installed on your system.
    perl: warning: Falling back to the standard locale ("C").

- id: healthy-bash-locale
  case: null
  kind: healthy
  stderr: |
    ./job.sh: line 3: warning: setlocale: LC_ALL: cannot change locale (en_GB.UTF-8): No such file or directory

- id: healthy-matplotlib-cache
  case: null
  kind: healthy
  stderr: |
    Matplotlib created a temporary cache directory at /tmp/matplotlib-z83xg_ek because there was an issue with resolving the home directory; it is highly recommended to set the MPLCONFIGDIR environment variable to a writable directory, in particular to speed up the import of Matplotlib and to better support multiprocessing.

- id: healthy-numpy-warning
  case: null
  kind: healthy
  stderr: |
    /var/lib/condor/execute/dir_4711/analyse.py:2: RuntimeWarning: divide by zero encountered in divide
      n.ones(3)/0
    /opt/env/lib/python3.11/site-packages/numpy/_core/fromnumeric.py:3824: RuntimeWarning: Mean of empty slice
      return _methods._mean(a, axis=axis, dtype=dtype,
    /opt/env/lib/python3.11/site-packages/numpy/_core/_methods.py:142: RuntimeWarning: invalid value encountered in scalar divide
      ret = ret.dtype.type(ret / rcount)

- id: healthy-r-startup
  case: null
  kind: healthy
  stderr: |
    Loading required package: stats4
    Warning message:
    NAs introduced by coercion

- id: healthy-tensorflow-no-gpu
  case: null
  kind: healthy
  stderr: |
    2026-03-04 10:15:02.114: W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file: No such file or directory
    2026-03-04 10:15:03.020: E tensorflow/stream_executor/cuda/cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected

- id: healthy-torch-no-gpu
  case: null
  kind: healthy
  stderr: |
    /opt/env/lib/python3.11/site-packages/torch/cuda/__init__.py:52: UserWarning: CUDA initialization: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver
      return torch._C._cuda_getDeviceCount() > 0

- id: healthy-torch-old-driver
  case: null
  kind: healthy
  stderr: |
    /opt/env/lib/python3.11/site-packages/torch/cuda/__init__.py:52: UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).
      return torch._C._cuda_getDeviceCount() > 0

- id: healthy-unknown-uid
  case: null
  kind: healthy
  stderr: |
    whoami: cannot find name for user ID 54321

- id: healthy-shell-trace
  case: null
  kind: healthy
  stderr: |
    + export HOME=/var/lib/condor/execute/dir_4711
    + HOME=/var/lib/condor/execute/dir_4711
    + mkdir -p results
    + command -v conda
    + echo 'no errors found'

- id: healthy-tar-notice
  case: null
  kind: healthy
  stderr: |
    tar: Removing leading `/' from member names

- id: job-python-package-hidden-by-own-file
  case: job-python-package-version-wrong
  values:
    module: plotlib
  stderr: |
    Traceback (most recent call last):
      File "/srv/scratch/fit.py", line 2, in <module>
        import plotlib.pyplot
    ModuleNotFoundError: No module named 'plotlib.pyplot'; 'plotlib' is not a package

- id: job-conda-environment-missing-micromamba
  case: job-conda-environment-missing
  stderr: |
    critical libmamba Cannot activate, prefix does not exist at: '/home/ada/.local/share/mamba/envs/fit'

- id: job-output-folder-missing-mv
  case: job-output-folder-missing
  values:
    path: out/a
  stderr: |
    mv: cannot move 'a' to 'out/a': No such file or directory

- id: job-input-corrupt-root-basket
  case: job-input-corrupt
  stderr: |
    Warning in <TClass::Init>: no dictionary for class Hit is available
    R__unzip: error -3 in inflate (zlib)

- id: job-output-folder-missing-root
  case: job-output-folder-missing
  values:
    path: out/hist.root
  stderr: |
    SysError in <TFile::TFile>: file out/hist.root can not be opened (No such file or directory)

- id: job-shared-library-missing-java
  case: job-shared-library-missing
  values:
    library: libfit.so.2
  stderr: |
    Exception in thread "main" java.lang.UnsatisfiedLinkError: /srv/libjfit.so: libfit.so.2: cannot open shared object file: No such file or directory

- id: job-network-unavailable-ssh
  case: job-network-unavailable
  stderr: |
    ssh: connect to host store.example.org port 22: No route to host

- id: job-kernel-too-old
  case: job-kernel-too-old
  stderr: |
    FATAL: kernel too old
    ./job.sh: line 4:  4711 Aborted                 ./fit

- id: job-conda-cannot-solve
  case: job-conda-cannot-solve
  stderr: |
    error    libmamba Could not solve for environment specs
        The following package could not be installed
        └─ zlib =99 * does not exist (perhaps a typo or a missing channel).
    critical libmamba Could not solve for environment specs

- id: job-arithmetic-error
  case: job-arithmetic-error
  stderr: |
    job.sh: line 1: 28564 Floating point exception./fit

- id: bug-after-notices-that-read-like-faults
  case: null
  kind: bug
  line: 'too few points'
  stderr: |
    /opt/env/torchvision/io/image.py:13: UserWarning: Failed to load image Python extension: 'libjpeg.so.9: cannot open shared object file: No such file or directory'
    Note: The following floating-point exceptions are signalling: IEEE_UNDERFLOW_FLAG
    fit: too few points, cannot go on
