"""Probabilistic Soft Logic, and the inference of implied sentiment with it.

``rules``, ``grounding``, ``solver`` and ``weights`` know nothing of sentiment.
"""
