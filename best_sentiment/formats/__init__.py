"""Reading and writing files. Nothing here knows of a model."""
