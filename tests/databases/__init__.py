"""The databases that tests run on, and what stands between them and Whenbot."""
