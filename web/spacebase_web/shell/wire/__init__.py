"""Carries text between two browsers over WebRTC. It knows nothing of games."""
