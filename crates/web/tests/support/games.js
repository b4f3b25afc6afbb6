// Links to games that the tests share.

export const MOVES =
  `56 61 18 86 63 35 50 03 37 72 25 51 14 44 42 27 70 08 84 41 11 10 02 24 47 78 83 33
  34 48 85 57 73 30 04 40 06 67 77 76 64 36 66 62 21 16 60 54`.split(/\s+/);

/**
 * The fragment of a link to a game of Ultimate.
 * @param {string[]} moves
 */
export function ultimate(moves, fields = "rules=standard") {
  return `#game=ultimate&${fields}&moves=${moves.join("-")}&v=1`;
}

/** Ada, as O, has beaten `hard`, with blunders on both sides. */
export const FINISHED = ultimate(MOVES, "rules=standard&xplayer=hard&o=Ada");
/** The same game before her move 38. */
export const UNDER_WAY = ultimate(MOVES.slice(0, 37), "rules=standard&xplayer=hard&o=Ada");
/** X must play on board 4, which is won but has room. */
export const ON_A_WON_BOARD = ultimate("40 04 41 14 42 24".split(" "), "rules=original");
export const FIVE = "#game=five&start=5-5-5-3o1-3x1&moves=17-8-10-14&v=1";
