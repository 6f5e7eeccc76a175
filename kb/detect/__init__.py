"""Three ways to make a finding: signatures, conditions and probes."""
