"""Play by turn links: the whole game travels from device to device in a link."""
