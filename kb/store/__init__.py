"""The SQLite database of added cases, advice, history and drafts."""
