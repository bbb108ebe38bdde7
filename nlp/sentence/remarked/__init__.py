"""The time words in a request's remarks: what they add to the schedule, and what is left of them in the task."""
