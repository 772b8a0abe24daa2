"""The views of InterSpace."""
