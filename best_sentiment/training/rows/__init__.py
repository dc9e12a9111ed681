"""Learning from a table of labelled rows, scoring a model on one, and picking rows to label."""
