"""The views of Space Base."""
