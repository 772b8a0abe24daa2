"""The daily deal, the rating and the records, on the page."""
