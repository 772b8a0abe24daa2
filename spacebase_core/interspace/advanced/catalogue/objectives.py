"""The alien objectives. Each also gives 1 VP for each industrial level held."""

from .card import CardInfo

CARDS = {
    "builders": CardInfo(
        "Builders",
        "Each industrial level you hold is worth 2 VP.",
        "{who} [scores|score] {n} more VP for industry, as the Builders.",
    ),
    "conquerors": CardInfo(
        "Conquerors",
        "Taking a planet you have never held scores its industry plus its tech. Your assault boats cost 4"
        " and count as tech 3. Industry is worth 1 VP a level.",
        "{who} [scores|score] {n} VP for conquests, as the Conquerors.",
    ),
    "parasites": CardInfo(
        "Parasites",
        "Each infested planet scores 5 VP, whoever holds it. Your first planets are infested. Colony"
        " ships from an infested planet infest what they settle, and you may spend one to infest an"
        " inhabited planet. Industry is worth 1 VP a level.",
        "{who} [scores|score] {n} VP for infested planets, as the Parasites.",
    ),
    "researchers": CardInfo(
        "Researchers",
        "Score 7 VP for each of these that has a station of yours in it: black hole, dust cloud, nebula,"
        " neutron star, pulsar, wormhole. Industry is worth 1 VP a level.",
        "{who} [scores|score] {n} VP for research stations, as the Researchers.",
    ),
    "royalists": CardInfo(
        "Royalists",
        "Your home world may buy VP two at a time, for 2 IOUs, then 4, then 6 and so on. Each VP uses up"
        " one of its purchases. Industry is worth 1 VP a level.",
        "{who} [scores|score] {n} VP for royal gifts, as the Royalists.",
    ),
    "techies": CardInfo(
        "Techies",
        "Each civilization level is worth 4 VP. Industry is worth 1 VP a level.",
        "{who} [scores|score] {n} VP for civilization, as the Techies.",
    ),
    "warriors": CardInfo(
        "Warriors",
        "Score 1 VP for each warship you lose to enemy fire in your own Contact Step. Industry is worth 1"
        " VP a level.",
        "{who} [scores|score] {n} VP for fallen warships, as the Warriors.",
    ),
    "xenophobes": CardInfo(
        "Xenophobes",
        "Score for what you destroy or capture: warship 1, scout 2, station 4, colony ship 8, and 1 for"
        " each industrial level bombarded away. Industry is worth 1 VP a level.",
        "{who} [scores|score] {n} VP for destruction, as the Xenophobes.",
    ),
}
