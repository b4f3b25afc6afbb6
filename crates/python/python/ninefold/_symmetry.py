"""The eight symmetries of an array."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ninefold._core import Five, Ultimate

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def symmetries(array: ArrayLike) -> NDArray[Any]:
    """The eight images of an array along a new first axis, in the order of `Position.symmetries`.

    It takes an array that starts with the rows and the columns of the grid, such as an observation,
    or one with a value for each action, such as a mask or a policy.
    """
    import numpy as np  # Here, so that a program that needs no array does not wait for it.

    values = np.asarray(array)
    for size in (Five.SIZE, Ultimate.SIZE):
        if values.shape == (size * size,) or values.shape[:2] == (size, size):
            grid = values.reshape(size, size, -1)
            images = [np.rot90(side, k) for side in (grid, np.fliplr(grid)) for k in range(4)]
            return np.stack(images).reshape(8, *values.shape)
    raise ValueError(
        f"expected the shape (25,), (81,), (5, 5, ...) or (9, 9, ...), not {values.shape}"
    )
