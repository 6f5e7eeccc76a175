"""Says in pytest's summary what it leaves out."""

import pytest

pytest.skip("lab scenarios are replayed here, not run on a live pool: `make lab` does that", allow_module_level=True)
