"""What people say around an order: their reasons, and what they take back."""
