"""What a page tells a player besides the rules: what options lead to, and which need no asking."""
