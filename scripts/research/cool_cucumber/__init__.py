"""The experiments of the Cool Cucumber paper (Nguyen et al., 2017)."""
