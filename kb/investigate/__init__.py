"""From a job id, a file or a folder to documents. Nothing else in `kb` runs a program or looks around the disk."""
