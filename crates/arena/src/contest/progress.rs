//! What is shown while the games are played.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::plan::Plan;
use crate::results::{Record, Results, Tally};
use crate::text::note;

/// Later forfeits are only counted, so that a broken bot does not fill the screen.
const FORFEITS_SHOWN: u64 = 5;

/// Dropping it clears the bar.
pub struct Progress<'a> {
    plan: &'a Plan<'a>,
    bar: ProgressBar,
    forfeits: u64,
}

impl<'a> Progress<'a> {
    pub fn new(plan: &'a Plan, played: u64) -> Result<Self> {
        let style = ProgressStyle::with_template(match plan.options.sprt {
            // Nobody knows how many games a test will take.
            Some(_) => "{spinner} {pos} games in {elapsed}  {msg}",
            None => "{wide_bar} {pos}/{len}, {eta} left  {msg}",
        })?;
        let bar = ProgressBar::new(plan.pairs.saturating_mul(2 * plan.pairings.len() as u64));
        let bar = bar.with_style(style).with_position(played).with_finish(ProgressFinish::AndClear);
        bar.reset_eta();
        bar.tick();
        Ok(Progress { plan, bar, forfeits: 0 })
    }

    /// `tally` is that of the game's pairing.
    pub fn show(&mut self, record: &Record, tally: &Tally) {
        self.show_forfeit(record);
        if !self.plan.is_tournament {
            let Results { wins, draws, losses } = tally.results();
            let mut message = format!("+{wins} ={draws} -{losses}");
            if let Some(elo) = tally.pairs().elo() {
                message += &format!("  Elo {elo}");
            }
            if let Some(sprt) = self.plan.options.sprt {
                message += &format!("  LLR {:+.2}", sprt.llr(tally.pairs()));
            }
            self.bar.set_message(message);
        }
        self.bar.inc(1);
    }

    fn show_forfeit(&mut self, record: &Record) {
        let Some((loser, forfeit)) = record.forfeiter() else { return };
        self.forfeits += 1;
        if self.forfeits > FORFEITS_SHOWN {
            return;
        }
        let [name, other] = [loser, 1 - loser].map(|who| &record.setup.players[who].name);
        let against =
            if self.plan.is_tournament { format!(" against {other}") } else { String::new() };
        let mut line =
            format!("Game {}{against}: {name} forfeits: {}", record.number(), forfeit.detail);
        match &record.log {
            Some(log) => line += &format!(". Its log is {log}"),
            None if self.forfeits == 1 => line += ". To see more, add --logs FOLDER",
            None => {}
        }
        self.bar.suspend(|| note(line));
    }
}
