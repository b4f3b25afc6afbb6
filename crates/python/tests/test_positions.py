import copy
import pickle
from xml.etree import ElementTree

import pytest
from playouts import STARTS, random_game, random_positions

import ninefold
from ninefold import Five, IllegalMoveError, Move, ParseError, Position, Ultimate


def perft(position: Position, depth: int) -> int:
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.play(m), depth - 1) for m in moves)


def test_move_counts_are_the_known_ones() -> None:
    assert perft(Ultimate("standard"), 4) == 55_080
    assert perft(Five(), 3) == 25 * 24 * 23


def test_playing_leaves_the_position_as_it_was() -> None:
    start = Ultimate()
    after = start.play("40")
    assert (start.rules, start.turn, start.target, start.mark("40")) == (
        "original",
        "X",
        None,
        None,
    )
    assert (after.turn, after.target, after.mark("40")) == ("O", 0, "X")
    assert after == start.play(Move("40"))
    with pytest.raises(AttributeError):
        after.turn = "X"  # type: ignore[misc]


def test_positions_are_equal_only_with_the_same_rules() -> None:
    assert len({*STARTS, Ultimate(), Five()}) == len(STARTS)


def test_every_position_survives_text_repr_and_pickle() -> None:
    for position in random_positions(10):
        assert isinstance(position, Ultimate | Five)
        copies = [
            position.parse(position.text()),
            eval(repr(position), vars(ninefold)),
            pickle.loads(pickle.dumps(position)),
            copy.deepcopy(position),
        ]
        assert all(it == position and hash(it) == hash(position) for it in copies)


def test_every_move_survives_text_repr_and_pickle() -> None:
    for game in (Ultimate, Five):
        for action, move in enumerate(game.MOVES):
            assert (move.action, move.row, move.column) == (action, *divmod(action, game.SIZE))
            assert Move(str(move), move.game) == move == eval(repr(move))
            assert pickle.loads(pickle.dumps(move)) == move
    assert len({*Ultimate.MOVES, *Five.MOVES}) == 81 + 25


def test_a_move_of_ultimate_names_its_board_and_square() -> None:
    move = Move("3 5", notation="codingame")
    assert (str(move), move.board, move.square, move.row, move.column) == ("42", 4, 2, 3, 5)
    assert Move("13", "five").board is None


def test_other_notations_are_read_and_written() -> None:
    position = Ultimate.parse("33 32 25", "standard")
    assert Ultimate.parse("https://uttt.ai/init?actions=x30o29x23") == position
    assert Ultimate.parse("4 0, 3 2, 1 8", "standard", notation="codingame") == position
    assert Ultimate.parse(position.text("uttt.ai")) == position
    assert Ultimate.parse(position.text(), "codingame").rules == "codingame"
    with pytest.raises(ValueError, match="cannot hold"):
        Five().text("uttt.ai")


def test_a_finished_game_has_a_winner_and_no_moves() -> None:
    end = Five.parse("1 6 2 7 3 8 4")
    assert (end.is_game_over(), end.winner, end.legal_moves()) == (True, "X", [])
    assert not end.is_legal("9")


@pytest.mark.parametrize(
    ("position", "move", "kind", "message"),
    [
        (Ultimate().play("44"), "44", "square_taken", "square 4 of board 4 is taken"),
        (Ultimate().play("44"), "00", "wrong_board", "the only valid board is 4"),
        (Ultimate.parse("01 10 02 20 00", "standard"), "05", "board_closed", "already won"),
        (Five.parse("1 6 2 7 3 8 4"), "9", "game_over", "the game is over"),
    ],
)
def test_an_illegal_move_names_its_cause(
    position: Position, move: str, kind: str, message: str
) -> None:
    with pytest.raises(IllegalMoveError, match=message) as raised:
        position.play(move)
    assert pickle.loads(pickle.dumps(raised.value)).kind == kind


def test_a_parse_error_names_its_place() -> None:
    with pytest.raises(ParseError, match="square 13 is taken") as raised:
        Five.parse("13 7\n13")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.kind, error.line, error.ply) == ("illegal_move", 2, 3)


def test_a_number_or_another_games_move_is_refused() -> None:
    with pytest.raises(TypeError, match=r"MOVES\[action\]"):
        Ultimate().play(44)  # type: ignore[arg-type]
    with pytest.raises(ValueError, match="a move of five, not of ultimate"):
        Ultimate().play(Five.MOVES[0])


def test_deals_follow_their_seed_and_fair_ones_are_drawn() -> None:
    deals = [Five.deal(seed, marks=6) for seed in range(8)]
    assert deals[3] == Five.deal(3, marks=6)
    assert len(set(deals)) == 8
    assert {len(deal.legal_moves()) for deal in deals} == {19}
    assert {it.result for it in ninefold.solve_many(deals)} == {"draw"}
    raw = (Five.deal(seed, marks=6, fair=False) for seed in range(8))
    assert {it.result for it in ninefold.solve_many(raw)} != {"draw"}


def test_positions_print_as_boards() -> None:
    assert str(Five.parse("1 7")).splitlines() == [
        "X . . . .",
        ". O . . .",
        *[". . . . ."] * 3,
        "X to move",
    ]
    assert str(Ultimate.parse("01 10 02 20 00", "standard")).splitlines() == [
        "X X X | O . . | O . .",
        *[". . . | . . . | . . ."] * 2,
        "------+-------+------",
        ". . . | . . . | . . .     X . .",
        *[". . . | . . . | . . .     . . ."] * 2,
        "------+-------+------",
        *[". . . | . . . | . . ."] * 3,
        "O to move anywhere (standard rules)",
    ]


@pytest.mark.parametrize("start", STARTS)
def test_the_picture_labels_the_legal_moves(start: Position) -> None:
    for position in random_game(start, 0).positions[::7]:
        picture = ElementTree.fromstring(position._repr_svg_())
        *labels, status = (text.text for text in picture.findall("{*}text"))
        assert set(labels) == set(map(str, position.legal_moves()))
        assert status == str(position).splitlines()[-1]
