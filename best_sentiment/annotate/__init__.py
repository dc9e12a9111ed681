"""Sentences, words, tags and vectors: what is known of a text before any pair is judged."""
