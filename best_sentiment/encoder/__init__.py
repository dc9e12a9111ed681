"""The encoder at prediction time: its specification, tokenizer and runtime."""
