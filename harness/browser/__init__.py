"""Serving the built site, and driving it in Chromium."""
