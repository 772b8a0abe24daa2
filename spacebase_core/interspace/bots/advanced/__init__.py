"""What captain knows of the Advanced rules. With no card in play, none of it changes a choice."""
