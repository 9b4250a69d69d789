"""The paths under which the first release offered its services. They import for ever.

The project itself never uses this module: each service lives in its feature's folder.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

#: Where each module of `games.services` is now, below `games`.
MODULES = {
    "access": "play.services.access",
    "accounts": "accounts.services.accounts",
    "attempts": "challenges.services.attempts",
    "boards": "play.services.boards",
    "challenges": "challenges.services.challenges",
    "contributions": "solo.services.contributions",
    "daily": "daily.services",
    "dealing": "rooms.services.round_flow",
    "draws": "play.services.selection",
    "errors": "common.errors",
    "games": "play.services.moves",
    "limits": "common.limits",
    "names": "common.names",
    "narration": "play.services.narration",
    "players": "common.players",
    "privacy": "accounts.services.privacy",
    "referee": "rooms.services.referee",
    "reports": "reports.services",
    "results": "rooms.services.standings",
    "retention": "accounts.services.retention",
    "room_moves": "rooms.services.moves",
    "rooms": "rooms.services.seating",
    "rounds": "rooms.services.host_commands",
    "setup": "common.setup",
    "shared_board": "rooms.formats.team",
    "solo": "solo.services.starting",
    "stats": "play.services.stats",
}

#: The names that did not go with their module, or were changed.
NAMES = {
    "access": {
        "Place": "rooms.services.places.Place",
        "own_challenge": "challenges.services.challenges.own_challenge",
        "place_in": "rooms.services.places.place_in",
    },
    "accounts": {
        "history_of": "accounts.services.history.history_of",
        "keep_history": "accounts.services.history.keep_history",
    },
    "attempts": {
        "MAX_SPELLINGS": "play.services.spelling.MAX_SPELLINGS",
        "game_to_spell": "play.services.spelling.game_to_spell",
        "spell": "play.services.spelling.spell",
    },
    "dealing": {
        "WRITING_TURNS": "rooms.formats.setter.WRITING_TURNS",
        "hand_the_pen": "rooms.formats.setter.ask_setter",
        "new_game": "rooms.formats.boards.new_game",
        "pass_the_pen": "rooms.formats.setter.ask_next_setter",
    },
    "games": {"look": "play.services.moves.game_to_show"},
    "narration": {
        "adaptation": "play.services.descriptions.adaptation",
        "kind_of_game": "play.services.descriptions.kind_of_game",
        "summary": "play.services.descriptions.summary",
    },
    "referee": {
        "AWAY_AFTER": "rooms.services.presence.AWAY_AFTER",
        "HOST_AWAY_AFTER": "rooms.services.presence.HOST_AWAY_AFTER",
        "PULSE": "rooms.services.presence.PULSE",
        "look": "rooms.services.referee.current_place",
        "note_watching": "rooms.services.presence.note_watching",
    },
    "results": {"end_round": "rooms.services.round_flow.end_round"},
    "room_moves": {
        "MOST_MISSES": "rooms.formats.screen.MOST_MISSES",
        "one_more_miss": "rooms.services.host_commands.one_more_miss",
        "undo": "rooms.services.host_commands.undo",
    },
    "rounds": {
        "WRITTEN": "rooms.formats.puzzles.WRITTEN",
        "set_secret": "rooms.services.moves.set_secret",
    },
    "shared_board": {"advance": "rooms.services.round_flow.advance_play"},
}


class ReleasedPaths(MetaPathFinder, Loader):
    """Makes `import games.services.rooms` give the module that has taken its place."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, old = name.rpartition(".")
        return ModuleSpec(name, self) if package == __name__ and old in MODULES else None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.rpartition(".")[2]
        new = import_module(f"games.{MODULES[old]}")
        if old not in NAMES:
            sys.modules[module.__name__] = new
            return
        vars(module).update({name: value for name, value in vars(new).items() if name[0] != "_"})
        for name, path in NAMES[old].items():
            home, _, new_name = path.rpartition(".")
            setattr(module, name, getattr(import_module(f"games.{home}"), new_name))


__path__: list[str] = []  # Only a package has submodules.
sys.meta_path.append(ReleasedPaths())
