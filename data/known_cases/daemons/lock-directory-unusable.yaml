id: lock-directory-unusable
title: The LOCK directory is missing or not writable
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The master could not create its InstanceLock file, or a daemon a lock of its own, in the LOCK directory. Started as
  root, HTCondor creates that directory but not its parent, which can be missing, as in a container where /var/lock
  links to an absent /run/lock. Otherwise HTCondor's account may not write there, or the disk is full or read-only.
fix:
  - >-
    Run `ls -ld "$(condor_config_val LOCK)"`. For errno 28 free space there, and for errno 30 point `LOCK` at a writable
    disk. For errno 13, an InstanceLock already there must belong to the condor account too.
  - >-
    As root, create it with `install -d -o condor -g condor -m 755 <LOCK directory>`, but never run that on a shared
    directory such as /var/lock itself. If it says "File exists", a link in the path leads nowhere: create its target
    first. Have a tmpfiles.d entry or the container's start script do the same at boot. For a personal pool, set `LOCK`
    to a local directory of your own.
  - >-
    Start HTCondor if it is down (a system installation as root). It worked if the message does not return.
signatures:
  - 'Can''t create lock directory "/var/lock/condor"'
  - 'can''t safe_open_wrapper(...,O_WRONLY|O_CREAT|O_APPEND,S_IRUSR|S_IWUSR) - errno'
explains:
  - daemon-fatal-error
  - daemon-log-unwritable
sources:
  - title: 'HTCondor v25.13.2, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf.cpp
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
