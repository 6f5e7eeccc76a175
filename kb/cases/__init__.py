"""Making a case from a log, and checking cases."""
