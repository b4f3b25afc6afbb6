//! The public API, signature by signature. **This file may only grow**: a change that needs a line
//! here to be edited or removed breaks someone's program.
//!
//! Most of it is checked by compiling. The generic functions are checked without being called, so
//! they also show that no bound has become stricter.

#![expect(clippy::type_complexity, reason = "spelling the types out is the point")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use ninefold::{
    Ai, Analysis, AnyRecord, BoardState, Deal, DealError, Ending, Engine, Estimate, Evaluator,
    Five, FiveHeuristic, FiveMove, Game, GameKind, Grid, History, Human, IllegalMove, Judgement,
    Level, Limits, Line, MAX_MOVE_TIME, Match, Name, NameError, Network, Notation, Outcome,
    ParseError, Parsed, Player, Reader, Record, Reply, Review, ReviewedMove, Role, Rules, Score,
    Seat, SettingError, Side, Solution, Step, StopHandle, Turn, Ultimate, UltimateHeuristic,
    UltimateMove, UnknownName, perft,
};

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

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

#[expect(dead_code, reason = "checked by compiling")]
mod signatures {
    use super::*;

    fn game<G: Game>(position: G) {
        implement!([Clone + Eq + Debug + Send + Sync + 'static]: G, History<G>);
        implement!([Copy + Eq + Hash + Debug + Display + Send + Sync + 'static]: G::Move);
        let _: usize = G::MOVE_COUNT;
        let _: fn(G::Move) -> usize = G::move_index;
        let _: fn(&G) -> Side = G::side_to_move;
        let _: fn(&G) -> Option<Outcome> = G::outcome;
        let _: fn(&G, G::Move) -> G = G::play_unchecked;
        let _: fn(&G, G::Move) -> Result<G, IllegalMove> = G::play;
        let _: [fn(&G) -> u64; 2] = [G::key, G::canonical_key];
        let _: fn(&G) -> (Score, Score) = G::bounds;
        let _: fn(&G, G::Move) -> i32 = G::move_priority;
        let _: fn(&G) -> u32 = G::max_plies_left;
        let _: Box<dyn ExactSizeIterator<Item = G::Move>> = Box::new(position.legal_moves());
        let _: Box<dyn Iterator<Item = G::Move>> = Box::new(position.candidates());
        let _: fn(&G, u32) -> u64 = perft;
        let _: fn(String) -> IllegalMove = IllegalMove::new;
        let _: IllegalMove = IllegalMove::new("a reason");

        let _: fn(G) -> History<G> = History::new;
        let _: [fn(&History<G>) -> &G; 2] = [History::start, History::position];
        let _: fn(&History<G>) -> &[G] = History::positions;
        let _: fn(&History<G>) -> &[G::Move] = History::moves;
        let _: fn(&mut History<G>, G::Move) -> Result<(), IllegalMove> = History::play;
        let _: fn(&mut History<G>) -> Option<G::Move> = History::undo;
    }

    fn results(outcome: Outcome) {
        let (Outcome::Win(Side::X | Side::O) | Outcome::Draw) = outcome;
        const _: [Side; 2] = Side::BOTH;
        const _: Side = Side::X.other();
        const _: Option<Side> = Outcome::Draw.winner();
        const _: [Score; 3] = [Score::DRAW, Score::win_in(1_u32), Score::loss_in(1_u32)];
        const _: [Option<u32>; 2] = [Score::DRAW.plies_to_win(), Score::DRAW.plies_to_loss()];
        const _: Option<i32> = Score::DRAW.estimate();
        const _: bool = Score::DRAW.is_exact();
        let _: fn(i32) -> Score = Score::from_estimate;
        let _: fn(Score) -> f64 = Score::chance;
    }

    fn evaluator<G: Game, E: Evaluator<G>>() {
        implement!([Send + Sync + 'static]: E);
        implement!([Clone + Send]: E::State);
        let _: bool = E::SELECTIVE;
        let _: fn(&E, &G) -> E::State = E::init;
        let _: fn(&E, &mut E::State, &E::State, &G, G::Move, &G) = E::update;
        let _: fn(&E, &E::State, &G) -> i32 = E::evaluate;
        let _: fn(&E, &E::State, &G) -> Estimate = E::estimate;
        let _: fn(i32) -> Estimate = Estimate::new;
        let _: fn(Estimate, i32) -> Estimate = Estimate::with_doubt;
        let _: fn(E) -> Engine<G> = Engine::new;
        let _: Engine<G> = Engine::new(|_: &G| 0_i32);
    }

    fn search<G: Game>(mut engine: Engine<G>, position: &G, limits: &Limits) {
        implement!([Debug + Send + Sync]: Engine<G>);
        let _: [fn(&mut Engine<G>, usize) -> Result<(), SettingError>; 2] =
            [Engine::set_threads, Engine::set_table_size];
        let _: fn(&mut Engine<G>, u64) = Engine::set_seed;
        let _: fn(&mut Engine<G>) = Engine::clear;
        let mut calls = 0;
        let mut progress = |_: &Analysis<G::Move>| calls += 1;
        let _: Option<Analysis<G::Move>> = engine.search(position, limits, &mut progress);
        let _: Option<Analysis<G::Move>> = engine.analyze(position, limits, &mut progress);
        let _: Solution<G::Move> =
            engine.solve(position, limits, |_: &Solution<G::Move>| calls += 1);

        let _: fn() -> Limits = Limits::new;
        let _: fn(Limits, u32) -> Limits = Limits::depth;
        let _: fn(Limits, u64) -> Limits = Limits::nodes;
        let _: fn(Limits, Duration) -> Limits = Limits::time;
        let _: fn(Limits, &StopHandle) -> Limits = Limits::stop_on;
        let _: fn() -> StopHandle = StopHandle::new;
        let _: fn(&StopHandle) = StopHandle::stop;
        let _: fn(&StopHandle) -> bool = StopHandle::is_stopped;
        let _: [fn(usize) -> SettingError; 3] =
            [SettingError::Threads, SettingError::TableSize, SettingError::OutOfMemory];
        let _: SettingError = SettingError::MoveTime;
    }

    fn answers<M: Copy>() {
        let _: fn(&Analysis<M>) -> M = Analysis::best_move;
        let _: fn(&Analysis<M>) -> Score = Analysis::score;
        let _: fn(&Analysis<M>) -> &Line<M> = Analysis::best_line;
        let _: fn(&Analysis<M>) -> &[Line<M>] = Analysis::lines;
        let _: fn(&Analysis<M>) -> u32 = Analysis::depth;
        let _: fn(&Analysis<M>) -> u64 = Analysis::nodes;
        let _: fn(&Analysis<M>) -> Duration = Analysis::elapsed;
        let _: fn(&Line<M>) -> M = Line::first_move;
        let _: fn(&Line<M>) -> &[M] = Line::moves;
        let _: fn(&Line<M>) -> Score = Line::score;
        let _: fn(&Solution<M>) -> Option<Score> = Solution::score;
        let _: fn(&Solution<M>) -> &[M] = Solution::best_moves;
        let _: fn(&Solution<M>) -> u64 = Solution::nodes;
    }

    fn grid<G: Grid>() {
        implement!([Game + Copy + Display + FromStr<Err = ParseError>]: G);
        implement!([FromStr<Err = ParseError>]: G::Move);
        let _: (GameKind, usize) = (G::KIND, G::SIZE);
        let _: fn(Rules) -> G = G::empty;
        let _: fn(Rules, Deal, u64) -> G = G::opening;
        let _: fn() -> Engine<G> = G::engine;
        let _: fn(usize, usize) -> Option<G::Move> = G::square_at;
        let _: fn(G::Move) -> (usize, usize) = G::coordinates;
        let _: fn(&G, G::Move) -> Option<Side> = G::mark;
        let _: fn(&G) -> usize = G::occupied;
        let _: fn(&G) -> Option<(G::Move, G::Move)> = G::winning_line;
        let _: fn(&G) -> bool = G::is_dead_draw;
        let _: fn(&G) -> Option<&Ultimate> = G::as_ultimate;
    }

    fn five() {
        implement!([Grid<Move = FiveMove> + Hash + Default]: Five);
        implement!([Evaluator<Five> + Copy + Debug + Default]: FiveHeuristic);
        let _: fn() -> Five = Five::new;
        let _: fn() -> FiveHeuristic = FiveHeuristic::new;
        const MOVE: Option<FiveMove> = FiveMove::new(1_usize);
        const _: usize = MOVE.unwrap().number();
        let _: [fn() -> Deal; 2] = [Deal::fair, Deal::any];
        let _: fn(Deal, usize) -> Result<Deal, DealError> = Deal::with_marks;
        let _: fn(Deal, u64) -> Five = Deal::position;
    }

    fn ultimate() {
        implement!([Grid<Move = UltimateMove> + Hash]: Ultimate);
        implement!([Evaluator<Ultimate> + Clone + Debug + Default]: Network);
        implement!([Evaluator<Ultimate> + Copy + Debug + Default]: UltimateHeuristic);
        let _: fn(Rules) -> Ultimate = Ultimate::new;
        let _: fn(&Ultimate) -> Rules = Ultimate::rules;
        let _: fn(&Ultimate) -> Option<usize> = Ultimate::target;
        let _: fn(&Ultimate, usize) -> Option<BoardState> = Ultimate::board;
        let _ = [BoardState::Open, BoardState::Won(Side::X), BoardState::Tied];
        const MOVE: Option<UltimateMove> = UltimateMove::new(0_usize, 0_usize);
        const _: [usize; 2] = [MOVE.unwrap().board(), MOVE.unwrap().square()];
        let _: fn() -> Network = Network::new;
        let _: fn(Network) -> Network = Network::portable;
        let _: fn() -> UltimateHeuristic = UltimateHeuristic::new;
    }

    fn words() {
        const _: (&[GameKind], &str) = (GameKind::ALL, GameKind::Five.name());
        const _: (&[Rules], &str) = (Rules::ALL, Rules::Original.name());
        const _: (&[Notation], &str) = (Notation::ALL, Notation::Ninefold.name());
        const _: (&[Level], &str) = (Level::ALL, Level::Max.name());
        const _: (&[Judgement], &str) = (Judgement::ALL, Judgement::Mistake.name());
        const _: &str = Judgement::Mistake.symbol();
        const _: [&str; 2] = [Rules::Original.summary(), Role::Human.name()];
    }

    fn reading<G: Grid>() {
        let _: fn() -> Reader = Reader::new;
        let _: [fn(Reader, Rules) -> Reader; 2] = [Reader::rules, Reader::default_rules];
        let _: fn(Reader, Option<Rules>) -> Reader = Reader::rules;
        let _: fn(Reader, Notation) -> Reader = Reader::notation;
        let _: fn(&Reader, &str) -> Result<G::Move, ParseError> = Reader::one_move::<G>;
        let _: fn(&Reader, &str) -> Result<G, ParseError> = Reader::position::<G>;
        let _: fn(&Reader, Option<&str>, &str) -> Result<History<G>, ParseError> =
            Reader::history::<G>;
        let _: fn(Parsed<G>) -> G = Parsed::into_value;
        let _: [fn(&ParseError) -> Option<usize>; 2] = [ParseError::line, ParseError::ply];
    }

    fn players<'a, G: Game, P: Player<G> + 'static>(mv: G::Move, position: &'a G, mut ai: Ai<G>) {
        implement!([Send]: P);
        implement!([Debug + Send]: Ai<G>, Seat<G>, Match<G>);
        implement!([Clone + Debug + Send + Sync]: Turn<'a, G>);
        let _: fn(&mut P, &Turn<'_, G>) -> Reply<G::Move> = P::next_move;
        let _: fn(&mut P) = P::cancel;
        let _: fn(&P) -> Role = P::role;
        let _: fn(&'a G, Option<G::Move>, Duration) -> Turn<'a, G> = Turn::new;
        let _: fn(&Turn<'a, G>) -> &'a G = Turn::position;
        let _: fn(&Turn<'a, G>) -> Option<G::Move> = Turn::input;
        let _: fn(&Turn<'a, G>) -> Duration = Turn::wait;
        let _ = [Reply::Move(mv), Reply::Thinking, Reply::NeedsInput];
        let _ = [
            Step::Moved(Side::X, mv),
            Step::Thinking,
            Step::NeedsInput,
            Step::Over(Ending::Agreed),
        ];

        const _: Duration = MAX_MOVE_TIME;
        let _: fn(Engine<G>, Limits) -> Ai<G> = Ai::new;
        let _: fn(&mut Ai<G>, Duration) -> Result<(), SettingError> = Ai::set_time;
        let _: [fn(&mut Ai<G>, usize) -> Result<(), SettingError>; 2] =
            [Ai::set_threads, Ai::set_table_size];
        let _: fn(&mut Ai<G>) = Ai::clear;
        let _: Option<Analysis<G::Move>> =
            ai.choose(position, &Limits::new(), |_: &Analysis<G::Move>| {});

        let _: [Seat<G>; 2] = [Seat::new(Human), Seat::new(ai)];
        let _: fn(P) -> Seat<G> = Seat::new;
        let _: fn(Box<P>) -> Seat<G> = Seat::new;
        let _: fn(Seat<G>, Name) -> Seat<G> = Seat::named;
        let _: fn(&Seat<G>) -> &Name = Seat::name;
        let _: fn(&Seat<G>) -> Role = Seat::role;
        let _: fn(&Seat<G>) -> Side = Seat::side;
        let _: fn(&Seat<G>) -> u32 = Seat::wins;
        let _: fn(&Name) -> &str = Name::as_str;
        let _ = [NameError::Empty, NameError::TooLong(0_usize), NameError::Control(' ')];
    }

    fn matches<G: Game>() {
        let _: fn(G, Seat<G>, Seat<G>) -> Match<G> = Match::new;
        let _: fn(&Match<G>) -> &G = Match::position;
        let _: fn(&Match<G>) -> &[G::Move] = Match::moves;
        let _: fn(&Match<G>) -> &History<G> = Match::history;
        let _: fn(&Match<G>) -> &[Seat<G>; 2] = Match::seats;
        let _: fn(&Match<G>, Side) -> &Seat<G> = Match::seat;
        let _: fn(&Match<G>) -> u32 = Match::draws;
        let _: fn(&Match<G>) -> Option<Ending> = Match::ending;
        let _: fn(&mut Match<G>, Option<G::Move>, Duration) -> Result<Step<G::Move>, IllegalMove> =
            Match::step;
        let _: fn(&mut Match<G>) = Match::stop_thinking;
        let _: fn(&mut Match<G>, G::Move) -> Result<(), IllegalMove> = Match::play;
        let _: [fn(&Match<G>) -> bool; 2] = [Match::can_undo, Match::can_redo];
        let _: [fn(&mut Match<G>) -> bool; 2] = [Match::undo, Match::redo];
        let _: fn(&mut Match<G>, usize) -> bool = Match::rewind;
        let _: fn(&mut Match<G>, Side) -> bool = Match::resign;
        let _: fn(&mut Match<G>, G) = Match::next_game;
        let _: [fn(Side) -> Ending; 2] = [Ending::Resigned, Ending::Forfeited];
        const _: Outcome = Ending::Played(Outcome::Draw).outcome();
    }

    fn built_in_matches<G: Grid>() {
        let _: fn(Level, u64) -> Ai<G> = Ai::at_level;
        let _: fn(Role, u64) -> Seat<G> = Seat::for_role;
        let _: fn(&mut Match<G>) -> bool = Match::agree_draw;
    }

    fn records<G: Grid>(record: &Record<G>) {
        implement!([Clone + Eq + Debug + Display + FromStr<Err = ParseError> + Send + Sync]: Record<G>, AnyRecord);
        let _: fn(History<G>) -> Record<G> = Record::new;
        let _: fn(&Match<G>) -> Record<G> = Record::of_match;
        let _: fn(Record<G>, Side, Name, Role) -> Record<G> = Record::with_player;
        let _: fn(Record<G>, Ending) -> Record<G> = Record::with_ending;
        let _: fn(Record<G>, &str) -> Record<G> = Record::with_note;
        let _: fn(&Record<G>) -> &History<G> = Record::history;
        let _: fn(&Record<G>, Side) -> &Name = Record::name;
        let _: fn(&Record<G>, Side) -> Role = Record::role;
        let _: fn(&Record<G>, Side) -> u32 = Record::wins;
        let _: fn(&Record<G>) -> u32 = Record::draws;
        let _: fn(&Record<G>) -> Option<Ending> = Record::ending;
        let _: fn(&Record<G>) -> Option<&str> = Record::note;
        let _: Match<G> = record.to_match(|_: Side, _: Role| Seat::new(Human));
        let _: fn(Record<Five>) -> AnyRecord = AnyRecord::Five;
        let _: fn(Record<Ultimate>) -> AnyRecord = AnyRecord::Ultimate;
        let _: fn(&str) -> bool = AnyRecord::is_record;
    }

    fn reviews<G: Grid<Move = M>, M: Copy>(game: &History<G>) {
        let _: Option<Review<M>> = Review::of(game, &StopHandle::new(), |_: usize, _: usize| {});
        let _: fn(&Review<M>) -> &[ReviewedMove<M>] = Review::moves;
        let _: fn(&Review<M>, Side) -> Vec<f64> = Review::chances;
        let _: fn(&Review<M>, Side, Judgement) -> usize = Review::count;
        let _: fn(&ReviewedMove<M>) -> Side = ReviewedMove::side;
        let _: [fn(&ReviewedMove<M>) -> M; 2] = [ReviewedMove::played, ReviewedMove::best_move];
        let _: [fn(&ReviewedMove<M>) -> Score; 2] = [ReviewedMove::score, ReviewedMove::best_score];
        let _: fn(&ReviewedMove<M>) -> f64 = ReviewedMove::chance_lost;
        let _: fn(&ReviewedMove<M>) -> Option<Judgement> = ReviewedMove::judgement;
        let _: fn(&ReviewedMove<M>) -> Option<String> = |mv| mv.reason().map(|it| it.to_string());
    }

    fn checks<G: Game>() {
        use ninefold::{BrokenRule, StopReason, check_game};
        implement!([Error + Clone + Eq + Send + Sync + 'static]: BrokenRule<G>, StopReason);
        implement!([Copy + Hash]: StopReason);
        let _: fn(&G, usize) -> Result<(), BrokenRule<G>> = check_game;
        let _: fn(&BrokenRule<G>) -> &'static str = BrokenRule::method;
        let _: fn(&BrokenRule<G>) -> &G = BrokenRule::position;
        let _: fn(&Solution<G::Move>) -> Option<StopReason> = Solution::stop_reason;
        let _ = [StopReason::Limit, StopReason::GameTooLong, StopReason::Contradiction];
    }

    fn traits<G: Game>() {
        implement!([Copy + Eq + Hash + Debug + Send + Sync]: Outcome, Ending, BoardState);
        implement!([Copy + Eq + Hash + Debug + Display + Send + Sync]: Side, Score);
        implement!([Copy + Eq + Hash + Debug + Display + FromStr<Err = UnknownName> + Send + Sync]:
            GameKind, Rules, Notation, Level, Role, Judgement);
        implement!([Copy + Eq + Debug + Send + Sync]: Deal, Reader, Estimate, Reply<G::Move>, Step<G::Move>);
        implement!([Clone + Eq + Debug + Send + Sync]: Analysis<G::Move>, Line<G::Move>,
            Solution<G::Move>, Review<G::Move>, ReviewedMove<G::Move>, Parsed<G>);
        implement!([Clone + Debug + Default + Send + Sync]: Limits, StopHandle, Human);
        implement!([Clone + Eq + Hash + Debug + Display + FromStr<Err = NameError> + From<Role> + Send + Sync]: Name);
        implement!([Error + Clone + Eq + Send + Sync + 'static]:
            IllegalMove, ParseError, SettingError, DealError, NameError, UnknownName);
        implement!([Ord]: Score, Level, Judgement, FiveMove, UltimateMove);
        implement!([Default]: Rules, Notation, Deal, Reader);
        implement!([Copy]: Human);
    }
}

#[test]
fn variants_keep_their_words() {
    fn spelled<T: Display, const N: usize>(values: [T; N]) -> String {
        values.map(|value| value.to_string()).join(" ")
    }
    assert_eq!(spelled([GameKind::Five, GameKind::Ultimate]), "five ultimate");
    assert_eq!(
        spelled([Rules::Original, Rules::Standard, Rules::CodinGame]),
        "original standard codingame"
    );
    assert_eq!(spelled([Notation::Ninefold, Notation::CodinGame]), "ninefold codingame");
    assert_eq!(
        spelled([Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Max]),
        "beginner easy medium hard max"
    );
    assert_eq!(spelled([Role::Human, Role::Ai(Level::Max), Role::Program]), "human max program");
    assert_eq!(
        spelled([Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder]),
        "inaccuracy mistake blunder"
    );
}

#[test]
fn constants_keep_their_values() {
    assert_eq!(Side::BOTH.map(|side| side as usize), [0, 1]);
    assert_eq!((Five::SIZE, Ultimate::SIZE), (5, 9));
    assert_eq!((Rules::default(), Notation::default()), (Rules::Original, Notation::Ninefold));
    assert_eq!(Deal::default(), Deal::fair());
}

/// What release 1.1 added.
mod since_1_1 {
    use ninefold::{
        GameFile, GameResult, GameTree, IllegalMoveKind, MAX_TABLE_MIB, MAX_THREADS, Merit, NodeId,
        ParseErrorKind, PositionFormat, Question, Reading, RootMoves, Sign, WeightsError, for_game,
    };

    use super::*;

    #[expect(dead_code, reason = "checked by compiling")]
    mod signatures {
        use super::*;

        fn game<G: Game>(result: GameResult) {
            let _: fn(&G, Side) -> u32 = G::soonest_win;
            let _: fn(&G) -> [i32; 2] = G::prospects;
            let _: fn(&IllegalMove) -> IllegalMoveKind = IllegalMove::kind;
            use IllegalMoveKind::{BoardClosed, GameOver, Other, SquareTaken, WrongBoard};
            let _ = [GameOver, SquareTaken, WrongBoard, BoardClosed, Other];
            let (GameResult::Loss | GameResult::Draw | GameResult::Win) = result;
            const _: &str = GameResult::Win.name();
            const _: (Option<u32>, Option<GameResult>) =
                (Score::DRAW.plies(), Score::DRAW.result());
            let _: [fn(Estimate) -> i32; 2] = [Estimate::value, Estimate::doubt];
        }

        fn search<G: Game<Move = M>, M: Copy + Eq>(mut engine: Engine<G>, at: &G, mv: M) {
            const _: [usize; 2] = [MAX_THREADS, MAX_TABLE_MIB];
            let limits: Limits = Limits::new().stop_when(|| false);
            let moves: RootMoves<M> = RootMoves::new().only([mv]).best(1_usize);
            let _: Result<Option<Analysis<M>>, IllegalMove> =
                engine.search_among(at, &moves, &limits, |_: &Analysis<M>| {});
            let _ = [Question::Everything, Question::Result, Question::WinWithin(1_u32)];
            let _: Solution<M> =
                engine.solve_for(at, Question::Result, &limits, |_: &Solution<M>| {});
            let _: fn(&Solution<M>) -> Option<GameResult> = Solution::result;
            let _: fn(&Solution<M>) -> Option<Score> = Solution::known_score;
            let _: fn(&Solution<M>) -> Option<M> = Solution::best_move;
            let _: fn(&Solution<M>) -> bool = Solution::is_win_ruled_out;
        }

        fn networks<G: Grid>() {
            let _: fn(&[u8]) -> Result<Network, WeightsError> = Network::from_bytes;
            let _: fn(Network) -> Option<Engine<G>> = G::engine_with;
        }

        fn players<G: Game>(mut ai: Ai<G>, at: &G) {
            let _: fn(Engine<G>, Level, u64) -> Ai<G> = Ai::with_engine;
            let _: fn(&G, Duration, Duration, Option<u32>) -> Duration = Ai::time_for_move;
            let _: Result<Option<Analysis<G::Move>>, IllegalMove> =
                ai.choose_among(at, &RootMoves::new(), &Limits::new(), |_: &Analysis<G::Move>| {});
            let _: fn(&mut Match<G>, GameTree<G>) -> bool = Match::annotate;
        }

        fn reading<G: Grid>() {
            let _: fn(Reader, GameKind) -> Reader = Reader::game;
            let _: fn(Reader, Option<GameKind>) -> Reader = Reader::game;
            let _: fn(Reader, GameKind) -> Reader = Reader::default_game;
            let _: fn(&Reader, &str) -> Result<Parsed<GameFile>, ParseError> = Reader::read;
            let _: fn(&Reader, &str, &str) -> Result<Parsed<GameFile>, ParseError> =
                Reader::read_from;
            let _: fn(&Parsed<G>) -> &G = Parsed::value;
            let _: fn(&Parsed<G>) -> &[String] = Parsed::notes;
            let _: fn(&Parsed<G>) -> Option<Reading> = Parsed::suggestion;
            let _: fn(&Parsed<G>) -> bool = Parsed::is_numeric;
            let _: fn(Reading) -> GameKind = Reading::game;
            let _: fn(Reading) -> Notation = Reading::notation;
            let _: fn(Reading) -> Option<Rules> = Reading::rules;
            let _: fn(Reading) -> Reader = Reading::reader;
            let _: fn(&ParseError) -> ParseErrorKind = ParseError::kind;
            let _: fn(&ParseError) -> &[Reading] = ParseError::readings;
            let _: fn(ParseError) -> ParseError = ParseError::without_readings;
            use ParseErrorKind as Kind;
            let _ = [Kind::Syntax, Kind::IllegalMove, Kind::Impossible, Kind::WrongGame];
            let _ = [Kind::NewerVersion, Kind::TooLarge];
        }

        fn writing<G: Grid>() {
            const _: (&[Notation], &str) = (Notation::NUMERIC, Notation::Ninefold.summary());
            const _: (&[PositionFormat], &str) = (PositionFormat::ALL, PositionFormat::Grid.name());
            let _: fn(Notation, Side, G::Move) -> Option<String> = Notation::write::<G>;
            let _: fn(PositionFormat, &G) -> Option<String> = PositionFormat::write::<G>;
        }

        fn trees<G: Game>(tree: &GameTree<G>) {
            let _: fn(G) -> GameTree<G> = GameTree::new;
            let _: [fn(&GameTree<G>) -> NodeId; 2] = [GameTree::root, GameTree::end];
            let _: fn(&GameTree<G>, NodeId) -> Option<NodeId> = GameTree::parent;
            let _: Vec<NodeId> = tree.children(tree.root()).collect();
            let _: fn(&GameTree<G>, NodeId) -> Option<G::Move> = GameTree::move_to;
            let _: fn(&GameTree<G>, NodeId) -> Vec<NodeId> = GameTree::path;
            let _: fn(&GameTree<G>, NodeId) -> G = GameTree::position;
            let _: fn(&GameTree<G>, NodeId) -> History<G> = GameTree::history;
            let _: fn(&GameTree<G>, NodeId) -> &str = GameTree::comment;
            let _: fn(&GameTree<G>, NodeId) -> &[Sign] = GameTree::signs;
            let _: [fn(&mut GameTree<G>, NodeId, G::Move) -> Result<NodeId, IllegalMove>; 2] =
                [GameTree::add, GameTree::add_variation];
            let _: fn(&mut GameTree<G>, NodeId, &str) = GameTree::set_comment;
            let _: fn(&mut GameTree<G>, NodeId, &[Sign]) = GameTree::set_signs;
            let _: [fn(&mut GameTree<G>, NodeId); 2] = [GameTree::promote, GameTree::remove];
            let _: fn(u8) -> Sign = Sign;
        }

        fn records<G: Grid>(record: &Record<G>, any: &AnyRecord) {
            let _: fn(Record<G>, GameTree<G>) -> Record<G> = Record::with_tree;
            let _: fn(Record<G>, usize) -> Record<G> = Record::with_dictated;
            let _: fn(Record<G>, &Review<G::Move>) -> Record<G> = Record::with_review;
            let _: fn(&Record<G>) -> &GameTree<G> = Record::tree;
            let _: Vec<(&str, &str)> = record.tags().collect();
            let _: fn(&Record<G>) -> usize = Record::dictated;
            let _: fn(&Record<G>, &str) -> String = Record::link;
            let _: fn(&Record<G>, Notation) -> Option<String> = Record::moves_in;
            let _: fn(Record<G>) -> AnyRecord = AnyRecord::from;
            let _: fn(&AnyRecord) -> GameKind = AnyRecord::kind;
            let _: fn(&AnyRecord, &str) -> String = AnyRecord::link;
            let _: fn(&str) -> bool = AnyRecord::is_link;
            let _: usize = for_game!(any.kind(), Other => Other::SIZE);
            let _: u32 = for_game!(inner in any => inner.draws());

            let _: fn(&GameFile) -> &[AnyRecord] = GameFile::games;
            let _: fn(GameFile) -> Vec<AnyRecord> = GameFile::into_games;
            let _: fn(&mut GameFile, usize, AnyRecord) = GameFile::replace;
            let _: fn(&mut GameFile, AnyRecord) = GameFile::push;
        }

        fn reviews<G: Game<Move = M>, M: Copy>(engine: Engine<G>, game: &History<G>) {
            let _: Option<Review<M>> = Review::with_engine(
                engine,
                1_u64,
                game,
                &StopHandle::new(),
                |_: usize, _: usize| {},
            );
            let _: fn(&Review<M>, Side) -> Option<f64> = Review::accuracy;
            let _: fn(&Review<M>, Side) -> Vec<usize> = Review::deciding_moments;
            let _: fn(&Review<M>, Option<Side>) -> Vec<usize> = Review::deciding_moments;
            let _: fn(&Review<M>) -> bool = Review::is_forced_win;
            let _: [fn(&ReviewedMove<M>) -> &[M]; 2] =
                [ReviewedMove::line, ReviewedMove::best_line];
        }

        fn built_in_reviews<G: Grid<Move = M>, M: Copy>() {
            let _: fn(&G, M, M) -> Result<ReviewedMove<M>, IllegalMove> = ReviewedMove::retry;
            let _: fn(&G, M) -> Option<Merit> = Merit::of;
        }

        fn traits<G: Game>() {
            implement!([Copy + Eq + Hash + Debug + Send + Sync]:
                IllegalMoveKind, ParseErrorKind, Question, NodeId);
            implement!([Copy + Eq + Hash + Debug + Display + Send + Sync]:
                GameResult, Reading, Sign, Merit, PositionFormat);
            implement!([Clone + Eq + Debug + Send + Sync]: GameTree<G>, RootMoves<G::Move>, GameFile);
            implement!([Display + FromStr<Err = ParseError> + From<AnyRecord>]: GameFile);
            implement!([Error + Clone + PartialEq + Send + Sync + 'static]: WeightsError);
            implement!([FromStr<Err = UnknownName> + Default]: PositionFormat);
            implement!([Default]: RootMoves<G::Move>);
            implement!([Ord]: GameResult);
        }
    }

    #[test]
    fn variants_keep_their_words() {
        use Notation::{Algebraic, Compass, Index, Letters, OneBased, Utn, UtttAi};
        assert_eq!(
            [OneBased, Index, Utn, Algebraic, Letters, Compass, UtttAi].map(Notation::name),
            ["one-based", "index", "utn", "algebraic", "letters", "compass", "uttt.ai"]
        );
        use PositionFormat as Format;
        assert_eq!(
            [Format::Ninefold, Format::Grid, Format::Utn, Format::Ultimattt, Format::UtttAi]
                .map(Format::name),
            ["ninefold", "grid", "utn", "ultimattt", "uttt.ai"]
        );
        assert_eq!(
            [GameResult::Loss, GameResult::Draw, GameResult::Win].map(GameResult::name),
            ["loss", "draw", "win"]
        );
        assert_eq!(Level::Casual.name(), "casual");
    }

    #[test]
    fn levels_keep_their_numbers_and_their_order() {
        use Level::{Beginner, Casual, Easy, Hard, Max, Medium};
        let levels = [Beginner, Easy, Casual, Medium, Hard, Max];
        assert!(levels.is_sorted());
        assert_eq!(levels.map(|level| level as u8), [0, 1, 5, 2, 3, 4]);
    }
}
