"""The values of secret addresses: what a call or its absence sets off, and what a call carries."""
