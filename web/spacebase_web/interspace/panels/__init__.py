"""What lies beside and over the map."""
