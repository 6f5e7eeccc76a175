"""From messages and candidates to findings and a diagnosis."""
