"""Proposals: how words become a draft, how one is corrected and stored, and what approving it does."""
