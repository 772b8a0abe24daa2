"""Charged abilities: when one may be used, and a step for each effect that needs no roll."""
