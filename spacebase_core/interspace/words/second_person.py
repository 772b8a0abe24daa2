"""The story is told in the third person. A player called "You" needs it in the second."""

import re

YOU = "You"
_IRREGULAR = {"has": "have", "is": "are", "launches": "launch", "founds": "establish"}


def addressed(sentence: str) -> str:
    """'You loses a scout' becomes 'You lose a scout', and "You's planets" 'Your planets'."""
    if sentence == f"{YOU} to act":
        return "Your turn"
    if sentence.startswith(f"{YOU} "):
        sentence = re.sub(r"(?<=^You )(counter )?\w+s\b", lambda verb: _plain(verb[0]), sentence)
        sentence = re.sub(r"(?<= and )(loads|is)\b", lambda verb: _plain(verb[0]), sentence)
        sentence = sentence.replace("their support", "your support").replace("with them", "with you")
    sentence = re.sub(r"(unit of|transport of|region and) You's", r"\1 yours", sentence)
    return re.sub(r"(?<=.)\bYou(r?)\b", r"you\1", sentence.replace("You's", "Your"))


def _plain(verb: str) -> str:
    return _IRREGULAR.get(verb, verb.removesuffix("s"))
