"""Readers of the corpora and lexicons that only research code uses."""
