"""A real, throw-away HTCondor pool on which cases and their fixes are proven. See docs/lab.md."""
