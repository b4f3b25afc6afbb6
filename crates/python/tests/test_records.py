import pickle
from pathlib import Path

import pytest
from playouts import STARTS, random_game

from ninefold import (
    Five,
    IllegalMoveError,
    ParseError,
    ParseWarning,
    Record,
    Ultimate,
    parse_games,
    read_games,
    write_games,
)

ANNOTATED = """[Ninefold "1"]
[Game "five"]
[Event "Club night"]
[X "Ada"]
[Result "O resigned"]

1. 13 {The centre} 1?! (1... 7 8) 2. 12
"""


def test_games_survive_a_file_a_link_and_a_pickle(tmp_path: Path) -> None:
    games = [random_game(start, 0) for start in STARTS]
    write_games(tmp_path / "games.txt", games)
    assert read_games(tmp_path / "games.txt") == games
    for game in games:
        assert Record.parse(game.link("https://example.org/")) == game
        assert pickle.loads(pickle.dumps(game)) == game
        assert (game.ending, game.winner) == ("played", game.positions[-1].winner)


def test_a_record_is_made_of_legal_moves_and_names() -> None:
    game = Record(Ultimate("standard"), ["44", "40"], x="Ada")
    assert (game.x, game.o, game.ending, game.winner) == ("Ada", "Human", None, None)
    assert game.positions[-1] == Ultimate.parse("44 40", "standard")
    assert game.moves_in("codingame") == "4 4, 3 3"
    with pytest.raises(IllegalMoveError, match="taken"):
        Record(Five(), ["1", "1"])
    with pytest.raises(TypeError, match="a list of moves"):
        Record(Five(), "13")
    with pytest.raises(ValueError, match="control character"):
        Record(Five(), x="two\nlines")


def test_comments_variations_and_tags_are_kept() -> None:
    game = pickle.loads(pickle.dumps(Record.parse(ANNOTATED)))
    assert (game.tags, game.ending, game.winner) == ({"Event": "Club night"}, "resigned", "X")
    (centre,) = game.root.children
    assert (game.root.move, str(centre.move), centre.comment) == (None, "13", "The centre")
    played, other = centre.children
    assert (played.signs, played.position) == (("?!",), game.positions[2])
    assert other.children[0].position == Five.parse("13 7 8")


def test_nothing_is_skipped_in_silence() -> None:
    with pytest.warns(ParseWarning, match="A friendly game"):
        assert len(Record.parse("A friendly game\n44 40").moves) == 2
    assert len(parse_games(ANNOTATED * 2)) == 2
    with pytest.raises(ValueError, match="holds 2 games"):
        Record.parse(ANNOTATED * 2)


def test_errors_of_files_are_pythons_own(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="missing"):
        read_games(tmp_path / "missing.txt")
    with pytest.raises(OSError, match="directory"):
        write_games(tmp_path, [Record(Five())])
    with pytest.raises(ParseError) as raised:
        Record.parse('[Ninefold "99"]\n[Game "five"]')
    assert raised.value.kind == "newer_version"


def test_a_review_finds_the_blunder() -> None:
    game = Record(Five.parse("xxx../ooo../...../...../....."), ["25", "9"])
    seen: list[tuple[int, int]] = []
    review = game.review(progress=lambda done, total: seen.append((done, total)))
    blunder, win = review.moves
    assert (blunder.position, blunder.played.move) == (game.positions[0], game.moves[0])
    assert (blunder.judgement, str(blunder.best.move), win.judgement) == ("blunder", "4", None)
    assert (blunder.reason, blunder.reason_kind) == ("misses a win in 1", "misses-win")
    assert (review.chances, review.deciding_moments) == ((1, 0, 0), (0,))
    assert review.accuracy["O"] == 1
    assert seen == [(0, 2), (1, 2), (2, 2)]


def test_a_review_does_not_judge_dictated_moves() -> None:
    game = Record(Five.parse("xxx../oo.../o..../...../....."), ["25", "24"])
    review = Record.parse(str(game).replace("\n", '\n[Dictated "1"]\n', 1)).review()
    judged = [(move.is_dictated, move.judgement, bool(move.reason)) for move in review.moves]
    assert judged == [(True, None, False), (False, "blunder", True)]
    assert (review.accuracy["X"], review.deciding_moments) == (None, (1,))


def test_a_game_keeps_its_id() -> None:
    game = Record(Five(), ["13"], id="00c0ffee00c0ffee")
    copies = [Record.parse(str(game)), Record.parse(game.link("https://example.org/"))]
    assert {copy.id for copy in [*copies, pickle.loads(pickle.dumps(game))]} == {game.id}
    assert (game.id, Record(Five()).id) == ("00c0ffee00c0ffee", None)
    with pytest.raises(ValueError, match="16 hexadecimal digits"):
        Record(Five(), id="mine")


def test_a_game_can_be_lost_on_time() -> None:
    game = Record.parse('[Ninefold "1"]\n[Game "five"]\n[Result "O lost on time"]\n13')
    assert (game.ending, game.winner) == ("out_of_time", "X")


def test_an_exception_in_progress_ends_a_review() -> None:
    with pytest.raises(ZeroDivisionError):
        random_game(Ultimate(), 0).review(progress=lambda done, _total: 1 / (done - 1))
