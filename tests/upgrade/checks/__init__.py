"""Each function here carries on the thing that record.py made under the function's name."""
