import numpy as np
import pytest
from playouts import STARTS, random_game, random_positions

from ninefold import Five, Position, Ultimate, symmetries


def test_the_planes_are_seen_by_the_mover() -> None:
    position = Ultimate.parse("01 10 02 20 00", "standard")
    planes = position.observation()
    assert (planes.shape, planes.dtype.name) == ((9, 9, 5), "int8")
    assert np.argwhere(planes[..., 0]).tolist() == [[0, 3], [0, 6]]
    assert np.argwhere(planes[..., 1]).tolist() == [[0, 0], [0, 1], [0, 2]]
    assert planes[..., 2].sum() == 81 - 9 - 2
    assert not planes[..., 3].any()
    assert planes[:3, :3, 4].sum() == planes[..., 4].sum() == 9
    assert np.array_equal(position.observation("X"), planes[..., [1, 0, 2, 4, 3]])
    assert Five().observation().shape == (5, 5, 3)


def test_each_array_is_the_callers_own() -> None:
    position = Five()
    position.action_mask()[:] = 0
    assert position.action_mask().all()


def test_the_mask_holds_the_legal_moves_and_lines_up_with_the_planes() -> None:
    for position in random_positions(3):
        mask = position.action_mask()
        assert {position.MOVES[a] for a in np.flatnonzero(mask)} == set(position.legal_moves())
        assert np.array_equal(mask, position.observation()[..., 2].ravel())


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", range(5))
def test_the_image_of_a_game_is_the_game_of_the_images(start: Position, seed: int) -> None:
    game = random_game(start, seed)
    images = start.symmetries()
    for move, after in zip(game.moves, game.positions[1:], strict=True):
        images = [it.play(image) for it, image in zip(images, move.symmetries(), strict=True)]
        assert images == after.symmetries()
    assert images[0] == game.positions[-1]
    assert len(set(images)) == 8


def test_arrays_turn_as_positions_do() -> None:
    for position in random_positions(1):
        images = position.symmetries()
        assert np.array_equal(symmetries(position.observation()), [p.observation() for p in images])
        assert np.array_equal(symmetries(position.action_mask()), [p.action_mask() for p in images])


def test_an_array_of_no_game_is_refused() -> None:
    with pytest.raises(ValueError, match=r"not \(5, 9, 9\)"):
        symmetries(np.zeros((5, 9, 9)))
