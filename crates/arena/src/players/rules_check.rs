//! Finding out by which rules of Ultimate a UGI engine plays, since the protocol cannot say.

use ninefold::{Game, Grid, History, Outcome, Reader, Rules, Side, Ultimate};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::program::Program;
use super::ugi::Ugi;
use super::{Entrant, Kind, Player, Terms, Turn};
use crate::process::{Deadline, Transcript};

/// X wins board 0, and sends O there. Only `original` makes O play on it, and the others forbid it.
const SENT_TO_A_WON_BOARD: &str = "01 10 02 20 00";

/// A warning, if the player shows that it plays by other rules than these.
///
/// It is asked in a process of its own. One that fails here is not judged: its games will tell.
pub fn check_rules(entrant: &Entrant, rules: Rules, terms: &Terms) -> Option<String> {
    let Kind::Ugi(command) = &entrant.kind else { return None };
    let mut engine = Ugi::new(Program::new(command, entrant, terms, &Transcript::default()));
    let (possible, evidence) = find_rules(&mut engine, entrant, terms)?;
    let names = possible.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(" or ");
    (!possible.contains(&rules)).then(|| {
        format!(
            "{} plays by other rules: {names}, and not {rules}, for {evidence}. Start it with \
             the same rules, or change --rules",
            entrant.name
        )
    })
}

/// The rules that fit its answers, and why.
fn find_rules(
    engine: &mut Ugi,
    entrant: &Entrant,
    terms: &Terms,
) -> Option<(&'static [Rules], &'static str)> {
    let game = |rules| Reader::new().rules(rules).history::<Ultimate>(None, SENT_TO_A_WON_BOARD);
    let (original, standard) = (game(Rules::Original).ok()?, game(Rules::Standard).ok()?);
    engine.begin(&original, Side::O, 0).ok()?;
    let time = Player::<Ultimate>::time(engine, entrant.time.map(|time| time.limit()))?;
    let deadline = Deadline::after(time.saturating_add(terms.grace));
    let turn = Turn { time: entrant.time, opponents_time: None, deadline };
    let mv = engine.choose(&original, turn).ok()?;
    if original.position().play(mv).is_ok() {
        return Some((&[Rules::Original], "it plays on a won board"));
    }
    standard.position().play(mv).ok()?;
    Some(match engine.result(&won_by_x_on_count()).ok().flatten().as_deref() {
        Some("p1win") => (&[Rules::CodinGame], "it lets more boards win a game with no line"),
        Some("draw") => (&[Rules::Standard], "it calls every game with no line a draw"),
        _ => (&[Rules::Standard, Rules::CodinGame], "it leaves a won board that it is sent to"),
    })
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
