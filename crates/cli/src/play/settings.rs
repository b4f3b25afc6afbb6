//! The options that hold for a whole match, new or resumed.

use std::time::Duration;

use ninefold::{Ai, Deal, Grid, History, Human, Level, Role, Rules, Seat, Side};

use crate::args::{LinkArgs, value};
use crate::failure::usage;

#[derive(clap::Args)]
pub struct Settings {
    /// Play this many games, swapping sides after each [default: 1]
    #[arg(long, value_name = "N", value_parser = value::games)]
    pub games: Option<u32>,

    /// The number of marks that five is dealt [default: drawn for each game]
    #[arg(long, value_name = "N", value_parser = value::prefill())]
    prefill: Option<usize>,

    /// The kind of deal in five [default: fair]
    #[arg(long, value_enum, ignore_case = true)]
    deal: Option<DealKind>,

    /// The same seed gives the same deals, and the same play below max
    #[arg(long, value_name = "N", default_value_t = fresh_seed(), hide_default_value = true)]
    pub seed: u64,

    /// The time for a move of max, and a ceiling for the other levels [default: 1s for max]
    #[arg(long, value_name = "T", value_parser = value::move_time)]
    time: Option<Duration>,

    /// Threads for max and for hints
    #[arg(long, value_name = "N", value_parser = value::threads, default_value_t = 1)]
    pub threads: usize,

    #[command(flatten)]
    pub link: LinkArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum DealKind {
    /// Neither side can force a win
    Fair,
    /// Any marks that hold no line
    Any,
}

/// Where the games of a match begin.
pub struct Starts<G: Grid> {
    given: Option<History<G>>,
    rules: Rules,
    deal: Deal,
    seed: u64,
}

impl Settings {
    /// A role that this program cannot play is taken by `max`.
    pub fn seat<G: Grid>(&self, side: Side, role: Role) -> Seat<G> {
        let level = match role {
            Role::Human => return Seat::new(Human),
            Role::Ai(level) => level,
            _ => Level::Max,
        };
        let mut ai = Ai::at_level(level, derive(self.seed, side as u64));
        let time = self.time.map_or(Ok(()), |time| ai.set_time(time));
        time.and(ai.set_threads(self.threads)).expect("checked as arguments");
        Seat::new(ai)
    }

    /// Nothing is dealt if a start is `given`.
    pub fn starts<G: Grid>(
        &self,
        given: Option<History<G>>,
        rules: Rules,
    ) -> anyhow::Result<Starts<G>> {
        if !G::IS_DEALT && (self.prefill.is_some() || self.deal.is_some()) {
            let flag = if self.prefill.is_some() { "--prefill" } else { "--deal" };
            return Err(usage(format!("{flag} is for five, not for {}", G::KIND)));
        }
        let deal = if self.is_fair() { Deal::fair() } else { Deal::any() };
        let deal = self.prefill.into_iter().try_fold(deal, Deal::with_marks)?;
        Ok(Starts { given, rules, deal, seed: self.seed })
    }

    pub fn is_fair(&self) -> bool {
        self.deal != Some(DealKind::Any)
    }
}

impl<G: Grid> Starts<G> {
    pub fn are_dealt(&self) -> bool {
        G::IS_DEALT && self.given.is_none()
    }

    /// The position before any [given moves](Starts::given_moves). Games are counted from 1.
    pub fn of_game(&self, number: u32) -> G {
        let opening =
            || G::opening(self.rules, self.deal, derive(self.seed, 1 + u64::from(number)));
        self.given.as_ref().map_or_else(opening, |given| *given.start())
    }

    pub fn given_moves(&self) -> &[G::Move] {
        self.given.as_ref().map_or(&[], History::moves)
    }
}

/// One seed for each use: 0 and 1 are the players, and the deals follow. The odd multiplier keeps
/// neighbouring seeds from sharing any.
fn derive(seed: u64, purpose: u64) -> u64 {
    seed.wrapping_add(purpose.wrapping_mul(0xd129_0d3b_5c6e_a9f7))
}

/// Short enough to be typed again.
fn fresh_seed() -> u64 {
    value::random() % 1_000_000_000
}
