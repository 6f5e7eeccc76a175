"""The data that every stage shares. Nothing here reads, matches or stores."""
