"""Live play across small networks that are made for the purpose."""
