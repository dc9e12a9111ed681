"""The markup in plain text, posts and pages: HTML, Markdown, and the conventions of forums."""
