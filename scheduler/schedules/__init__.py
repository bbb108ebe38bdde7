"""Making and changing schedules, and working out their starts."""
