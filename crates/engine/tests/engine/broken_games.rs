//! `check_game` catches each kind of broken game.

use ninefold::{Game, IllegalMove, Outcome, Score, Side, check_game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    None,
    MovesAfterTheEnd,
    NoMoves,
    MoveTwice,
    IndexTooLarge,
    IndexShared,
    PlayDiffers,
    Repeats,
    TooLong,
    KeyWithoutSide,
    KeyOfOtherMoves,
    KeyOfOtherScore,
    CanonicalKey,
    BoundsTooHigh,
    BoundsTooLow,
    BoundsCrossed,
    BoundsEstimated,
    BoundsFarFromTheEnd,
    MoverWinsSooner,
    OpponentWinsSooner,
    NoCandidates,
    IllegalCandidate,
    SlowCandidate,
    PliesLeft,
}

/// Take one to three stones. Most faults show in one position only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Nim {
    stones: u32,
    mover: Side,
    fault: Fault,
}

impl Game for Nim {
    type Move = u32;
    const MOVE_COUNT: usize = 10;

    fn move_index(take: u32) -> usize {
        (take % 20) as usize
    }

    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stones == 0).then_some(Outcome::Win(self.mover.other()))
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = u32> + use<> {
        match (self.fault, self.stones) {
            (Fault::MovesAfterTheEnd, 0) | (Fault::TooLong, 1..) => vec![1],
            (Fault::NoMoves, 7) => vec![],
            (Fault::MoveTwice, 7) => vec![1, 2, 1],
            (Fault::IndexTooLarge, 11) => vec![1, 10],
            (Fault::IndexShared, 22) => vec![1, 21],
            (Fault::Repeats, 7) => vec![0, 1],
            (Fault::BoundsFarFromTheEnd, 200) => vec![200, 1, 2, 3],
            (_, stones) => (1..=stones.min(3)).collect(),
        }
        .into_iter()
    }

    fn play_unchecked(&self, take: u32) -> Nim {
        Nim { stones: self.stones - take, mover: self.mover.other(), ..*self }
    }

    fn play(&self, take: u32) -> Result<Nim, IllegalMove> {
        let differs = (self.fault, self.stones) == (Fault::PlayDiffers, 7);
        Ok(self.play_unchecked(if differs { 1 } else { take }))
    }

    fn key(&self) -> u64 {
        let (stones, mover) = match (self.fault, self.stones) {
            (Fault::KeyWithoutSide, stones) => (stones, Side::X),
            (Fault::KeyOfOtherMoves, 2) => (3, self.mover),
            (Fault::KeyOfOtherScore, 8) => (7, self.mover),
            (_, stones) => (stones, self.mover),
        };
        u64::from(stones) << 1 | mover as u64
    }

    /// Five stones and nine are both won, but not equally fast.
    fn canonical_key(&self) -> u64 {
        if (self.fault, self.stones) == (Fault::CanonicalKey, 9) { 5 } else { self.stones.into() }
    }

    fn bounds(&self) -> (Score, Score) {
        match (self.fault, self.stones) {
            (Fault::BoundsTooHigh, 8) => (Score::loss_in(6), Score::win_in(1)),
            (Fault::BoundsTooLow, 7) => (Score::loss_in(1), Score::win_in(5)),
            (Fault::BoundsCrossed, 7) => (Score::win_in(1), Score::loss_in(1)),
            (Fault::BoundsEstimated, 7) => (Score::from_estimate(50), Score::win_in(1)),
            (Fault::BoundsFarFromTheEnd, 200) => (Score::loss_in(1), Score::DRAW),
            _ => (Score::loss_in(1), Score::win_in(1)),
        }
    }

    fn soonest_win(&self, side: Side) -> u32 {
        match (self.fault, self.stones, side == self.mover) {
            (Fault::MoverWinsSooner, 7, true) => 4,
            (Fault::OpponentWinsSooner, 8, false) => 5,
            _ => self.stones.div_ceil(3).min(3),
        }
    }

    fn candidates(&self) -> impl Iterator<Item = u32> + use<> {
        match (self.fault, self.stones) {
            (Fault::NoCandidates, 7) => vec![],
            (Fault::IllegalCandidate, 7) => vec![3, 4],
            (Fault::SlowCandidate, 7) => vec![1, 2],
            _ => self.legal_moves().collect(),
        }
        .into_iter()
    }

    fn max_plies_left(&self) -> u32 {
        self.stones - u32::from((self.fault, self.stones) == (Fault::PliesLeft, 7))
    }
}

fn nim(stones: u32, fault: Fault) -> Nim {
    Nim { stones, mover: Side::X, fault }
}

#[test]
fn a_sound_game_passes_with_any_number_of_positions() {
    for (stones, positions) in [(0, 100), (24, 0), (24, 10), (24, usize::MAX), (255, 20_000)] {
        assert_eq!(check_game(&nim(stones, Fault::None), positions), Ok(()));
    }
}

#[test]
fn each_fault_is_named_with_its_position() {
    for (fault, method, stones, words) in [
        (Fault::MovesAfterTheEnd, "legal_moves", 0..=0, "after the game's end"),
        (Fault::NoMoves, "legal_moves", 7..=7, "no move"),
        (Fault::MoveTwice, "legal_moves", 7..=7, "1 twice"),
        (Fault::IndexTooLarge, "move_index", 11..=11, "not below `MOVE_COUNT`"),
        (Fault::IndexShared, "move_index", 22..=22, "both 1 and 21"),
        (Fault::PlayDiffers, "play", 7..=7, "`play_unchecked`"),
        (Fault::Repeats, "outcome", 7..=7, "repeat"),
        (Fault::KeyWithoutSide, "key", 1..=22, "the other side moves"),
        (Fault::KeyOfOtherMoves, "key", 2..=3, "other moves"),
        (Fault::KeyOfOtherScore, "key", 7..=8, "loss in 4"),
        (Fault::CanonicalKey, "canonical_key", 9..=9, "a win in 3 and not a win in 5"),
        (Fault::BoundsTooHigh, "bounds", 8..=8, "the score is a loss in 4"),
        (Fault::BoundsTooLow, "bounds", 7..=7, "the score is a win in 3"),
        (Fault::BoundsCrossed, "bounds", 7..=7, "(win in 1, loss in 1)"),
        (Fault::BoundsEstimated, "bounds", 7..=7, "an estimate"),
        (Fault::MoverWinsSooner, "soonest_win", 7..=7, "wins within 3"),
        (Fault::OpponentWinsSooner, "soonest_win", 8..=8, "wins within 4"),
        (Fault::NoCandidates, "candidates", 7..=7, "as good as 3"),
        (Fault::IllegalCandidate, "candidates", 7..=7, "4, which is not legal"),
        (Fault::SlowCandidate, "candidates", 7..=7, "as good as 3"),
        (Fault::PliesLeft, "max_plies_left", 7..=7, "is 6, but the game can last 7"),
    ] {
        let broken = check_game(&nim(24, fault), 10_000).expect_err(&format!("{fault:?}"));
        let (text, position) = (broken.to_string(), broken.position());
        assert_eq!(broken.method(), method, "{text}");
        assert!(stones.contains(&position.stones), "{text}");
        assert!(
            [method, words, &format!("{position:?}")].iter().all(|p| text.contains(p)),
            "{text}"
        );
    }
}

#[test]
fn a_game_may_last_255_plies_and_no_more() {
    assert_eq!(check_game(&nim(255, Fault::TooLong), 10_000), Ok(()));
    let broken = check_game(&nim(256, Fault::TooLong), 10_000).unwrap_err();
    assert!(broken.method() == "outcome" && broken.to_string().contains("255 plies"), "{broken}");
}

#[test]
fn a_fault_is_found_where_brute_force_cannot_reach_the_end() {
    let broken = check_game(&nim(200, Fault::BoundsFarFromTheEnd), 0).unwrap_err();
    assert_eq!((broken.method(), broken.position().stones), ("bounds", 200));
}
