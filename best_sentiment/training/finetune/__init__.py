"""Training the encoder. Only this package imports torch."""
