"""What admiral does with its units in a Movement Step."""
