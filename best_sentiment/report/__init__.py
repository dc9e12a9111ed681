"""Results for people to read: terminal tables, charts and the web page."""
