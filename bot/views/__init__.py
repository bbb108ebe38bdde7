"""All wording. Pure functions from results and notices to messages."""
