"""The experiment of Deng and Wiebe (2015) on MPQA 3.0. Nothing else in the package imports it."""
