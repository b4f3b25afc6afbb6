"""OpenSpiel's Ultimate tic-tac-toe is an independent implementation of the standard rules."""

import random

import pyspiel

from ninefold import Ultimate


def test_random_games_go_in_step() -> None:
    rng, game, winners = random.Random(0), pyspiel.load_game("ultimate_tic_tac_toe"), set()
    for _ in range(300):
        position, state = Ultimate("standard"), game.new_initial_state()
        while not state.is_terminal():
            assert position.turn == "XO"[state.current_player()]
            moves = position.legal_moves()
            move = rng.choice(moves)
            # OpenSpiel makes two actions of a free move: the board, and then the square.
            if position.target is None:
                assert state.legal_actions() == list(dict.fromkeys(it.board for it in moves))
                state.apply_action(move.board)
            assert state.legal_actions() == [it.square for it in moves if it.board == move.board]
            state.apply_action(move.square)
            position = position.play(move)
        assert position.is_game_over()
        assert state.returns() == {"X": [1, -1], "O": [-1, 1], None: [0, 0]}[position.winner]
        winners.add(position.winner)
    assert winners == {"X", "O", None}
