"""The `condor-kb` command."""
