"""InterSpace, by Greg Turner: exploration and conquest on a map that grows as it is played."""
