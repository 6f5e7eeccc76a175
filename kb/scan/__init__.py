"""Whole logs and listings of jobs, reduced to one group per fault.

paths -> bytes -> chunks -> occurrences -> tally -> counts -> report
     files     chunks    reader,       tally   counting   report
                         cache

The engine reads each kind of message once (`cache`) and folds each course of events once (`counting`). A chunk is
read without regard to any other, so chunks can go to other cores. A tally is folded only at the end, so the tallies of
several machines can be added up first.
"""
