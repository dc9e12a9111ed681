"""Words, sentences, quotations, authors and language: what needs no model."""
