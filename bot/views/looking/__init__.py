"""The wording of what people look at: lists, history, settings and help."""
