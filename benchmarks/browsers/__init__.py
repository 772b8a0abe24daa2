"""Plays the site in WebKit and in Firefox, on Linux. docs/reliability.md says what to install."""
