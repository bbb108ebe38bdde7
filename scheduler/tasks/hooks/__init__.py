"""What calls to a secret address carry, and what their absence means."""
