//! The opening explorer: what came of the engine's games against itself, and under the original
//! rules the tree of the forced win. `docs/openings.md` says how the games are played.

mod counts;
mod opening_move;
mod text;

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::symmetry::{Image, Symmetry};
use super::{Rules, Ultimate, UltimateMove, forced_win};
use crate::game::{Game, History, Outcome, Score, Side};
use crate::games::Grid;
pub use counts::GameCounts;
use opening_move::Knowledge;
pub use opening_move::OpeningMove;
pub use text::OpeningsError;

/// A table of games under one rule set, each as its opening and its outcome. It looks positions up,
/// so rotations, reflections and transpositions are merged. It reads and prints as its file.
///
/// Under [`Rules::Original`] it answers from the tree of X's forced win instead.
///
/// ```
/// use ninefold::{Openings, Rules, Ultimate};
///
/// let first_moves = Openings::built_in(Rules::Standard).moves(&Ultimate::new(Rules::Standard));
/// assert_eq!(first_moves.len(), 15);
/// for row in first_moves {
///     let counts = row.counts().unwrap();
///     println!("{} scores {:.2} ± {:.2}", row.mv(), counts.score(), counts.margin());
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings {
    rules: Rules,
    nodes: u64,
    /// In the order of their moves, so those that begin alike stand together. Each opening is the
    /// least of its images, and none begins with another.
    games: Vec<PlayedOut>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct PlayedOut {
    opening: Vec<UltimateMove>,
    outcome: Outcome,
}

impl Openings {
    /// The longest opening that a table holds.
    pub const MAX_PLIES: usize = 23;

    /// An empty table, for games that search this many nodes a move after their openings.
    pub fn new(rules: Rules, nodes: u64) -> Openings {
        Openings { rules, nodes, games: Vec::new() }
    }

    /// The table that comes with the library. It is read when it is first used.
    pub fn built_in(rules: Rules) -> &'static Openings {
        static TABLES: [LazyLock<Openings>; 3] = [
            LazyLock::new(|| read(Rules::Original)),
            LazyLock::new(|| read(Rules::Standard)),
            LazyLock::new(|| read(Rules::CodinGame)),
        ];
        fn read(rules: Rules) -> Openings {
            let parse = |file: &str| file.parse().expect("the built-in table fits this version");
            Openings::built_in_file(rules).map_or(Openings::new(rules, 0), parse)
        }
        &TABLES[rules as usize]
    }

    /// That table's file. [`Rules::Original`] needs none.
    pub fn built_in_file(rules: Rules) -> Option<&'static str> {
        match rules {
            Rules::Original => None,
            Rules::Standard => Some(include_str!("../../../../openings/standard.txt")),
            Rules::CodinGame => Some(include_str!("../../../../openings/codingame.txt")),
        }
    }

    /// The rules of its games.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The nodes that were searched for each move after an opening.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each game's opening and outcome.
    pub fn games(&self) -> impl ExactSizeIterator<Item = (&[UltimateMove], Outcome)> {
        self.games.iter().map(|game| (&game.opening[..], game.outcome))
    }

    /// The known moves from `position`, the most played first. There are none past the table, or
    /// under other rules than its own.
    ///
    /// In the tree of the forced win, they are X's moves that keep to it and all of O's. There the
    /// fastest win and the slowest loss come first.
    pub fn moves(&self, position: &Ultimate) -> Vec<OpeningMove> {
        if self.rules == Rules::Original && !self.knows(position) {
            return Vec::new();
        }
        let row = |moves: Vec<UltimateMove>| {
            let after = position.play_unchecked(moves[0]);
            Some(OpeningMove { moves, after, knowledge: self.knowledge(&after)? })
        };
        let mut rows: Vec<_> = position.distinct_moves().into_iter().filter_map(row).collect();
        let tally = |it: GameCounts| (it.games(), 2 * it.wins + it.draws);
        rows.sort_by_key(|row| Reverse((row.counts().map(tally), row.forced())));
        rows
    }

    /// The index of the move with which `game` left the known lines. `None` if it has not left
    /// them, or did not start on them.
    pub fn departure(&self, game: &History<Ultimate>) -> Option<usize> {
        game.positions().iter().position(|position| !self.knows(position))?.checked_sub(1)
    }

    /// Whether a game with this opening would repeat none of the table's, by symmetry or by
    /// transposition either. It is false of an opening that is illegal, empty or too long, or that
    /// ends the game.
    pub fn is_new(&self, opening: &[UltimateMove]) -> bool {
        let mut position = Ultimate::new(self.rules);
        let mut has_games = true;
        for (ply, &mv) in (1..=Openings::MAX_PLIES + 1).zip(opening) {
            let Ok(after) = position.play(mv) else { return false };
            position = after;
            let reaching = self.reaching(&position);
            // A game whose opening ends here went on by best play, which these moves may be.
            if reaching.iter().any(|games| games[0].opening.len() == ply) {
                return false;
            }
            has_games = !reaching.is_empty();
        }
        !has_games && opening.len() <= Openings::MAX_PLIES && position.outcome().is_none()
    }

    /// Adds a game if its opening [is new](Openings::is_new), and says whether it did.
    pub fn add(&mut self, opening: &[UltimateMove], outcome: Outcome) -> bool {
        let image = |it: &Symmetry| opening.iter().map(|&mv| it.of_move(mv)).collect::<Vec<_>>();
        let opening = Symmetry::ALL.iter().map(image).min().unwrap_or_default();
        match self.games.binary_search_by(|game| game.opening.cmp(&opening)) {
            Err(index) if self.is_new(&opening) => {
                self.games.insert(index, PlayedOut { opening, outcome });
                true
            }
            _ => false,
        }
    }

    /// Adds the games of `other` that are new.
    ///
    /// # Errors
    ///
    /// If they were played under other rules, or with another number of nodes.
    pub fn merge(&mut self, other: &Openings) -> Result<(), OpeningsError> {
        if self.rules != other.rules {
            return Err(OpeningsError::Rules(other.rules, self.rules));
        }
        if self.nodes != other.nodes {
            return Err(OpeningsError::Nodes(other.nodes, self.nodes));
        }
        other.games().for_each(|(opening, outcome)| _ = self.add(opening, outcome));
        Ok(())
    }

    fn knows(&self, position: &Ultimate) -> bool {
        match position.rules() {
            rules if rules != self.rules => false,
            Rules::Original => {
                position.occupied() == 0 || forced_win::plies_left(position).is_some()
            }
            _ => !self.reaching(position).is_empty(),
        }
    }

    /// What is known of a move that leads to `after`.
    fn knowledge(&self, after: &Ultimate) -> Option<Knowledge> {
        let side = after.side_to_move().other();
        if self.rules == Rules::Original {
            let win = Score::win_in(forced_win::plies_left(after)? + 1);
            let win = if after.outcome().is_some() { win } else { Score::inexact(win.value()) };
            return Some(Knowledge::Forced(if side == Side::X { win } else { win.flipped() }));
        }
        let mut counts = GameCounts::default();
        self.reaching(after).into_iter().flatten().for_each(|game| counts.add(game.outcome, side));
        (counts.games() > 0).then_some(Knowledge::Played(counts))
    }

    /// The games whose openings reach an image of `position`: a run of them for each order of moves.
    fn reaching(&self, position: &Ultimate) -> Vec<&[PlayedOut]> {
        let (mut found, plies) = (Vec::new(), position.occupied());
        if position.rules() != self.rules || plies > Openings::MAX_PLIES || self.games.is_empty() {
            return found;
        }
        let images = Symmetry::ALL.map(|symmetry| symmetry.of_position(position));
        let start = Ultimate::new(self.rules);
        for (index, image) in images.iter().enumerate() {
            if !images[..index].contains(image) {
                follow(&self.games, &start, image, plies, &mut found);
            }
        }
        found
    }
}

/// Finds those of `games`, which all begin by reaching `position`, that go on to `goal`. That has
/// `plies` marks.
fn follow<'a>(
    games: &'a [PlayedOut],
    position: &Ultimate,
    goal: &Image,
    plies: usize,
    found: &mut Vec<&'a [PlayedOut]>,
) {
    let ply = position.occupied();
    if ply == plies {
        return found.extend((position.target() == goal.target).then_some(games));
    }
    for mv in position.legal_moves().filter(|&mv| goal.has(position.side_to_move(), mv)) {
        let first = games.partition_point(|game| game.opening.get(ply) < Some(&mv));
        let end = games.partition_point(|game| game.opening.get(ply) <= Some(&mv));
        if first < end {
            follow(&games[first..end], &position.play_unchecked(mv), goal, plies, found);
        }
    }
}
