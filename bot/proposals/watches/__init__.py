"""A proposed watch: what its pages show now, and corrections to what it waits for."""
