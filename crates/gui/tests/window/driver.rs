//! A window under test.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use ninefold_gui::{Desktop, Launch};

/// Only there to end a test that would hang.
const PATIENCE: Duration = Duration::from_secs(300);

pub const FIVE: &str = "game-five";
pub const ULTIMATE: &str = "game-ultimate";

/// X wins on square 4, and O on square 9.
pub const BOTH_THREATEN: &str = "xxx../ooo../...../...../.....";

pub struct Window {
    pub harness: Harness<'static, Desktop>,
}

impl Window {
    /// A window that keeps nothing.
    pub fn new() -> Window {
        Window::launch(None, None)
    }

    /// The person goes back to their game, if they have one.
    pub fn launch(data_dir: Option<&Path>, file: Option<&Path>) -> Window {
        let mut window = Window::arriving(data_dir, file);
        if window.place("back-to-game").is_some() {
            window.click("back-to-game");
        }
        window
    }

    pub fn arriving(data_dir: Option<&Path>, file: Option<&Path>) -> Window {
        let (data_dir, file) = (data_dir.map(Path::to_owned), file.map(Path::to_owned));
        let launch = Launch {
            file,
            data_dir,
            system_dialogs: false,
            has_speaker: false,
            seed: 7,
            languages: Default::default(),
        };
        let builder = Harness::builder().with_size([1040.0, 740.0]).with_step_dt(0.5);
        Window { harness: builder.build_eframe(|cc| Desktop::new(&cc.egui_ctx, launch)) }
    }

    /// A new game, with X and O played by these roles.
    pub fn playing(game: &str, x: &str, o: &str) -> Window {
        let mut window = Window::new();
        window.choose(game, x, o);
        window.click("start-game");
        window
    }

    /// A game between two humans, from a pasted text.
    pub fn showing(text: &str) -> Window {
        let mut window = Window::new();
        window.paste(text);
        window.click("load");
        window
    }

    pub fn choose(&mut self, game: &str, x: &str, o: &str) {
        self.click(game);
        self.click(&format!("x-player/role-{x}"));
        self.click(&format!("o-player/role-{o}"));
    }

    /// One frame that takes `events`, and one that shows what came of them.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(2);
    }

    pub fn click_at(&mut self, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let clicks =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        self.send([Event::PointerMoved(pos)].into_iter().chain(clicks));
    }

    /// Clicks the control with this id. It looks in the menu and in the options if it must.
    pub fn click(&mut self, wanted: &str) {
        if self.place(wanted).is_none() {
            self.click("menu");
            self.settle();
            if self.place(wanted).is_none() {
                self.press(Key::Escape);
                self.place("game-options").into_iter().for_each(|place| self.click_at(place));
            }
        }
        let place = self.place(wanted);
        self.click_at(place.unwrap_or_else(|| panic!("no {wanted:?} in {:#?}", self.labels())));
    }

    /// The middle of the last control with this id, which is the one on top.
    pub fn place(&self, id: &str) -> Option<Pos2> {
        let nodes = self.harness.root().children_recursive();
        nodes.filter(|node| has_id(node, id)).last().map(|node| node.rect().center())
    }

    pub fn click_square(&mut self, square: &str) {
        self.click_at(self.rect(&self.square(square)).center());
    }

    pub fn click_squares(&mut self, squares: &str) {
        squares.split(' ').for_each(|square| self.click_square(square));
    }

    pub fn press(&mut self, key: Key) {
        self.send(stroke(key, Modifiers::NONE));
    }

    pub fn command(&mut self, key: Key) {
        self.send(stroke(key, Modifiers::COMMAND));
    }

    /// Types `text`, and then Enter.
    pub fn enter(&mut self, text: &str) {
        self.send(
            [Event::Text(text.to_owned())].into_iter().chain(stroke(Key::Enter, Modifiers::NONE)),
        );
    }

    /// Replaces what a text field holds.
    pub fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.send(
            stroke(Key::A, Modifiers::COMMAND).into_iter().chain([Event::Text(text.to_owned())]),
        );
    }

    /// Presses Tab until the control with this id has the focus, and then Space.
    pub fn tab_to(&mut self, id: &str) {
        if self.place(id).is_none() && self.place("game-options").is_some() {
            self.tab_to("game-options");
        }
        for _ in 0..60 {
            if self.harness.root().children_recursive().any(|it| it.is_focused() && has_id(&it, id))
            {
                return self.press(Key::Space);
            }
            self.harness.input_mut().events.extend(stroke(Key::Tab, Modifiers::NONE));
            self.harness.step();
        }
        panic!("the Tab key never reaches {id:?}");
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
        self.settle();
    }

    /// What Ctrl+C puts on the clipboard.
    pub fn copy(&mut self) -> String {
        self.harness.input_mut().events.push(Event::Copy);
        self.harness.step();
        let mut commands = self.harness.output().platform_output.commands.iter();
        let copied = commands.find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        copied.expect("something is copied")
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.send([]);
        self.settle();
    }

    /// Lets a dialog find its size and place.
    pub fn settle(&mut self) {
        self.harness.run_steps(2);
        self.harness.check_accessibility();
    }

    /// Runs frames until `done`, while other threads work.
    pub fn wait_until(&mut self, done: impl Fn(&Window) -> bool) {
        let begun = Instant::now();
        while !done(self) {
            assert!(begun.elapsed() < PATIENCE, "still waiting at {:#?}", self.labels());
            thread::sleep(Duration::from_millis(10));
            self.harness.step();
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.says(text));
    }

    pub fn labels(&self) -> Vec<String> {
        self.harness.root().children_recursive().filter_map(|node| label(&node)).collect()
    }

    /// Whether any label holds `text`.
    pub fn says(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(self.says(text), "no {text:?} in {:#?}", self.labels());
    }

    pub fn focused(&self) -> Option<String> {
        self.harness
            .root()
            .children_recursive()
            .find(Node::is_focused)
            .and_then(|node| label(&node))
    }

    /// Where the last thing with this label lies, which is the one on top.
    pub fn rect(&self, wanted: &str) -> Rect {
        let nodes = self.harness.root().children_recursive();
        let node = nodes.filter(|node| label(node).is_some_and(|label| label == wanted)).last();
        node.unwrap_or_else(|| panic!("no {wanted:?} in {:#?}", self.labels())).rect()
    }

    /// The whole label of a square.
    pub fn square(&self, square: &str) -> String {
        let prefix = format!("Square {square}:");
        self.labels().into_iter().find(|label| label.starts_with(&prefix)).expect("a square")
    }

    /// The squares whose label holds `fact`.
    pub fn squares(&self, fact: &str) -> Vec<String> {
        let name = |label: String| {
            let (name, facts) = label.strip_prefix("Square ")?.split_once(':')?;
            facts.contains(fact).then(|| name.to_owned())
        };
        self.labels().into_iter().filter_map(name).collect()
    }

    /// How many moves the list holds.
    pub fn moves(&self) -> usize {
        let is_move = |label: &&String| label.starts_with("Move ") && label.contains(": ");
        self.labels().iter().filter(is_move).count()
    }
}

fn has_id(node: &Node<'_>, id: &str) -> bool {
    node.accesskit_node().author_id() == Some(id)
}

fn label(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    let is_text = node.role() == eframe::egui::Role::Label;
    node.label().or_else(|| node.value().filter(|_| is_text))
}

fn stroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
