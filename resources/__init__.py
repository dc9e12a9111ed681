"""Data that is installed with the package: lexicons, rules, the sample corpus and the model."""
