"""How runs end, wait for each other, and are stopped."""
