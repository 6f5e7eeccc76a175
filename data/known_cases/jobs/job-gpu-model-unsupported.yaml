id: job-gpu-model-unsupported
title: 'The program was not built for the GPU that the job got'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  GPU code is compiled for certain compute capabilities, and none of them fits this GPU.
fix:
  - >-
    Find what the build supports; for PyTorch, print `torch.cuda.get_arch_list()` in a GPU job (`sm_86` is 8.6).
    Compiled extensions may support fewer. Set `gpus_minimum_capability` and `gpus_maximum_capability` (HTCondor 23.5
    and later) to that range.
  - "Or install a build that covers the pool's GPUs."
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'no kernel image is available for execution on the device'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in the CUDA 12.9 runtime'
  - title: 'OSPool guides, gpu-jobs.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/specific_resources/gpu-jobs.md
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
