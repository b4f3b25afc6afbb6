//! The games of one match, turn by turn.

use std::io::{self, IsTerminal};
use std::time::Duration;

use ninefold::{Ending, Grid, Limits, Match, Merit, Record, Role, Step};
use ninefold_app::defaults::HINT_TIME;
use ninefold_app::words::{DEAD_DRAW, forced_win, full_title, score};

use super::command::Command;
use super::entry::MoveEntry;
use super::saving::Saving;
use super::settings::{Settings, Starts};
use super::words;
use crate::draw::{move_list, paragraph};
use crate::review;
use crate::terminal::{self, Dialogue, Progress, printable, say};

/// An AI that answers within this time is not seen to think.
const BLINK: Duration = Duration::from_millis(120);

const AFTER_THE_GAME: &str =
    "Press Enter for another game, or type review, undo, link, save FILE or quit.";

pub struct Session<'a, G: Grid> {
    game: Match<G>,
    /// The number of the current game, from 1.
    number: u32,
    starts: Starts<G>,
    settings: &'a Settings,
    dialogue: Dialogue,
    saving: Saving,
}

/// What follows an answer at a prompt.
enum Next {
    SamePrompt,
    /// The game has changed.
    GoOn,
    Quit,
}

impl<'a, G: Grid> Session<'a, G> {
    pub fn new(
        game: Match<G>,
        starts: Starts<G>,
        settings: &'a Settings,
        dialogue: Dialogue,
    ) -> Self {
        Session { game, number: 1, starts, settings, dialogue, saving: Saving::default() }
    }

    pub fn begin(self) -> anyhow::Result<()> {
        self.introduce_match()?;
        self.introduce_game()?;
        self.run()
    }

    pub fn resume(mut self, saving: Saving) -> anyhow::Result<()> {
        self.saving = saving;
        self.introduce_match()?;
        say(format_args!("Resumed: {}.", words::pairing(&self.game)))?;
        if self.game.ending().is_none() {
            say(words::score(&self.game))?;
        }
        self.run()
    }

    fn run(mut self) -> anyhow::Result<()> {
        loop {
            self.tell_dead_draw()?;
            let next = match self.step()? {
                Step::NeedsInput => self.human_turn()?,
                Step::Over(ending) => self.close_game(ending)?,
                _ => {
                    words::last_move(&self.game).map(say).transpose()?;
                    Next::GoOn
                }
            };
            if let Next::Quit = next {
                return Ok(());
            }
        }
    }

    /// Waits for whoever is to move, unless that is a human.
    fn step(&mut self) -> anyhow::Result<Step<G::Move>> {
        let mut step = self.game.step(None, BLINK)?;
        if step == Step::Thinking {
            if io::stdout().is_terminal() {
                say(format_args!("\n{}", words::board(&self.game)))?;
            }
            let thinker = words::player(&self.game, self.game.position().side_to_move());
            let _spinner = Progress::spinner(format!("{thinker} is thinking"));
            while step == Step::Thinking {
                step = self.game.step(None, Duration::from_secs(60))?;
            }
        }
        Ok(step)
    }

    /// Says once that a game between AIs is dead. A human is told at every prompt.
    fn tell_dead_draw(&self) -> io::Result<()> {
        let first = self.game.history().positions().iter().find(|position| position.is_dead_draw());
        if !self.has_human() && first == Some(self.game.position()) {
            say(DEAD_DRAW)?;
        }
        Ok(())
    }

    fn human_turn(&mut self) -> anyhow::Result<Next> {
        say(format_args!("\n{}\n{}", words::board(&self.game), words::turn(&self.game)))?;
        let mut entry = MoveEntry::new(*self.game.position());
        while let Some(line) = self.dialogue.ask(entry.prompt())? {
            let next = match Command::parse(&line) {
                Some(command) => self.obey(command)?,
                None => match entry.enter(&line) {
                    Ok(Some(mv)) => self.game.play(mv).map(|()| Next::GoOn)?,
                    Ok(None) => Next::SamePrompt,
                    Err(cause) => refuse(cause)?,
                },
            };
            if !matches!(next, Next::SamePrompt) {
                return Ok(next);
            }
        }
        Ok(Next::Quit)
    }

    fn obey(&mut self, command: Result<Command, String>) -> anyhow::Result<Next> {
        let side = self.game.position().side_to_move();
        match command {
            Err(cause) => return refuse(cause),
            Ok(Command::Quit) => return Ok(Next::Quit),
            Ok(Command::Undo) => return self.undo(),
            Ok(Command::Redo) => return self.redo(),
            Ok(Command::Link) => {
                let link = Record::of_match(&self.game).link(&self.settings.link.base);
                say(format_args!("{:#}\n{}", self.game.position(), printable(&link, usize::MAX)))?;
            }
            Ok(Command::Help) => say(words::help(self.game.position()))?,
            Ok(Command::Save(path)) => {
                self.saving.save(&path, Record::of_match(&self.game).into(), &mut self.dialogue)?;
            }
            Ok(_) if self.game.ending().is_some() => return refuse("the game is over"),
            Ok(Command::Hint) => self.hint()?,
            Ok(Command::Resign) => {
                self.game.resign(side);
                return Ok(Next::GoOn);
            }
            Ok(Command::Draw) if self.game.agree_draw() => return Ok(Next::GoOn),
            Ok(Command::Draw) => return refuse("not yet: this game can still be won"),
        }
        Ok(Next::SamePrompt)
    }

    fn undo(&mut self) -> anyhow::Result<Next> {
        let before = self.game.moves().to_vec();
        if !self.game.undo() {
            return refuse("there is nothing to undo");
        }
        match &before[self.game.moves().len()..] {
            [] => say("The game goes on.")?,
            undone => say(format_args!("Took back {}.", move_list(undone).replace(' ', " and ")))?,
        }
        Ok(Next::GoOn)
    }

    fn redo(&mut self) -> anyhow::Result<Next> {
        let before = self.game.moves().len();
        if !self.game.redo() {
            return refuse("there is nothing to redo");
        }
        let redone = move_list(&self.game.moves()[before..]).replace(' ', " and ");
        say(format_args!("Played {redone} again."))?;
        Ok(Next::GoOn)
    }

    /// Asks an engine of its own, so that a hint leaves the AI's play as the seed has it.
    fn hint(&self) -> anyhow::Result<()> {
        let (position, mut engine) = (self.game.position(), G::engine());
        engine.set_threads(self.settings.threads)?;
        let spinner = Progress::spinner("looking for a good move".to_owned());
        let best = engine.search(position, &Limits::new().time(HINT_TIME), |_| {});
        drop(spinner);
        if let Some(best) = best {
            let square = words::square(position, best.best_move());
            say(format_args!("  Hint: {square}, {}.", score::spelled_out(best.position_score())))?;
            let is_plain = best.score().plies_to_win() == Some(1);
            if let Some(merit) = Merit::of(position, best.best_move()).filter(|_| !is_plain) {
                say(paragraph(&format!("  It {merit}.")))?;
            }
        }
        Ok(())
    }

    fn close_game(&mut self, ending: Ending) -> anyhow::Result<Next> {
        let (ending, score) = (words::ending(&self.game, ending), words::score(&self.game));
        say(format_args!("\n{}\n{ending}\n{score}", words::board(&self.game)))?;
        match self.settings.games {
            Some(games) if self.number < games => self.next_game(),
            None if self.has_human() && terminal::is_interactive() => self.ask_what_next(),
            _ => Ok(Next::Quit),
        }
    }

    fn ask_what_next(&mut self) -> anyhow::Result<Next> {
        say(AFTER_THE_GAME)?;
        while let Some(line) = self.dialogue.ask("  Next: ")? {
            let next = match Command::parse(&line) {
                Some(command) => self.obey(command)?,
                None if line.is_empty() => self.next_game()?,
                None if line.eq_ignore_ascii_case("review") => {
                    review::show(&Record::of_match(&self.game)).map(|()| Next::SamePrompt)?
                }
                None => refuse(AFTER_THE_GAME)?,
            };
            if !matches!(next, Next::SamePrompt) {
                return Ok(next);
            }
        }
        Ok(Next::Quit)
    }

    fn next_game(&mut self) -> anyhow::Result<Next> {
        self.number += 1;
        self.saving = Saving::default();
        let start = self.starts.of_game(self.number);
        self.game.next_game(*start.start());
        start.moves().iter().try_for_each(|&mv| self.game.play(mv))?;
        say("")?;
        self.introduce_game()?;
        Ok(Next::GoOn)
    }

    fn introduce_match(&self) -> io::Result<()> {
        let help = if self.has_human() { " Type help for the rules and commands." } else { "" };
        say(format_args!("{}.{help}", full_title(self.game.position())))
    }

    fn introduce_game(&self) -> io::Result<()> {
        let games = self.settings.games.map(|games| format!(" of {games}")).unwrap_or_default();
        let (number, pairing) = (self.number, words::pairing(&self.game));
        let has_ai = self.game.seats().iter().any(|seat| seat.role() != Role::Human);
        let seed =
            (has_ai || self.starts.are_dealt()).then(|| format!(", seed {}", self.settings.seed));
        say(format_args!("Game {number}{games}: {pairing}{}.", seed.unwrap_or_default()))?;
        if self.starts.are_dealt() {
            let (kind, start) =
                (if self.settings.is_fair() { "fair" } else { "raw" }, self.game.position());
            say(format_args!("A {kind} deal of {} marks: {start}", start.occupied()))?;
        }
        let warn = |warning| say(format_args!("{warning} --rules standard is an even game."));
        forced_win(&self.game).map_or(Ok(()), warn)
    }

    fn has_human(&self) -> bool {
        self.game.seats().iter().any(|seat| seat.role() == Role::Human)
    }
}

fn refuse(cause: impl std::fmt::Display) -> anyhow::Result<Next> {
    Dialogue::refuse(cause)?;
    Ok(Next::SamePrompt)
}
