"""Tables of a user's own labels, and the sheet of rows for them to check."""
