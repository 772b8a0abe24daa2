"""The screens that every game uses."""
