import pytest

pytest.register_assert_rewrite("tests.upgrade.checks", "tests.upgrade.thing")
