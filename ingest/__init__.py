"""Mail and archives to threads, and threads to draft cases."""
