"""What the tests and the benchmarks both use. It imports neither of them."""
