"""Reading every input: bytes to text, text to messages and ads, and those to jobs and tokens."""
