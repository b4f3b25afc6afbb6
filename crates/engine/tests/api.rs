//! The library's names that the manual shows, signature by signature. A change that needs a line
//! here to be edited or removed breaks someone's program, so it needs a step in the changelog.
//!
//! The manual's whole programs run as documentation tests, so this has what its text and tables name.

#![expect(clippy::type_complexity, reason = "spelling the types out is the point")]

use std::time::Duration;

use ninefold::*;

/// A game, an evaluator and a player from outside, with only the required items.
#[derive(Clone, Debug, PartialEq, Eq)]
struct OneMove(Side);

impl Game for OneMove {
    type Move = u8;
    const MOVE_COUNT: usize = 1;

    fn move_index(_: u8) -> usize {
        0
    }

    fn side_to_move(&self) -> Side {
        self.0
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0 == Side::O).then_some(Outcome::Win(Side::X))
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        0..u8::from(self.0 == Side::X)
    }

    fn play_unchecked(&self, _: u8) -> OneMove {
        OneMove(self.0.other())
    }

    fn key(&self) -> u64 {
        self.0 as u64
    }
}

struct Outsider;

impl Evaluator<OneMove> for Outsider {
    type State = ();

    fn init(&self, _: &OneMove) {}

    fn evaluate(&self, (): &(), _: &OneMove) -> i32 {
        0
    }
}

impl Player<OneMove> for Outsider {
    fn next_move(&mut self, _: &Turn<'_, OneMove>) -> Reply<u8> {
        Reply::Move(0)
    }
}

#[test]
fn the_required_items_are_enough() {
    let boxed: Box<dyn Player<OneMove>> = Box::new(Outsider);
    let ai = Ai::new(Engine::new(Outsider), Limits::new());
    let mut game = Match::new(OneMove(Side::X), Seat::new(boxed), Seat::new(ai));
    assert_eq!(game.step(None, Duration::ZERO), Ok(Step::Moved(Side::X, 0)));
    assert_eq!(game.ending(), Some(Ending::Played(Outcome::Win(Side::X))));
}

/// These are never called. That they compile shows that no bound has become stricter either.
#[expect(dead_code, reason = "checked by compiling")]
mod signatures {
    use super::*;

    fn game<G: Game>(position: G) {
        let _: fn(&G, G::Move) -> Result<G, IllegalMove> = G::play;
        let _: fn(&IllegalMove) -> IllegalMoveKind = IllegalMove::kind;
        let _: fn(&G) -> u64 = G::canonical_key;
        let _: fn(&G) -> (Score, Score) = G::bounds;
        let _: fn(&G, Side) -> u32 = G::soonest_win;
        let _: fn(&G) -> [i32; 2] = G::prospects;
        let _: fn(&G, G::Move) -> i32 = G::move_priority;
        let _: fn(&G) -> u32 = G::max_plies_left;
        let _: Box<dyn Iterator<Item = G::Move>> = Box::new(position.candidates());
    }

    fn scores(score: Score) {
        let _: (Option<GameResult>, Option<u32>, bool) =
            (score.result(), score.plies(), score.is_exact());
        let _: (Option<i32>, f64) = (score.estimate(), score.chance());
    }

    fn search<G: Game<Move = M>, M: Copy + Eq, E: Evaluator<G>>(evaluator: E, at: &G, mv: M) {
        let _: bool = E::SELECTIVE;
        let mut engine: Engine<G> = Engine::new(evaluator);
        let _: Result<(), SettingError> = engine.set_threads(2_usize);
        let limits = Limits::new().depth(1_u32).nodes(1_u64).time(Duration::ZERO);
        let limits = limits.clock(Duration::ZERO, Duration::ZERO, Some(1_u32));
        let limits: Limits = limits.stop_on(&StopHandle::new()).stop_when(|| false);
        let moves: RootMoves<M> = RootMoves::new().only([mv]).best(1_usize);
        let _: Option<Analysis<M>> = engine.analyze(at, &limits, |_: &Analysis<M>| {});
        let _: Result<Option<Analysis<M>>, IllegalMove> =
            engine.search_among(at, &moves, &limits, |_: &Analysis<M>| {});
        let found = engine.solve_for(at, Question::WinWithin(1), &limits, |_: &Solution<M>| {});
        let _: Option<Score> = found.known_score();
        let _: bool = found.stop_reason() == Some(StopReason::GameTooLong);
        let _: fn(&[u8]) -> Result<Network, WeightsError> = Network::from_bytes;
    }

    fn players<G: Game>(mut ai: Ai<G>, position: &G) {
        let _: Option<Analysis<G::Move>> = ai.choose(position, &Limits::new(), |_| {});
        let _: fn(Engine<G>, Level, u64) -> Ai<G> = Ai::with_engine;
        let _: fn(&mut Match<G>) -> bool = Match::undo;
        let _: fn(&mut Match<G>) = Match::stop_thinking;
        let _: fn(&mut Match<G>, Option<TimeControl>) = Match::set_clock;
        let _: fn(&mut Match<G>, Side, Act<G::Move>) -> Result<(), Refusal> = Match::apply;
    }

    fn reading<G: Grid>() {
        let _: fn(&Reader, &str) -> Result<Parsed<GameFile>, ParseError> = Reader::read;
        let _: fn(&Reader, &str) -> Result<G, ParseError> = Reader::position::<G>;
        let _: fn(&Parsed<GameFile>) -> &[String] = Parsed::notes;
        let _: fn(&ParseError) -> &[Reading] = ParseError::readings;
        let _: fn(&GameFile) -> Vec<(usize, &ParseError)> = |file| file.damaged().collect();
        let _: [Result<AnyRecord, ParseError>; 1] = ["".parse()];
    }

    fn records<G: Grid>(record: &Record<G>, any: &AnyRecord) {
        let _: Match<G> = record.to_match(|_: Side, role: Role| Seat::for_role(role, 0_u64));
        let _: fn(&Record<G>, &str) -> String = Record::link;
        let _: fn(&Record<G>, Notation) -> Option<String> = Record::moves_in;
        let _: fn(&Record<G>) -> &GameTree<G> = Record::tree;
        let _: fn(Record<G>, GameTree<G>) -> Record<G> = Record::with_tree;
        let _: fn(Notation, Side, G::Move) -> Option<String> = Notation::write::<G>;
        let _: fn(PositionFormat, &G) -> Option<String> = PositionFormat::write::<G>;
        let _: fn(&G) -> String = G::fen;
        let _: usize = for_game!(any.kind(), Other => Other::SIZE);
        let _: u32 = for_game!(inner in any => inner.draws());
    }

    fn openings(table: &Openings, row: &OpeningMove) {
        let _: fn(Rules) -> &'static Openings = Openings::built_in;
        let _: fn(&Openings, &Ultimate) -> Vec<OpeningMove> = Openings::moves;
        let _: fn(&Openings, &History<Ultimate>) -> Option<usize> = Openings::departure;
        let _: Result<Openings, OpeningsError> = table.to_string().parse();
        let _: (UltimateMove, &[UltimateMove]) = (row.mv(), row.same_as());
        let _: (f64, Option<Score>) = (row.chance(), row.forced());
        let counts @ GameCounts { wins, draws, losses } = row.counts().unwrap_or_default();
        let _: ([u32; 3], [f64; 2]) = ([wins, draws, losses], [counts.score(), counts.margin()]);
    }

    fn shares<G: Grid>(position: &G, score: Score) {
        let wdl = ninefold::Wdl::of(position, score);
        let _: [f64; 3] = [wdl.win, wdl.draw, wdl.loss];
    }

    fn reviews<G: Grid<Move = M>, M: Copy>() {
        let _: fn(&G, M, M) -> Result<ReviewedMove<M>, IllegalMove> = ReviewedMove::retry;
        let _: fn(&G, M) -> Option<Merit> = Merit::of;
    }
}
