"""The Slack front end. Nothing outside this package imports Slack's libraries."""
