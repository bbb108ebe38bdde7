"""The values that the rest is made of. Nothing here touches the database or the network."""
