"""From an analysis to what a user reads: the verdict, the evidence, and the job's own values in each fix."""
