"""The one way from fields to a definition, for sentences, forms, flags and imports."""
