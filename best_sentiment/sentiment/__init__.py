"""From annotated sentences to sentiments: candidates, features, the two SVMs, cues and PSL."""
