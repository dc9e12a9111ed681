"""Fitting the classifier. Only this package imports scikit-learn."""
