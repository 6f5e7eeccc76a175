"""The first stages of every log: bytes to text, text to messages, messages to tokens."""
