"""How many presses a turn of InterSpace takes."""
