"""The objective, colonization and encounter cards."""
