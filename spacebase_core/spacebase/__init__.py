"""Space Base, by John D. Clair, with its expansion Command Station."""
