"""Step 3: which pieces are the schedule, and which words are the lead-in and the task."""
