"""The people in a workspace, and what a test can have them do."""
