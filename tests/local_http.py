"""Requests to a server that a test has started."""

import urllib.request


def get(url):
    """Goes past any proxy that the machine has set, which could not reach this server."""
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30)
