id: memory-limit-exceeded
advice: Our nodes offer at most 64 GB a job. For more, write to help@example.org.
