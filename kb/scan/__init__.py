"""Whole logs and listings of held jobs, reduced to one group per fault.

paths -> bytes -> chunks -> sightings -> ledger -> counted faults -> report
     sources   chunks    records,     ledger    fold              report
                         listings, ads

A chunk is read without regard to any other, so chunks can go to other cores. A ledger is folded only at the end, so
ledgers from other machines can be added up first.
"""
