"""What the page does between presses, in tasks short enough for it to stay alive."""
