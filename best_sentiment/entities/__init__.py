"""Which mentions are one entity, what it is called, and who speaks."""
