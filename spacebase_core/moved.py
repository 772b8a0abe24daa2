"""Keeps the import paths of earlier releases working, for programs and for pickles."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each of these modules stood one folder higher.
FILED_UNDER = {
    "table.files": "envelope save_format loading text_files",
    "spacebase.turn": "setup light_speed rolling allocation shipyard miners ending",
    "spacebase.payout": "rewards gains routes odds",
    "spacebase.saving": "snapshots position",
    "spacebase.words": "story",
    "interspace.advice": "queries",
    "interspace.model": "state units factions resources ratings planets dice",
    "interspace.turn": "setup colonization consent scoring",
    "interspace.secrets": "hidden views",
    "interspace.saving": "snapshots position soundness",
    "interspace.vocabulary": "events values",
    "interspace.words": "story",
    "interspace.advanced.agents": "doom madness marauders plague pursuit trader wanderers",
    "interspace.advanced.breakthroughs": "battle_tech draft grid modular nova salvage sensors travel_tech",
    "interspace.advanced.decks": "artifacts colonies encounters objectives parasites rebels strays",
    "interspace.bots.economy": "growth wishes trade",
    "interspace.bots.fleet": "orders campaign defence scouting settling shipping stations",
}
MOVED = {
    f"{folder.rpartition('.')[0]}.{name}": f"{folder}.{name}"
    for folder, names in FILED_UNDER.items()
    for name in names.split()
} | {
    "spacebase.abilities": "spacebase.effects",
    "spacebase.abilities.using": "spacebase.turn.abilities",
    **{
        f"spacebase.abilities.{name}": f"spacebase.effects.{name}"
        for name in ("acquiring", "charging", "rearranging", "striking")
    },
    "spacebase.bots.outlook": "spacebase.bots.weighing",
    "spacebase.bots.board": "spacebase.payout.board",
    "spacebase.events": "spacebase.vocabulary.events",
    "spacebase.review": "spacebase.advice.figures",
    "interspace.advice.review": "interspace.advice.figures",
    "interspace.bots.outlook": "interspace.bots.survey",
    **{
        f"interspace.map.{name}": f"interspace.movement.{name}"
        for name in ("exploring", "joining", "support")
    },
    "interspace.points": "interspace.hooks",
}


class _Forwarder:
    """An import finder and loader that hands out the module at its new path."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, inner = name.partition(".")
        return ModuleSpec(name, self) if package == __package__ and inner in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        inner = module.__name__.partition(".")[2]
        sys.modules[module.__name__] = import_module(f"{__package__}.{MOVED[inner]}")


sys.meta_path.append(_Forwarder())
