"""Slack's formats for content: mrkdwn text, Block Kit and the values of forms."""
