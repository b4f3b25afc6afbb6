"""The opening explorer."""

import pytest

from ninefold import Move, OpeningMove, Ultimate


@pytest.mark.parametrize("rules", ["standard", "codingame"])
def test_the_first_moves_cover_the_board_and_count_for_their_player(rules: str) -> None:
    start = Ultimate(rules)
    rows = start.openings()
    moves = [move for row in rows for move in (row.move, *row.same_as)]
    assert len(rows) == 15
    assert sorted(map(str, moves)) == [str(move) for move in start.legal_moves()]

    centre = next(row for row in rows if str(row.move) == "44")
    replies = start.play(centre.move).openings()
    assert sum(reply.losses or 0 for reply in replies) == centre.wins
    assert sum(reply.draws or 0 for reply in replies) == centre.draws
    assert 0 < replies[0].chance < 0.5 < centre.chance < 1


def test_the_forced_win_has_no_counts_and_nothing_lies_past_it() -> None:
    assert Ultimate().openings() == (OpeningMove(Move("44"), (), None, None, None, 1.0, 43),)
    assert Ultimate().play("40").openings() == ()
