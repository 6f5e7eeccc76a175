"""What waits for staff: drafts from mail, gaps that no case answers, and feedback."""
