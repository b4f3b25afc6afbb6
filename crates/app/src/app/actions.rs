//! What each action does.

use ninefold::{AnyRecord, GameKind, Rules, for_game};

use super::backup::Backup;
use super::{App, Dialog, Opening};
use crate::click::Verdict;
use crate::cursor::Cursor;
use crate::library::Owner;
use crate::paste::Paste;
use crate::place::Place;
use crate::screen::online::dialogs;
use crate::view::{Board, Cell, Field, Square};
use crate::{
    Action, AnalysisAction, Click, Effect, FieldId, HelpPage, ModeAction, PlayAction, PuzzleChoice,
    records, tr,
};

impl App {
    /// Does what a click asks, unless it is only the second half of a double click.
    pub(super) fn click(&mut self, action: Action, click: Click) {
        let verdict = self.clicks.judge(click, &action);
        if verdict == Verdict::Stray {
            return;
        }
        // A click names its square, whatever was typed before it.
        self.cursor.is_lost = false;
        let earlier = self.refusal.take();
        self.obey(action);
        if verdict == Verdict::Doubled {
            self.refusal = earlier;
        }
    }

    /// Does what the person asks. The menu stays open only for its settings.
    pub(super) fn obey(&mut self, action: Action) {
        let is_setting = matches!(action, Action::Set(_) | Action::Point(_));
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Menu) && !is_setting);
        self.notices.age();
        self.act(action);
    }

    pub(super) fn act(&mut self, action: Action) {
        if !matches!(action, Action::Point(_)) {
            (self.refusal, self.seed) = (None, self.seed.wrapping_add(1));
        }
        match action {
            Action::Choose(cell) => self.choose(cell),
            Action::ChooseAtCursor => self.choose(self.cursor.at),
            Action::Point(cell) => self.point(cell),
            Action::Steer(down, right) => self.steer(|it, board| it.steer(down, right, board)),
            Action::Digit(digit) => {
                let now = self.now;
                self.steer(|it, board| it.enter(digit, board, now));
            }
            Action::Type(field, text) => self.type_in(field, text),
            Action::Mode(ModeAction::Browse(browse)) => {
                _ = self.with_mode(|it, _| it.browse(browse))
            }
            Action::Mode(ModeAction::Play(PlayAction::Resign)) if self.is_rating_at_stake() => {
                self.dialog = Some(Dialog::ConfirmResign);
            }
            Action::Mode(action) => self.act_in_mode(action),
            Action::CloseMode => self.proceed(self.mode().map(|mode| mode.close())),
            Action::Online(action) => self.act_online(action),
            Action::Show(page) => self.go_to(Place::Page(page)),
            Action::ShowGame if let Some(route) = self.online.way_back() => self.go_online(route),
            Action::ShowGame => self.go_back(),
            Action::Challenge(game, rules, level) => self.challenge((game, rules), level),
            Action::Practise => self.practise(),
            Action::StartMatch => self.ask_to_start(self.settings.setup.clone()),
            Action::Play(opponent) => self.play_at_once(opponent),
            Action::Set(setting) => self.settings.change(setting),
            Action::ChooseLanguage => self.dialog = Some(Dialog::Language),
            Action::SetLanguage(tag) => {
                // Choosing a language again is the way to try once more to fetch it.
                (self.settings.language, self.speech.wanted) = (tag.map(str::to_owned), None);
            }
            Action::Menu => self.dialog = Some(Dialog::Menu),
            Action::SwitchScores => {
                self.settings.scores ^= self.mode().is_some_and(|it| it.scoring(true) == Some(true))
            }
            Action::Hint => self.adviser.hint_wanted = true,
            Action::Help(page) => {
                let page = page.unwrap_or(HelpPage::Rules(self.variant_in_view().0));
                self.dialog = Some(Dialog::Help(page));
            }
            Action::CopyPosition => self.copy(tr!("position-copied"), self.position_shown()),
            Action::Share if let Some(route) = self.online.route.clone() => {
                let has_board = self.mode().is_some();
                self.ask(has_board.then(|| dialogs::share(route, &self.online_base())));
            }
            Action::Share => self.dialog = self.mode().map(|_| Dialog::Share),
            Action::CopyLink => self.copy(tr!("link-copied"), self.link()),
            Action::AskClipboard => {
                // An empty clipboard gives no answer, and leaves a dialog to type in.
                self.paste(String::new());
                self.effects.push(Effect::AskClipboard);
            }
            Action::Paste(text) => self.paste(text),
            Action::Read(reading) => {
                if let Some(Dialog::Paste(paste)) = &mut self.dialog {
                    paste.change(reading);
                }
            }
            Action::Open => self.effects.push(Effect::Open),
            Action::Save => self.save(),
            Action::Scroll(first) => self.scrolled = first,
            Action::OpenGame(id) => self.open_game(id),
            Action::ExportGame(id) => {
                let game = self.library.get(id).map(|entry| entry.game.clone());
                game.into_iter().for_each(|game| self.export("game.txt", game.into()));
            }
            Action::DeleteGame(id) => self.dialog = Some(Dialog::ConfirmDelete(id)),
            Action::Pick(index) => {
                if let Some(Dialog::Pick(opening)) = self.dialog.take() {
                    self.load(opening, index);
                }
            }
            Action::ExportAll => self.export_all(),
            Action::BackUp => self.back_up(),
            Action::Explore | Action::ExploreOpening(_) | Action::ExploreUnder(_)
                if !self.may_analyse() => {}
            Action::Explore => self.explore(),
            Action::ExploreOpening(ply) => self.explore_opening(ply),
            Action::ExploreUnder(rules) => self.explore_under(rules),
            Action::Explorer(on) => {
                self.settings.explorer = on;
                self.explorer.forget_failures();
            }
            Action::Lesson(lesson) => self.go_to(Place::Lesson(lesson.id.to_owned(), 1)),
            Action::Puzzle(id) => self.pose(PuzzleChoice::One(id, None)),
            Action::Puzzles(choice) => self.pose(choice),
            Action::PuzzleThemes(set) => self.dialog = Some(Dialog::Themes(set)),
            Action::Confirm => self.confirm(),
            Action::CloseDialog => self.dialog = None,
            Action::CloseNotice => self.notices.close(),
        }
    }

    fn act_in_mode(&mut self, action: ModeAction) {
        if action == ModeAction::Play(PlayAction::SwitchPause) {
            self.notices.move_on();
        }
        let next = self.with_mode(|mode, context| mode.act(action, context));
        self.proceed(next);
    }

    fn choose(&mut self, cell: Cell) {
        if std::mem::take(&mut self.cursor.is_lost) && cell == self.cursor.at {
            self.cursor.rest_at(cell);
            self.refusal = Some((cell, tr!("no-such-square")));
            return;
        }
        self.cursor.rest_at(cell);
        match self.with_mode(|mode, context| mode.choose(cell, context)).transpose() {
            Ok(next) => {
                self.notices.move_on();
                self.proceed(next);
            }
            Err(cause) => self.refusal = Some((cell, cause)),
        }
    }

    /// Pointing at a square that can be played is the answer to a refusal.
    fn point(&mut self, cell: Option<Cell>) {
        let is_new = std::mem::replace(&mut self.pointed, cell) != cell;
        let is_playable = |it: &Square| it.inviting && Some(it.cell) == cell;
        let is_playable = self.board().is_some_and(|board| board.squares().any(is_playable));
        self.refusal.take_if(|_| is_new && is_playable);
    }

    fn steer(&mut self, change: impl FnOnce(&mut Cursor, &Board)) {
        self.board().inspect(|board| change(&mut self.cursor, board));
    }

    fn type_in(&mut self, field: FieldId, text: String) {
        match (field, &mut self.dialog) {
            (FieldId::Paste, Some(Dialog::Paste(paste))) => paste.set_text(text),
            (FieldId::Paste, _) => {}
            _ if text.len() > Field::MAX_BYTES => {
                self.notices.complain(&tr!("text-too-long", limit = Field::MAX_BYTES >> 10));
            }
            (FieldId::Name(side), _) => self.settings.setup.players[side as usize].name = text,
            (FieldId::LinkBase, _) => self.settings.link_base = text,
            (FieldId::OwnName, _) => self.online.form.name = text,
            (FieldId::RoomName, _) => self.online.form.room_name = text,
            (FieldId::Code, _) => self.online.form.code = text,
            (FieldId::Comment, _) => self.act(AnalysisAction::Comment(text).into()),
        }
    }

    fn confirm(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Paste(paste)) => match &paste.read {
                Ok(found) => {
                    let is_link = AnyRecord::is_link(&paste.text);
                    let owner = if is_link { Owner::Friend } else { Owner::Opened };
                    self.offer(Opening { found: found.clone(), path: None, owner });
                }
                Err(_) => self.dialog = Some(Dialog::Paste(paste)),
            },
            Some(Dialog::ConfirmStart(setup)) => self.start_match(&setup),
            Some(Dialog::Pick(opening)) => self.add_all(opening.found.games.into_games()),
            Some(Dialog::ConfirmRestore(backup)) => self.restore(*backup),
            Some(Dialog::ConfirmDelete(id)) => self.library.delete(id),
            Some(Dialog::ConfirmResign) => self.act_in_mode(ModeAction::Play(PlayAction::Resign)),
            Some(
                Dialog::Help(_)
                | Dialog::Themes(_)
                | Dialog::Menu
                | Dialog::Share
                | Dialog::Language
                | Dialog::Online(_),
            )
            | None => {}
        }
    }

    pub(super) fn copy(&mut self, news: String, text: Option<String>) {
        if let Some(text) = text {
            self.effects.push(Effect::Copy(text));
            self.notices.tell(news, self.now);
            self.dialog = None;
        }
    }

    /// With its rules.
    fn position_shown(&self) -> Option<String> {
        for_game!(it in self.mode()?.shown() => Some(format!("{:#}", it.history().position())))
    }

    pub(super) fn paste(&mut self, text: String) {
        if Backup::is_backup(&text) {
            return self.ask_to_restore(&text);
        }
        let link = text.trim().trim_matches(['"', '\'']);
        if let Some(place) = Place::of_link(link).filter(Place::is_shared) {
            return self.go_to(place);
        }
        let paste = Paste::new(text, self.variant_in_view(), self.settings.setup.opponent());
        self.dialog = Some(Dialog::Paste(paste.into()));
    }

    /// The game and the rules on the board, or else on the start screen.
    fn variant_in_view(&self) -> (GameKind, Rules) {
        let setup = &self.settings.setup;
        let shown = self.mode().map(|mode| records::variant(&mode.record()));
        shown
            .map_or((setup.game, setup.rules), |(game, rules)| (game, rules.unwrap_or(setup.rules)))
    }
}
