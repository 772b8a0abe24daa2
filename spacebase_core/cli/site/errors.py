"""The error that building or serving the site reports to the user."""


class SiteError(Exception):
    """Its message is one line that names the cause and, where there is one, the remedy."""
