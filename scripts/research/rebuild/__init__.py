"""Training the shipped model from the open corpora."""
