"""The one client for language models, which agents and the reading of phrases share."""
