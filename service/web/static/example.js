// A made-up event log, for a first try.

export const EXAMPLE = `000 (4711.000.000) 2026-03-02 09:14:07 Job submitted from host: <192.0.2.10:9618?alias=ap1.example.org>
...
040 (4711.000.000) 2026-03-02 09:15:31 Started transferring input files
\tTransferring to host: <192.0.2.57:9618?alias=node57.example.org>
...
040 (4711.000.000) 2026-03-02 09:15:33 Finished transferring input files
...
001 (4711.000.000) 2026-03-02 09:15:34 Job executing on host: <192.0.2.57:9618?alias=node57.example.org>
\tSlotName: slot1_3@node57.example.org
...
006 (4711.000.000) 2026-03-02 09:20:42 Image size of job updated: 1750000
\t1709  -  MemoryUsage of job (MB)
\t1749212  -  ResidentSetSize of job (KB)
...
004 (4711.000.000) 2026-03-02 09:23:18 Job was evicted.
\t(0) CPU times
\t0  -  Run Bytes Sent By Job
\t48213  -  Run Bytes Received By Job
...
012 (4711.000.000) 2026-03-02 09:23:18 Job was held.
\tError from slot1_3@node57.example.org: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 2031 megabytes.  Consider resubmitting with a higher request_memory.
\tCode 34 Subcode 102
...
`;
