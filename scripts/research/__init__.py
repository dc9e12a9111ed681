"""Code that only the benchmarks, the reproductions and rebuilding the shipped model use."""
