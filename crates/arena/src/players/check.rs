//! Finding out whether a program plays the game and the rules of a match. Neither protocol can say
//! so, and so the program is asked for moves that are legal in only one variant.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use ninefold::{Game, GameKind, Grid, History, Outcome, Reader, Rules, Side, Ultimate, for_game};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::program::Program;
use super::ugi::Ugi;
use super::{Entrant, Kind, Playable, Player, Terms, Turn};
use crate::fault::Fault;
use crate::process::{Deadline, Transcript};
use crate::results::{Forfeit, Reason};

/// How late an answer may be, so that a busy machine does not hide a mismatch.
const PATIENCE: Duration = Duration::from_secs(2);

/// Leaves only 9 and 19, which are no moves of Ultimate. Nor can a game of it begin with 13 and 1.
const FIVE: &str = "13 1 3 2 4 6 5 8 7 10 12 11 14 15 16 18 17 22 20 24 21 25 23";
/// Sends O to board 8, whose squares are no moves of five.
const ULTIMATE: &str = "48";
/// X wins board 0, and sends O there. Only `original` makes O play on it, and the others forbid it.
const SENT_TO_A_WON_BOARD: &str = "01 10 02 20 00";

/// The games and rules that differ in their legal moves, and what each is called.
const VARIANTS: [(GameKind, Rules, &str); 3] = [
    (GameKind::Five, Rules::Original, "five"),
    (GameKind::Ultimate, Rules::Original, "ultimate with original rules"),
    (GameKind::Ultimate, Rules::CodinGame, "ultimate with standard or codingame rules"),
];

/// Fails if the player shows that it plays another game, or by other rules.
///
/// A program that can play none of the variants passes, since its forfeits will say what is wrong.
pub fn check(entrant: &Entrant, game: GameKind, rules: Rules, terms: &Terms) -> Result<()> {
    let closes_won_boards = game == GameKind::Ultimate && rules != Rules::Original;
    match entrant.kind {
        Kind::Ugi(_) => {}
        Kind::CodinGame(_) if !closes_won_boards => {}
        _ => return Ok(()),
    }
    let name = &entrant.name;
    let probe = |game, rules| for_game!(game, G => probe::<G>(entrant, rules, terms));
    match probe(game, rules) {
        Ok(()) if closes_won_boards => {
            let own = final_count_rules(entrant, terms).unwrap_or(rules);
            ensure!(
                own == rules,
                "{name} plays by {own} rules, and not {rules}: start it with the same rules, or \
                 change --rules"
            );
        }
        Err(Fault::Forfeit(Forfeit {
            reason: Reason::Illegal | Reason::Crash, detail, ..
        })) => {
            let own = VARIANTS.iter().find(|&&(game, rules, _)| probe(game, rules).is_ok());
            // The second try clears a program that fails only now and then.
            if let Some((.., own)) = own.filter(|_| probe(game, rules).is_err()) {
                bail!(
                    "{name} plays {own}, unlike this match, in which {detail}. Start it with the \
                     same game and rules, or change those of the match"
                );
            }
        }
        _ => {}
    }
    Ok(())
}

/// Has a new process of the program move in the positions that tell its variant from the others.
fn probe<G: Playable>(entrant: &Entrant, rules: Rules, terms: &Terms) -> Result<(), Fault> {
    let games = match (G::KIND, &entrant.kind) {
        // Such a bot has to play through every move, and a long game would meet its other bugs.
        (GameKind::Five, Kind::CodinGame(_)) => &["13 1"][..],
        (GameKind::Five, _) => &[FIVE],
        _ => &[SENT_TO_A_WON_BOARD, ULTIMATE],
    };
    let mut player = entrant.player::<G>(terms, &Transcript::default());
    for moves in games {
        let game = Reader::new().rules(rules).history::<G>(None, moves).expect("they are legal");
        let position = game.position();
        player.begin(&game, position.side_to_move(), 0)?;
        let time = player.time(entrant.time.map(|time| time.limit())).unwrap_or_default();
        let deadline =
            Deadline::after(time.saturating_add(terms.grace.unwrap_or_default().max(PATIENCE)));
        let mv =
            player.choose(&game, Turn { time: entrant.time, opponents_time: None, deadline })?;
        position.play(mv).map_err(|why| Fault::illegal(position, mv, why))?;
        player.end(false);
    }
    Ok(())
}

/// Whether a UGI engine plays by `standard` or by `codingame`, if it answers `query result`.
fn final_count_rules(entrant: &Entrant, terms: &Terms) -> Option<Rules> {
    let Kind::Ugi(command) = &entrant.kind else { return None };
    let mut engine = Ugi::new(Program::new(command, entrant, terms, &Transcript::default()));
    let game = won_by_x_on_count();
    engine.begin(&game, Side::X, 0).ok()?;
    match engine.result(&game).ok()??.as_str() {
        "p1win" => Some(Rules::CodinGame),
        "draw" => Some(Rules::Standard),
        _ => None,
    }
}

/// A game with no line of boards, which X wins under `codingame` and draws under `standard`.
fn won_by_x_on_count() -> History<Ultimate> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    loop {
        let mut game = History::new(Ultimate::new(Rules::CodinGame));
        while let Some(mv) = game.position().legal_moves().choose(&mut rng) {
            game.play(mv).expect("the move is legal");
        }
        let end = game.position();
        if end.outcome() == Some(Outcome::Win(Side::X)) && end.winning_line().is_none() {
            return game;
        }
    }
}
