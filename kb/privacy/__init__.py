"""Keep secrets and names out of what is shown, stored and shared. Apply a policy before cutting or masking a text."""

from kb.privacy.named_secrets import REMOVED
from kb.privacy.policies import ANSWERS, BUNDLES, SHARING, STORAGE, Policy, Removal

__all__ = ["ANSWERS", "BUNDLES", "REMOVED", "SHARING", "STORAGE", "Policy", "Removal"]
