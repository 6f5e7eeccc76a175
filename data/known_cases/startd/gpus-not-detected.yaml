id: gpus-not-detected
title: HTCondor's GPU discovery finds no GPUs on the machine
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  HTCondor's GPU tools could not start the GPU libraries. The driver is not installed, was updated without a reboot, was
  not ready when HTCondor started, or the devices are not passed into the container. The machine then advertises no CUDA
  GPUs, which is expected if it has none from NVIDIA. If only `nvmlInit()` fails, or only the usage monitor ("failed,
  aborting"), it may still advertise whole GPUs, but without MIG instances or usage figures.
fix:
  - 'If `nvidia-smi` fails on a machine with NVIDIA GPUs, repair the driver or reboot, which kills running jobs.'
  - >-
    Run `$(condor_config_val LIBEXEC)/condor_gpu_discovery -properties -diagnostic` as the condor user, and check that
    the configuration has `use FEATURE : GPUs`.
  - >-
    Run `condor_restart -startd`, which evicts running jobs: GPUs are detected only at start-up. It worked if the
    message stops and `condor_status -af Machine TotalGPUs` shows them.
signatures:
  - 'Unable to load a CUDA library'
  - 'enumerateCUDADevices: cuDeviceGetCount failed'
  - 'nvmlInit() failed with error'
  - 'nvmlInit() failed, aborting'
  - 'cuInit(0) failed, aborting'
  - 'No such file or directory: Cant open library: libcudart.so'
relayed_signatures:
  - 'Error: cuInit returned ...'
  - 'Failed to enumerate GPU devices'
explains:
  - slot-types-exceed-machine
  - cron-job-failed
sources:
  - title: 'HTCondor v25.13.2, condor_gpu_discovery.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/gpu/condor_gpu_discovery.cpp
  - title: 'HTCondor v25.13.2, cuda_device_enumeration.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/gpu/cuda_device_enumeration.cpp
  - title: 'HTCondor v25.13.2, condor_gpu_utilization.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/gpu/condor_gpu_utilization.cpp
  - title: 'HTCondor V8_8_17, condor_gpu_discovery.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_tools/condor_gpu_discovery.cpp
  - title: 'HTCondor v25.13.2, startd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/startd.rst
