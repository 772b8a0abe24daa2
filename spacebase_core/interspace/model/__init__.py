"""What is on the table: the state, units, planets, resources and dice."""
