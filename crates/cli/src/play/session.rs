//! The games of one match, turn by turn.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Result, bail};
use ninefold::{Act, Clock, Ending, Grid, Limits, Match, Merit, Offer, Record, Role, Side, Step};
use ninefold_app::defaults::HINT_TIME;
use ninefold_app::tr;
use ninefold_app::words::{forced_win, full_title, hint};
use ninefold_files::FileError;

use super::command::Command;
use super::entry::MoveEntry;
use super::saving::{Saving, new_id};
use super::settings::{Settings, Starts};
use super::words;
use crate::draw::{move_list, paragraph};
use crate::review;
use crate::terminal::{self, Dialogue, Progress, complain, say};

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
    /// Whether a `save` has failed. A person, unlike a script, can make up for it with another.
    has_failed_save: bool,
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
        let saving = Saving::new(Record::of_match(&game).into());
        Session { game, number: 1, starts, settings, dialogue, saving, has_failed_save: false }
    }

    /// Plays to the end of the match. `resumed` knows the file that the game came from, if any.
    pub fn run(mut self, resumed: Option<Saving>) -> Result<()> {
        let played = self.introduce(resumed).and_then(|()| self.play());
        self.game.stop_thinking();
        self.autosave();
        terminal::say_farewell();
        // A closed output is no failure, unless it kept a script from its `save`.
        let missed_save = played.is_err() && self.waiting_save().is_some();
        if missed_save || self.has_failed_save || self.saving.has_failed_autosave {
            played.unwrap_or_else(complain);
            bail!("a save has failed");
        }
        played
    }

    fn play(&mut self) -> Result<()> {
        loop {
            self.autosave();
            self.tell_dead_draw()?;
            let next = match self.step()? {
                Step::NeedsInput => self.human_turn()?,
                Step::Over(ending) => self.close_game(ending)?,
                _ => words::last_move(&self.game).map_or(Ok(()), say).map(|()| Next::GoOn)?,
            };
            if let Next::Quit = next {
                return Ok(());
            }
        }
    }

    /// Waits for whoever is to move, unless that is a human.
    fn step(&mut self) -> Result<Step<G::Move>> {
        let mut step = self.game.step(None, BLINK)?;
        if step == Step::Thinking {
            if io::stdout().is_terminal() {
                say(format_args!("\n{}", words::board(&self.game)))?;
            }
            let thinker = words::player(&self.game, self.mover());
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
        if self.humans() == 0 && first == Some(self.game.position()) {
            say(tr!("dead-draw"))?;
        }
        Ok(())
    }

    /// Asks until the game changes. A whole move goes through the match to its `Human`.
    fn human_turn(&mut self) -> Result<Next> {
        say(format_args!("\n{}\n{}", words::board(&self.game), words::turn(&self.game)))?;
        let (mut entry, mut mv) = (MoveEntry::new(*self.game.position()), None);
        while self.game.step(mv, Duration::ZERO)? == Step::NeedsInput {
            let left = self.game.clock(self.mover()).map_or(Duration::MAX, Clock::left);
            let line = self.dialogue.ask_within(entry.prompt(), left)?;
            if self.game.step(None, Duration::ZERO)? != Step::NeedsInput {
                break;
            }
            let Some(line) = line else { return Ok(Next::Quit) };
            match Command::parse(&line).map(|command| self.obey(command)).transpose()? {
                Some(Next::SamePrompt) => {}
                Some(next) => return Ok(next),
                None => mv = entry.enter(&line).or_else(|why| refuse(why).map(|_| None))?,
            }
        }
        Ok(Next::GoOn)
    }

    fn obey(&mut self, command: Result<Command, String>) -> Result<Next> {
        let (side, offer) = (self.mover(), self.game.referee().offer());
        // Both people sit at this prompt, so an offer can be answered in either's turn.
        let asked = offer.map_or(side, |(by, _)| by.other());
        match command {
            Err(cause) => return refuse(cause),
            Ok(Command::Quit) => return Ok(Next::Quit),
            Ok(Command::Undo) => return self.undo(),
            Ok(Command::Redo) => return self.redo(),
            Ok(Command::Link) => {
                let link = self.settings.link.to(&Record::of_match(&self.game));
                say(format_args!("{:#}\n{link}", self.game.position()))?;
            }
            Ok(Command::Help) => say(words::help(self.game.position()))?,
            Ok(Command::Save(path)) => {
                self.game.stop_thinking();
                let game = Record::of_match(&self.game).into();
                let saved = self.saving.save(&path, game, &mut self.dialogue);
                self.has_failed_save &= self.dialogue.is_script;
                self.has_failed_save |= saved.is_err();
                // The game goes on after a file's failure, but not after a script has lost its way.
                saved.or_else(|error| error.downcast::<FileError>().map(complain))?;
            }
            Ok(_) if self.game.ending().is_some() => return refuse("the game is over"),
            Ok(Command::Hint) => self.hint()?,
            Ok(Command::Resign) => return self.act(side, Act::Resign),
            Ok(Command::Accept) => return self.act(asked, Act::Accept),
            Ok(Command::Decline) => return self.act(asked, Act::Decline),
            Ok(Command::Draw) if self.game.agree_draw() => return Ok(Next::GoOn),
            Ok(Command::Draw) if self.humans() == 2 => {
                return self.act(side, Act::Offer(Offer::Draw));
            }
            Ok(Command::Draw) => return refuse("not yet: this game can still be won"),
        }
        Ok(Next::SamePrompt)
    }

    fn act(&mut self, side: Side, act: Act<G::Move>) -> Result<Next> {
        match self.game.apply(side, act) {
            Err(refusal) => refuse(refusal),
            Ok(()) if self.game.ending().is_some() => Ok(Next::GoOn),
            Ok(()) => {
                say(words::offer(&self.game).unwrap_or("The game goes on.".to_owned()))?;
                Ok(Next::SamePrompt)
            }
        }
    }

    fn undo(&mut self) -> Result<Next> {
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

    fn redo(&mut self) -> Result<Next> {
        let before = self.game.moves().len();
        if !self.game.redo() {
            return refuse("there is nothing to redo");
        }
        let redone = move_list(&self.game.moves()[before..]).replace(' ', " and ");
        say(format_args!("Played {redone} again."))?;
        Ok(Next::GoOn)
    }

    /// Asks an engine of its own, so that a hint leaves the AI's play as the seed has it.
    fn hint(&self) -> Result<()> {
        let (position, mut engine) = (self.game.position(), G::engine());
        engine.set_threads(self.settings.threads)?;
        let spinner = Progress::spinner("looking for a good move".to_owned());
        let best = engine.search(position, &Limits::new().time(HINT_TIME), |_| {});
        drop(spinner);
        if let Some(best) = best {
            let (mv, is_plain) = (best.best_move(), best.score().plies_to_win() == Some(1));
            let merit = Merit::of(position, mv).filter(|_| !is_plain);
            let why = merit.map(|merit| format!(" It {merit}.")).unwrap_or_default();
            say(paragraph(&format!("  {}{why}", hint(mv, best.position_score()))))?;
        }
        Ok(())
    }

    fn close_game(&mut self, ending: Ending) -> Result<Next> {
        self.autosave();
        let (ending, score) = (words::ending(&self.game, ending), words::score(&self.game));
        say(format_args!("\n{}\n{ending}\n{score}", words::board(&self.game)))?;
        match self.settings.games {
            Some(games) if self.number < games => return self.next_game(),
            None if self.humans() > 0 && terminal::is_interactive() => return self.ask_what_next(),
            _ => {}
        }
        // A script cannot always know when the game will end, and still wants it saved.
        while let Some(save) = self.waiting_save() {
            self.obey(Ok(save))?;
        }
        Ok(Next::Quit)
    }

    /// The next `save` that a script has sent, unless `quit` comes first.
    fn waiting_save(&self) -> Option<Command> {
        let lines = (self.humans() > 0).then(|| self.dialogue.waiting())?;
        let commands = lines.filter_map(|line| Command::parse(line.trim())?.ok());
        commands.take_while(|it| *it != Command::Quit).find(|it| matches!(it, Command::Save(_)))
    }

    fn ask_what_next(&mut self) -> Result<Next> {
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

    fn next_game(&mut self) -> Result<Next> {
        self.number += 1;
        self.game.next_game(self.starts.of_game(self.number));
        say("")?;
        self.begin_game().map(|()| Next::GoOn)
    }

    fn introduce(&mut self, resumed: Option<Saving>) -> Result<()> {
        let help = if self.humans() > 0 { " Type help for the rules and commands." } else { "" };
        say(format_args!("{}.{help}", full_title(self.game.position())))?;
        let Some(saving) = resumed else { return self.begin_game() };
        self.saving = saving;
        say(format_args!("Resumed: {}.", words::pairing(&self.game)))?;
        if self.game.ending().is_none() {
            say(words::score(&self.game))?;
        }
        Ok(())
    }

    /// Gives a new game its id and the moves of `--moves`, and announces it.
    fn begin_game(&mut self) -> Result<()> {
        self.game.set_id(new_id());
        self.starts.given_moves().iter().try_for_each(|&mv| self.game.play(mv))?;
        self.saving = Saving::new(Record::of_match(&self.game).into());
        let games = self.settings.games.map(|games| format!(" of {games}")).unwrap_or_default();
        let (number, pairing) = (self.number, words::pairing(&self.game));
        let seed = (self.humans() < 2 || self.starts.are_dealt())
            .then(|| format!(", seed {}", self.settings.seed));
        say(format_args!("Game {number}{games}: {pairing}{}.", seed.unwrap_or_default()))?;
        if self.starts.are_dealt() {
            let (kind, start) =
                (if self.settings.is_fair() { "fair" } else { "raw" }, self.game.position());
            say(format_args!("A {kind} deal of {} marks: {start}", start.occupied()))?;
        }
        let warn = |warning| say(format_args!("{warning} --rules standard is an even game."));
        Ok(forced_win(&self.game).map_or(Ok(()), warn)?)
    }

    /// A script leaves no trace, and a game between AIs follows from its seed.
    fn autosave(&mut self) {
        if !self.dialogue.is_script && self.humans() > 0 {
            self.saving.autosave(Record::of_match(&self.game).into());
        }
    }

    fn mover(&self) -> Side {
        self.game.position().side_to_move()
    }

    fn humans(&self) -> usize {
        self.game.seats().iter().filter(|seat| seat.role() == Role::Human).count()
    }
}

fn refuse(cause: impl std::fmt::Display) -> Result<Next> {
    Dialogue::refuse(cause)?;
    Ok(Next::SamePrompt)
}
