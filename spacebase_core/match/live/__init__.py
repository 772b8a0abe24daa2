"""Live play between devices: the host has the match, and each guest is sent its seat's view."""
