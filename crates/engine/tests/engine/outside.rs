//! Levels and reviews of games from outside the crate.

use std::collections::HashMap;

use ninefold::{
    Ai, Engine, Game, History, Judgement, Level, Limits, Outcome, Player, ReasonKind, Review, Role,
    Score, Side, StopHandle,
};

use crate::connect_four::ConnectFour;
use crate::kalah::Kalah;
use crate::support::{brute_force, random_game, random_plies, score_of_move, small, wins_at_once};

fn kalah_ai(level: Level, seed: u64) -> Ai<Kalah<6>> {
    Ai::with_engine(small(Engine::new(Kalah::evaluate)), level, seed)
}

fn kalah_game(levels: [Level; 2], seed: u64) -> History<Kalah<6>> {
    let mut players = levels.map(|level| kalah_ai(level, seed));
    let (mut game, limits) = (History::new(Kalah::new(4)), Limits::new().nodes(50_000));
    loop {
        let player = &mut players[game.position().side_to_move() as usize];
        let Some(choice) = player.choose(game.position(), &limits, |_| {}) else { return game };
        game.play(choice.best_move()).unwrap();
    }
}

fn review<G: Game>(engine: Engine<G>, nodes: u64, game: &History<G>) -> Review<G::Move> {
    Review::with_engine(small(engine), nodes, game, &StopHandle::new(), |_, _| {}).unwrap()
}

/// Kalah's `bounds` see nothing, so only the search can find these.
#[test]
fn levels_take_a_win_in_one_and_avoid_a_loss_in_one() {
    type Position = Kalah<6>;
    type Test = fn(&Position, usize) -> bool;
    let is_safe = |position: &Position, mv| {
        let (after, opponent) = (position.play_unchecked(mv), position.side_to_move().other());
        let loses = |end: Position| end.outcome() == Some(Outcome::Win(opponent));
        let can_punish = after.side_to_move() == opponent;
        !(loses(after)
            || can_punish && after.legal_moves().any(|mv| loses(after.play_unchecked(mv))))
    };
    let promises: [(Level, Test); 2] = [(Level::Beginner, wins_at_once), (Level::Easy, is_safe)];
    for (weakest, is_good) in promises {
        let has_choice = |position: &Position| {
            let good = position.legal_moves().filter(|&mv| is_good(position, mv)).count();
            (1..position.legal_moves().len()).contains(&good)
        };
        let positions = random_plies(Kalah::new(4), 1_000).map(|ply| ply.before);
        let positions: Vec<_> = positions.filter(has_choice).take(30).collect();
        assert_eq!(positions.len(), 30);
        for &level in Level::ALL.iter().filter(|&&level| level >= weakest) {
            let mut ai = kalah_ai(level, 1);
            for position in &positions {
                let choice = ai.choose(position, &Limits::new().nodes(5_000), |_| {}).unwrap();
                assert!(is_good(position, choice.best_move()), "{level}: {position:?}");
            }
        }
    }
}

#[test]
fn each_level_outscores_the_one_below() {
    for pair in Level::ALL[..5].windows(2) {
        let lead = |seed: u64| {
            let side = Side::BOTH[seed as usize % 2];
            let levels = if side == Side::O { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
            let winner = kalah_game(levels, seed).position().outcome().unwrap().winner();
            winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
        };
        let total: i32 = (0..40).map(lead).sum();
        assert!(total > 0, "{} is {total} games ahead of {}", pair[1], pair[0]);
    }
}

#[test]
fn a_level_keeps_its_role_and_repeats_itself_from_a_seed() {
    assert_eq!(kalah_ai(Level::Easy, 1).role(), Role::Ai(Level::Easy));
    let game = |seed| kalah_game([Level::Easy; 2], seed);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn a_review_with_extra_turns_agrees_with_brute_force() {
    let (start, mut truths) = (Kalah::<3>::new(3), HashMap::new());
    let (mut extra_turns, mut blunders) = (0, 0);
    for seed in 0..20 {
        let (plies, mut game) = (random_game(start, seed), History::new(start));
        plies.iter().for_each(|ply| game.play(ply.mv).unwrap());
        let review = review(Engine::new(Kalah::evaluate), u64::MAX, &game);
        let chances = review.chances(Side::X);
        for ((ply, mv), chance) in plies.iter().zip(review.moves()).zip(chances) {
            let (side, best) = (ply.before.side_to_move(), brute_force(&ply.before, &mut truths));
            let played = score_of_move(&ply.before, ply.mv, |at| brute_force(at, &mut truths));
            assert_eq!((mv.side(), mv.score(), mv.best_score()), (side, played, best));
            assert_eq!(chance, if side == Side::X { best.chance() } else { 1.0 - best.chance() });
            let is_blunder = played.result() != best.result();
            assert_eq!(mv.judgement(), is_blunder.then_some(Judgement::Blunder));
            match mv.reason().map(|reason| (reason.kind(), reason.win())) {
                Some((ReasonKind::MissesWin, win)) => assert!(is_blunder && win == Some(best)),
                Some((ReasonKind::AllowsWin, Some(win))) => {
                    assert!(is_blunder);
                    assert_eq!(played, Score::loss_in(win.plies_to_win().unwrap() + 1));
                }
                other => assert!(other.is_none() && (!is_blunder || played == Score::loss_in(1))),
            }
            extra_turns += u32::from(ply.after.side_to_move() == side);
            blunders += u32::from(is_blunder);
        }
    }
    assert!(extra_turns > 20 && blunders > 20, "{extra_turns}, {blunders}");
}

#[test]
fn a_review_by_estimates_finds_the_weaker_player() {
    let game = kalah_game([Level::Hard, Level::Beginner], 1);
    let review = review(Engine::new(Kalah::evaluate), 5_000, &game);
    assert!(review.accuracy(Side::X).unwrap() > review.accuracy(Side::O).unwrap());
    for (position, mv) in game.positions().iter().zip(review.moves()) {
        assert!(mv.chance_lost() >= 0.0);
        for line in [mv.line(), mv.best_line()] {
            assert!(line.iter().try_fold(*position, |at, &mv| at.play(mv)).is_ok());
        }
    }
}

#[test]
fn a_review_of_connect_four_names_a_missed_win() {
    let mut game = History::new(ConnectFour::default());
    [1, 2, 1, 2, 1, 2, 7].into_iter().for_each(|column| game.play(column).unwrap());
    let review = review(Engine::new(|_: &ConnectFour| 0), 2_000, &game);
    let last = &review.moves()[6];
    assert_eq!((last.judgement(), last.best_move()), (Some(Judgement::Blunder), 1));
    assert_eq!(last.reason().unwrap().to_string(), "misses a win in 1");
}
