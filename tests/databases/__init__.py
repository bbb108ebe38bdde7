"""The databases that tests run on, and what stands between them and Whenbot."""

import os

# For a test that takes too long to run on both each time.
ONE_DATABASE = ["postgresql" if os.environ.get("ALL_ON_POSTGRESQL") else "sqlite"]
