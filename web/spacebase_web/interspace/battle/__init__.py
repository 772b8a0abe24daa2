"""A battle on stage, beat by beat, and the report on it afterwards."""
