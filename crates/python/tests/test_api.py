"""The public names. This file may only grow: a name that goes breaks someone's program."""

import dataclasses

import ninefold

FUNCTIONS = "analyze_many parse_games rate read_games search_many solve_many symmetries write_games"
OTHERS = "LEVELS RULES Side __version__"
MEMBERS = {
    "Ai": "level choose",
    "Analysis": "position score lines depth nodes time best_move",
    "Engine": "search analyze solve clear",
    "Five": "parse deal",
    "IllegalMoveError": "",
    "LevelResult": "level elo wins draws losses games score",
    "Line": "moves score move",
    "Move": "game action row column board square symmetries",
    "Node": "move position comment signs children",
    "OpeningMove": "move same_as wins draws losses chance within",
    "ParseError": "",
    "ParseWarning": "",
    "Position": "game turn winner is_game_over legal_moves is_legal play mark text symmetries "
    "observation action_mask",
    "Rating": "score elo interval levels records",
    "Record": "parse moves positions id x o winner ending tags root link moves_in review",
    "Review": "moves chances accuracy deciding_moments is_forced_win",
    "ReviewedMove": "position played best judgement reason is_dictated",
    "Score": "chance result plies is_exact",
    "Solution": "position score best_move best_moves is_win_ruled_out nodes result",
    "Ultimate": "parse rules target boards openings",
}


def test_no_name_is_lost() -> None:
    assert {*FUNCTIONS.split(), *OTHERS.split(), *MEMBERS} <= set(ninefold.__all__)


def test_no_member_is_lost() -> None:
    for name, members in MEMBERS.items():
        kind = getattr(ninefold, name)
        fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
        assert set(members.split()) <= {*dir(kind), *(field.name for field in fields)}, name
