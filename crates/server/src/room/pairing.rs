//! Who plays whom in the next round.

use std::collections::HashMap;

use ninefold_wire::MemberId;

/// The opponent of whoever has a bye. No member has this id.
pub const BYE: MemberId = 0;

/// How many pairs the Swiss search tries before it allows one more repeat.
const SEARCH_STEPS: u32 = 20_000;

/// How often each two players have met.
pub struct Meetings(HashMap<[MemberId; 2], usize>);

impl Meetings {
    fn of(&self, a: MemberId, b: MemberId) -> usize {
        self.0.get(&[a.min(b), a.max(b)]).copied().unwrap_or(0)
    }
}

impl FromIterator<[MemberId; 2]> for Meetings {
    fn from_iter<I: IntoIterator<Item = [MemberId; 2]>>(pairs: I) -> Meetings {
        let mut counts = HashMap::new();
        for [a, b] in pairs {
            *counts.entry([a.min(b), a.max(b)]).or_default() += 1;
        }
        Meetings(counts)
    }
}

pub fn have_all_met(players: &[MemberId], meetings: &Meetings) -> bool {
    players.iter().all(|&a| players.iter().all(|&b| a == b || meetings.of(a, b) > 0))
}

/// Pairs each player with the next in rank whom they have not met, as in the Monrad system. The bye
/// goes to the last player who has had none. Only where that fails does anything happen twice.
pub fn swiss(ranked: &[MemberId], meetings: &Meetings) -> Vec<[MemberId; 2]> {
    let byes: Vec<_> = match ranked.len() % 2 {
        0 => vec![None],
        _ => ranked.iter().rev().copied().map(Some).collect(),
    };
    let attempt = |repeats| {
        let mut steps = SEARCH_STEPS;
        let may_meet = |a, b| meetings.of(a, b) <= repeats;
        byes.iter().filter(|bye| bye.is_none_or(|id| may_meet(id, BYE))).find_map(|&bye| {
            let rest: Vec<_> = ranked.iter().copied().filter(|&id| Some(id) != bye).collect();
            pair_off(&rest, &may_meet, &mut steps)
        })
    };
    (0..).find_map(attempt).expect("with enough repeats any two may meet")
}

/// Pairs all of `players` by backtracking.
fn pair_off(
    players: &[MemberId],
    may_meet: &impl Fn(MemberId, MemberId) -> bool,
    steps: &mut u32,
) -> Option<Vec<[MemberId; 2]>> {
    let Some((&first, others)) = players.split_first() else { return Some(Vec::new()) };
    for (index, &second) in others.iter().enumerate().filter(|&(_, &id)| may_meet(first, id)) {
        *steps = steps.checked_sub(1)?;
        let rest = [&others[..index], &others[index + 1..]].concat();
        if let Some(mut pairs) = pair_off(&rest, may_meet, steps) {
            pairs.insert(0, [first, second]);
            return Some(pairs);
        }
    }
    None
}

/// X and O of each game: the round of the circle method that has the most games still to be played.
/// When people have come or gone, that leaves some over, who are then paired among themselves.
pub fn round_robin(players: &[MemberId], meetings: &Meetings) -> Vec<[MemberId; 2]> {
    let count = players.len();
    let is_new = |&(a, b): &(usize, usize)| b < count && meetings.of(players[a], players[b]) == 0;
    // An odd number stand on a circle. Two of them meet in the round that is the sum of their places,
    // and one who would so meet themselves has the bye, or meets the player in the middle.
    let circle = count - 1 + count % 2;
    let round = |round: usize| -> Vec<_> {
        let opponent =
            |a| Some((round + circle - a) % circle).filter(|&b| b != a).unwrap_or(circle);
        (0..circle).map(|a| (a, opponent(a))).filter(|&(a, b)| a < b).filter(is_new).collect()
    };
    let mut pairs = (0..circle).rev().map(round).max_by_key(Vec::len).unwrap_or_default();
    for (a, b) in (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))).filter(is_new) {
        if pairs.iter().all(|&(c, d)| ![c, d].contains(&a) && ![c, d].contains(&b)) {
            pairs.push((a, b));
        }
    }
    // This gives everyone X against every second opponent.
    let sides = |(a, b): (usize, usize)| if (a + b) % 2 == 1 { [a, b] } else { [b, a] };
    pairs.into_iter().map(|pair| sides(pair).map(|index| players[index])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pairs of a round, with the byes.
    fn whole(players: &[MemberId], mut pairs: Vec<[MemberId; 2]>) -> Vec<[MemberId; 2]> {
        let mut seated = pairs.concat();
        pairs.extend(players.iter().filter(|id| !seated.contains(id)).map(|&id| [id, BYE]));
        seated.sort_unstable();
        assert!(seated.windows(2).all(|two| two[0] != two[1]), "someone plays twice");
        pairs
    }

    fn meetings(played: &[[MemberId; 2]]) -> Meetings {
        played.iter().copied().collect()
    }

    #[test]
    fn a_round_robin_takes_the_fewest_rounds_and_shares_out_the_sides() {
        for count in (2..=13).chain([60]) {
            let (players, mut played) = (Vec::from_iter(1..=count), Vec::new());
            for _ in 0..count - 1 + count % 2 {
                played.extend(round_robin(&players, &meetings(&played)));
            }
            assert!(have_all_met(&players, &meetings(&played)), "{count}");
            assert_eq!(played.len() as u32, count * (count - 1) / 2);
            for id in players {
                let times = |side: usize| played.iter().filter(|pair| pair[side] == id).count();
                assert!(times(0).abs_diff(times(1)) <= 1);
            }
        }
    }

    #[test]
    fn a_late_joiner_meets_everyone_once() {
        for count in 3..=12 {
            let (mut players, mut played) = (Vec::from_iter(1..=count), Vec::new());
            for round in 0..2 * count + 2 {
                players.extend((round == 2).then_some(99));
                played.extend(whole(&players, round_robin(&players, &meetings(&played))));
            }
            played.retain(|pair| pair[1] != BYE);
            assert!(have_all_met(&players, &meetings(&played)));
            assert_eq!(played.len() as u32, count * (count + 1) / 2);
        }
    }

    #[test]
    fn swiss_repeats_no_game_or_bye_early_and_never_runs_out() {
        for count in (2..=13).chain([59, 60]) {
            let (mut players, mut played) = (Vec::from_iter(1..=count), Vec::new());
            for round in 1..=15 {
                players.rotate_left(round as usize * 7 % count as usize);
                let before = meetings(&played);
                let pairs = whole(&players, swiss(&players, &before));
                assert_eq!(pairs.len() as u32, count.div_ceil(2));
                let is_early = round <= (count / 2).min(9);
                assert!(!is_early || pairs.iter().all(|&[a, b]| before.of(a, b) == 0), "{count}");
                played.extend(pairs);
            }
        }
    }
}
