//! What a person chooses and types before an online game or a room begins.

use ninefold::{GameKind, Rules, Side, TimeControl};
use ninefold_wire::{ClockSetup, Setup, System};

use crate::defaults;

pub(crate) struct Form {
    pub name: String,
    pub room_name: String,
    pub code: String,
    pub game: GameKind,
    pub rules: Rules,
    /// `None` is drawn by lot.
    pub side: Option<Side>,
    pub clock: Option<TimeControl>,
    pub system: System,
}

/// A new value for one of the choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormChoice {
    /// The game.
    Game(GameKind),
    /// The rules of Ultimate.
    Rules(Rules),
    /// The side of the one who invites, or `None` to draw lots.
    Side(Option<Side>),
    /// The time control, or `None` for no clocks.
    Clock(Option<TimeControl>),
    /// How a room pairs its members.
    System(System),
}

impl Default for Form {
    fn default() -> Form {
        Form {
            name: String::new(),
            room_name: String::new(),
            code: String::new(),
            game: defaults::GAME,
            // Under the original rules X can force a win.
            rules: Rules::Standard,
            side: None,
            clock: "5+3".parse().ok(),
            system: System::Swiss,
        }
    }
}

impl Form {
    pub fn change(&mut self, choice: FormChoice) {
        match choice {
            FormChoice::Game(game) => self.game = game,
            FormChoice::Rules(rules) => self.rules = rules,
            FormChoice::Side(side) => self.side = side,
            FormChoice::Clock(clock) => self.clock = clock,
            FormChoice::System(system) => self.system = system,
        }
    }

    pub fn setup(&self) -> Setup {
        let clock = self.clock.map(|clock| ClockSetup {
            initial_ms: clock.initial().as_millis() as u64,
            increment_ms: clock.increment().as_millis() as u64,
        });
        Setup { game: self.game, rules: Some(self.rules), clock }
    }
}
