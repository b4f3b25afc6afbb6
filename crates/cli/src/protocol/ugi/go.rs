//! The forms of `go`, and how a clock is spent.

use std::iter;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Ai, Game, Grid, Limits, MAX_MOVE_TIME, Reader, RootMoves};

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
        if let Some(time) = self.time(position) {
            limits = limits.time(time);
        }
        limits
    }

    fn time<G: Game>(&self, position: &G) -> Option<Duration> {
        let movetime = self.movetime.map(|time| time - (time / RESERVE_PARTS).min(MAX_RESERVE));
        let given = movetime.into_iter().chain(self.share_of_clock(position)).min();
        let is_limited = self.infinite || self.depth.is_some() || self.nodes.is_some();
        given.map(|time| time.min(MAX_MOVE_TIME)).or((!is_limited).then_some(DEFAULT_TIME))
    }

    fn share_of_clock<G: Game>(&self, position: &G) -> Option<Duration> {
        let side = position.side_to_move() as usize;
        let (left, increment) = (self.clocks[side]?, self.increments[side]);
        Some(Ai::time_for_move(position, left, increment, self.moves_to_go))
    }
}

/// Milliseconds. A runner that is lenient about time sends a negative clock.
fn time(name: &str, word: &str) -> Result<Duration> {
    Ok(Duration::from_millis(number::<i64>(name, word)?.try_into().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use ninefold::{Rules, Ultimate};

    use super::*;

    fn time_for(line: &str, position: &Ultimate) -> Option<Duration> {
        Go::parse(&line.split_whitespace().collect::<Vec<_>>()).unwrap().time(position)
    }

    #[test]
    fn a_move_takes_a_share_of_the_movers_own_clock() {
        let x_to_move = Ultimate::new(Rules::Standard);
        let o_to_move = x_to_move.play("40".parse().unwrap()).unwrap();
        let line = "p1time 60000 p2time 40 p1inc 0 p2inc 5000";
        assert!((1..10).contains(&time_for(line, &x_to_move).unwrap().as_secs()));
        assert_eq!(time_for(line, &o_to_move), Some(Duration::ZERO));
    }

    #[test]
    fn no_clock_is_overdrawn() {
        let start = Ultimate::new(Rules::Standard);
        for clock in [-5, 0, 1, 50, 51, 100, 1_000, 1_000_000_000, i64::MAX] {
            for rest in ["", "p1inc 9223372036854775807", "movestogo 0", "movestogo 1"] {
                let time = time_for(&format!("p1time {clock} {rest}"), &start).unwrap();
                assert!(time <= Duration::from_millis(clock.max(0) as u64) / 2, "{clock} {rest}");
                assert!(time <= MAX_MOVE_TIME);
            }
        }
    }

    #[test]
    fn movetime_keeps_a_small_reserve() {
        let start = Ultimate::new(Rules::Standard);
        for (given, used) in [(100, 95), (1_000, 950), (60_000, 59_950)] {
            let time = time_for(&format!("movetime {given}"), &start);
            assert_eq!(time, Some(Duration::from_millis(used)));
        }
    }

    #[test]
    fn only_a_go_without_limits_gets_the_default_time() {
        let start = Ultimate::new(Rules::Standard);
        assert_eq!(time_for("", &start), Some(DEFAULT_TIME));
        assert_eq!(time_for("p2time 5", &start), Some(DEFAULT_TIME));
        assert_eq!(time_for("movetime 0", &start), Some(Duration::ZERO));
        assert_eq!(time_for("movetime 20 p1time 60000", &start), Some(Duration::from_millis(19)));
        for line in ["depth 0", "nodes 0", "infinite"] {
            assert_eq!(time_for(line, &start), None);
        }
    }
}
