//! Turns, the score, undo and redo.

use std::time::Duration;

use ninefold::{
    Ai, Deal, Ending, Five, Game, Grid, Human, Limits, Match, Outcome, Player, Reply, Rules, Seat,
    Side, Step, Turn, Ultimate,
};

use crate::support::{play, random_game, random_plies, small};

in_every_game!(undo_and_redo_restore_every_position, only_a_dead_game_can_be_agreed_drawn);

const PATIENCE: Duration = Duration::from_secs(60);
const X_WINS: &str = "1 6 2 7 3 8 4";

/// A program that answers at once, and must never be asked about a finished game.
struct FirstLegal;

impl<G: Game> Player<G> for FirstLegal {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        Reply::Move(turn.position().legal_moves().next().unwrap())
    }
}

fn humans<G: Game>(start: G) -> Match<G> {
    Match::new(start, Seat::new(Human), Seat::new(Human))
}

fn enter<G: Grid>(game: &mut Match<G>, moves: &str) {
    for mv in moves.split(' ').map(|text| text.parse().unwrap()) {
        let side = game.position().side_to_move();
        assert_eq!(game.step(Some(mv), PATIENCE), Ok(Step::Moved(side, mv)));
    }
}

fn let_program_move<G: Game>(game: &mut Match<G>) {
    assert!(matches!(game.step(None, PATIENCE), Ok(Step::Moved(..))));
}

/// The wins of the first seat and of the second, and the draws.
fn score<G: Game>(game: &Match<G>) -> [u32; 3] {
    [game.seats()[0].wins(), game.seats()[1].wins(), game.draws()]
}

#[test]
fn an_illegal_move_never_costs_the_turn() {
    let mut game = humans(Five::new());
    enter(&mut game, "13");
    let error = game.step("13".parse().ok(), PATIENCE).unwrap_err();
    assert_eq!(error.to_string(), "square 13 is taken");
    assert_eq!(game.step(None, PATIENCE), Ok(Step::NeedsInput));
    assert_eq!((game.moves().len(), game.position().side_to_move()), (1, Side::O));
}

#[test]
fn nobody_is_asked_to_move_after_the_end() {
    let start = play(Five::new(), "1 6 2 7 3 8");
    let mut game = Match::new(start, Seat::new(Human), Seat::new(FirstLegal));
    enter(&mut game, "4");
    let over = Ok(Step::Over(Ending::Played(Outcome::Win(Side::X))));
    assert_eq!([game.step(None, PATIENCE), game.step(None, PATIENCE)], [over.clone(), over]);
    assert!(game.play("25".parse().unwrap()).is_err() && !game.resign(Side::X));
    assert_eq!(score(&game), [1, 0, 0]);
}

#[test]
fn seats_swap_sides_and_keep_their_names_and_wins() {
    let [ada, grace] = ["Ada", "Grace"].map(|name| Seat::new(Human).named(name.parse().unwrap()));
    let mut game = Match::new(Five::new(), ada, grace);
    for (x, after) in [("Ada", [1, 0, 0]), ("Grace", [1, 1, 0]), ("Ada", [2, 1, 0])] {
        assert_eq!((game.seat(Side::X).name().as_str(), game.seat(Side::X).side()), (x, Side::X));
        enter(&mut game, X_WINS);
        game.next_game(Five::new());
        assert_eq!((score(&game), game.ending()), (after, None));
        assert!(!game.can_undo() && !game.can_redo());
    }
    enter(&mut game, "13");
    game.next_game(Five::new());
    assert_eq!(score(&game), [2, 1, 0], "an unfinished game counts for nobody");
}

#[test]
fn undo_takes_the_last_game_off_the_score_and_redo_puts_it_back() {
    let mut game = humans(Five::new());
    enter(&mut game, X_WINS);
    game.next_game(Five::new());
    enter(&mut game, X_WINS);
    assert!(game.undo());
    assert_eq!((score(&game), game.ending()), ([1, 0, 0], None));
    assert!(game.redo());
    assert_eq!(score(&game), [1, 1, 0]);
}

#[test]
fn a_resignation_is_taken_back_by_itself() {
    let mut game = humans(Five::new());
    enter(&mut game, "13");
    assert!(game.resign(Side::O));
    assert_eq!((score(&game), game.ending()), ([1, 0, 0], Some(Ending::Resigned(Side::O))));
    assert!(game.undo());
    assert_eq!((score(&game), game.ending(), game.moves().len()), ([0, 0, 0], None, 1));
}

#[test]
fn undo_against_a_program_goes_back_to_the_humans_turn() {
    let mut game = Match::new(Five::new(), Seat::new(FirstLegal), Seat::new(Human));
    let_program_move(&mut game);
    assert!(!game.undo(), "the human has not moved yet");
    enter(&mut game, "13");
    let_program_move(&mut game);
    let reached = *game.position();
    assert!(game.undo());
    assert_eq!((game.moves().len(), game.step(None, PATIENCE)), (1, Ok(Step::NeedsInput)));
    assert!(game.redo());
    assert_eq!(*game.position(), reached);
}

#[test]
fn a_new_move_ends_the_chance_to_redo() {
    let mut game = humans(Five::new());
    enter(&mut game, "1 2");
    assert!(game.undo() && game.can_redo());
    enter(&mut game, "3");
    assert!(!game.redo());
}

#[test]
fn undo_leaves_the_dealt_marks() {
    let deal = Deal::any().with_marks(6).unwrap().position(1);
    let mut game = Match::new(deal, Seat::new(FirstLegal), Seat::new(FirstLegal));
    let_program_move(&mut game);
    assert!(game.undo() && !game.undo());
    assert_eq!(*game.position(), deal);
}

/// Equal positions have the same target and the same owners.
fn undo_and_redo_restore_every_position<G: Grid>(start: G) {
    let (plies, mut game) = (random_game(start, 2), humans(start));
    plies.iter().for_each(|ply| game.play(ply.mv).unwrap());
    let (ending, final_score) = (game.ending(), score(&game));
    assert_eq!(final_score.iter().sum::<u32>(), 1);
    for ply in plies.iter().rev() {
        assert!(game.undo());
        assert_eq!((*game.position(), score(&game)), (ply.before, [0; 3]));
    }
    for ply in &plies {
        assert!(game.redo());
        assert_eq!(*game.position(), ply.after);
    }
    assert_eq!((game.ending(), score(&game)), (ending, final_score));
}

fn only_a_dead_game_can_be_agreed_drawn<G: Grid>(start: G) {
    assert!(!humans(start).agree_draw());
    let dead = random_plies(start, 5_000).find(|ply| ply.after.is_dead_draw()).unwrap();
    let mut game = humans(dead.after);
    assert!(game.agree_draw());
    assert_eq!((game.ending(), score(&game)), (Some(Ending::Agreed), [0, 0, 1]));
}

#[test]
fn undo_interrupts_an_ai_that_would_think_for_ever() {
    let ai = Ai::new(small(Ultimate::engine()), Limits::new());
    let mut game = Match::new(Ultimate::new(Rules::Standard), Seat::new(Human), Seat::new(ai));
    enter(&mut game, "40");
    assert_eq!(game.step(None, Duration::ZERO), Ok(Step::Thinking));
    assert!(game.undo());
    assert_eq!((game.moves().len(), game.step(None, PATIENCE)), (0, Ok(Step::NeedsInput)));
}

/// An answer to an old position would be on the wrong board, which `step` would refuse.
#[test]
fn the_answer_to_a_position_that_was_taken_back_never_arrives() {
    let ai = Ai::new(small(Ultimate::engine()), Limits::new().depth(4));
    let mut game = Match::new(Ultimate::new(Rules::Standard), Seat::new(Human), Seat::new(ai));
    for wait in [0, 1, 10, 100, 1_000].map(Duration::from_micros) {
        enter(&mut game, "40");
        game.step(None, wait).unwrap();
        assert!(game.undo());
        enter(&mut game, "48");
        let_program_move(&mut game);
        assert_eq!(game.moves()[1].board(), 8);
        assert!(game.undo());
    }
}

#[test]
fn stopping_a_thought_ends_the_search_and_leaves_the_game() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering};

    let evaluations = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&evaluations);
    let engine = ninefold::Engine::new(move |_: &Ultimate| {
        counter.fetch_add(1, Ordering::Relaxed) as i32 % 7
    });
    let start = Ultimate::new(Rules::Standard);
    let mut game = Match::new(start, Seat::new(Ai::new(engine, Limits::new())), Seat::new(Human));
    for _ in 0..2 {
        let before = evaluations.load(Ordering::Relaxed);
        assert_eq!(game.step(None, Duration::ZERO), Ok(Step::Thinking));
        game.stop_thinking();
        let stopped = evaluations.load(Ordering::Relaxed);
        assert!(stopped > before, "each step after a stop thinks anew");
        std::thread::sleep(Duration::from_millis(10));
        assert_eq!((evaluations.load(Ordering::Relaxed), game.position()), (stopped, &start));
    }
}
