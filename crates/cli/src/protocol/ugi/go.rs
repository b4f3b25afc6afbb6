//! The forms of `go`, and how a clock is spent.

use std::iter;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Game, Grid, Limits, MAX_MOVE_TIME, Reader, RootMoves};

use super::word::{number, quote};

/// The time for a `go` that names no limit for the side to move.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// `movetime` keeps back one part in this many, since runners give little grace for the pipe.
const RESERVE_PARTS: u32 = 20;
const MAX_RESERVE: Duration = Duration::from_millis(50);

/// What a `go` asks for. Of several limits, the first that is hit wins.
#[derive(Default)]
pub struct Go {
    /// Whether the move is held back until `stop`.
    pub infinite: bool,
    pub movetime: Option<Duration>,
    depth: Option<u64>,
    nodes: Option<u64>,
    /// X's, then O's.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    search_moves: Vec<String>,
}

impl Go {
    pub fn parse(words: &[&str]) -> Result<Go> {
        let (mut go, mut words) = (Go::default(), words.iter().copied().peekable());
        while let Some(name) = words.next() {
            let mut value = || words.next().unwrap_or_default();
            match name {
                "infinite" => go.infinite = true,
                "movetime" => go.movetime = Some(time(name, value())?),
                "depth" => go.depth = Some(number(name, value())?),
                "nodes" => go.nodes = Some(number(name, value())?),
                "p1time" => go.clocks[0] = Some(time(name, value())?),
                "p2time" => go.clocks[1] = Some(time(name, value())?),
                "p1inc" => go.increments[0] = time(name, value())?,
                "p2inc" => go.increments[1] = time(name, value())?,
                "movestogo" => go.moves_to_go = Some(number(name, value())?),
                "searchmoves" => {
                    let is_move = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
                    go.search_moves
                        .extend(iter::from_fn(|| words.next_if(is_move)).map(str::to_owned));
                    ensure!(!go.search_moves.is_empty(), "searchmoves needs at least one move");
                }
                _ => bail!("unknown limit {} after go", quote(name)),
            }
        }
        Ok(go)
    }

    /// The moves to choose among, which are legal in `position`.
    pub fn root_moves<G: Grid>(&self, position: &G) -> Result<RootMoves<G::Move>> {
        let read = |word: &String| {
            let mv = Reader::new().one_move::<G>(word)?;
            position.play(mv)?;
            anyhow::Ok(mv)
        };
        let moves = self
            .search_moves
            .iter()
            .map(|word| read(word).with_context(|| format!("cannot search {}", quote(word))));
        Ok(RootMoves::new().only(moves.collect::<Result<Vec<_>>>()?))
    }

    pub fn limits<G: Game>(&self, position: &G) -> Limits {
        let mut limits = Limits::new();
        if let Some(depth) = self.depth {
            limits = limits.depth(depth.try_into().unwrap_or(u32::MAX));
        }
        // With no limit at all, a level would take its own time.
        if let Some(nodes) = self.nodes.or(self.infinite.then_some(u64::MAX)) {
            limits = limits.nodes(nodes);
        }
        let side = position.side_to_move() as usize;
        if let Some(time) = self.time(side) {
            limits = limits.time(time);
        }
        if let Some(left) = self.clocks[side] {
            limits = limits.clock(left, self.increments[side], self.moves_to_go);
        }
        limits
    }

    /// The time for a move of the side with this index, apart from its clock.
    fn time(&self, side: usize) -> Option<Duration> {
        let given = self.movetime.map(|time| time - (time / RESERVE_PARTS).min(MAX_RESERVE));
        let is_limited =
            self.infinite || self.depth.or(self.nodes).is_some() || self.clocks[side].is_some();
        given.map(|time| time.min(MAX_MOVE_TIME)).or((!is_limited).then_some(DEFAULT_TIME))
    }
}

/// Milliseconds. A runner that is lenient about time sends a negative clock.
fn time(name: &str, word: &str) -> Result<Duration> {
    Ok(Duration::from_millis(number::<i64>(name, word)?.try_into().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time_for(line: &str) -> Option<Duration> {
        Go::parse(&line.split_whitespace().collect::<Vec<_>>()).unwrap().time(0)
    }

    #[test]
    fn movetime_keeps_a_small_reserve() {
        for (given, used) in [(100, 95), (1_000, 950), (60_000, 59_950)] {
            let time = time_for(&format!("movetime {given}"));
            assert_eq!(time, Some(Duration::from_millis(used)));
        }
    }

    #[test]
    fn only_a_go_without_limits_gets_the_default_time() {
        assert_eq!(time_for(""), Some(DEFAULT_TIME));
        assert_eq!(time_for("p2time 5"), Some(DEFAULT_TIME));
        assert_eq!(time_for("movetime 0"), Some(Duration::ZERO));
        assert_eq!(time_for("movetime 20 p1time 60000"), Some(Duration::from_millis(19)));
        for line in ["depth 0", "nodes 0", "infinite", "p1time 5"] {
            assert_eq!(time_for(line), None);
        }
    }
}
