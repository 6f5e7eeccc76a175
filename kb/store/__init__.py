"""The SQLite database of added cases, advice, history, drafts, tokens and usage."""
