"""What admiral buys under the Standard rules, and for which of its plans."""
