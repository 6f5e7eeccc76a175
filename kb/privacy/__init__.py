"""Keep secrets and names out of what is shown, stored and shared. Apply a policy before cutting or masking a text."""

from kb.privacy.policies import ANSWERS, SHARING, STORAGE, Policy, Removal
from kb.privacy.secrets import REMOVED

__all__ = ["ANSWERS", "REMOVED", "SHARING", "STORAGE", "Policy", "Removal"]
