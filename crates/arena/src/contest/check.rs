//! Finding out whether a program plays the game and the rules of a match. Neither protocol can say
//! so, and so the program is asked for moves that are legal in only one variant.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use ninefold::{GameKind, Grid, History, Human, Reader, Rules, Seat, Side, Ultimate, for_game};

use crate::fault::Fault;
use crate::game;
use crate::players::{Contestant, Entrant, Kind, Playable, Terms, Ugi};
use crate::results::{Forfeit, Reason, Thinking};

/// How late an answer may be, so that a busy machine does not hide a mismatch.
const PATIENCE: Duration = Duration::from_secs(2);

/// Leaves only 9 and 19, which are no moves of Ultimate. Nor can a game of it begin with 13 and 1.
const FIVE: &str = "13 1 3 2 4 6 5 8 7 10 12 11 14 15 16 18 17 22 20 24 21 25 23";
/// Sends O to board 8, whose squares are no moves of five.
const ULTIMATE: &str = "48";
/// X wins board 0, and sends O there. Only `original` makes O play on it, and the others forbid it.
const SENT_TO_A_WON_BOARD: &str = "01 10 02 20 00";
/// Ends with no line of boards. X wins it under `codingame`, and it is a draw under `standard`.
const WON_ON_COUNT: &str = "28 83 33 30 04 40 07 77 72 20 02 21 10 00 01 14 46 61 13 34 42 22 15 \
    52 54 44 41 17 78 80 43 35 53 38 88 82 64 45 57 71 16 63 60 48 81 56 65 50 62 70 75 55 58 84 \
    51 86 68";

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
    let (name, terms) =
        (&entrant.name, &Terms { grace: terms.grace.max(Some(PATIENCE)), ..terms.clone() });
    let probe = |game, rules| for_game!(game, G => probe::<G>(entrant, game, rules, terms));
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
fn probe<G: Playable>(
    entrant: &Entrant,
    game: GameKind,
    rules: Rules,
    terms: &Terms,
) -> Result<(), Fault> {
    let openings = match (game, &entrant.kind) {
        // Such a bot has to play through every move, and a long game would meet its other bugs.
        (GameKind::Five, Kind::CodinGame(_)) => &["13 1"][..],
        (GameKind::Five, _) => &[FIVE],
        _ => &[SENT_TO_A_WON_BOARD, ULTIMATE],
    };
    let own = Contestant::new(entrant, terms);
    for opening in openings.iter().map(|moves| played::<G>(moves, rules)) {
        let side = opening.position().side_to_move();
        let (seat, absent) = (own.seat(&opening, side, 0, None)?, Seat::new(Human));
        let (x, o) = if side == Side::X { (seat, absent) } else { (absent, seat) };
        game::step(&mut game::begin(&opening, [&own, &own], x, o), &own, &mut Thinking::default())?;
        own.end_game(false);
    }
    Ok(())
}

/// Whether a UGI engine plays by `standard` or by `codingame`, if it answers `query result`.
fn final_count_rules(entrant: &Entrant, terms: &Terms) -> Option<Rules> {
    let engine = Ugi::begin(&Contestant::new(entrant, terms), None).ok()?;
    match engine.result(&played::<Ultimate>(WON_ON_COUNT, Rules::CodinGame)).ok()?.as_str() {
        "p1win" => Some(Rules::CodinGame),
        "draw" => Some(Rules::Standard),
        _ => None,
    }
}

fn played<G: Grid>(moves: &str, rules: Rules) -> History<G> {
    Reader::new().rules(rules).history(None, moves).expect("the moves are legal")
}
