"""The links that Slack makes of what people type and paste."""
