//! The places that a URL's fragment can name, besides a game. They are part of the link format.

use crate::{Page, Route};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    Page(Page),
    /// Of the game in progress.
    Review,
    GameAnalysis,
    /// The analysis board with a game of its own.
    Analysis,
    SetUp,
    /// The person's mistakes that are due.
    Practice,
    Lesson(String),
    Puzzle(String),
    Online(Route),
}

const NAMED: [(Place, &str); 10] = [
    (Place::Page(Page::Start), ""),
    (Place::Page(Page::Lessons), "lessons"),
    (Place::Page(Page::Puzzles), "puzzles"),
    (Place::Page(Page::Games), "games"),
    (Place::Page(Page::Progress), "progress"),
    (Place::Practice, "practice"),
    (Place::SetUp, "set-up"),
    (Place::Review, "review"),
    (Place::GameAnalysis, "game-analysis"),
    (Place::Analysis, "analysis"),
];

impl Place {
    /// The place that the fragment of a link names. No fragment is the start screen.
    pub fn of_link(link: &str) -> Option<Place> {
        let fields = if link.contains('#') { ninefold::link_fields(link) } else { Vec::new() };
        let (key, id) = fields.into_iter().next().unwrap_or_default();
        match &*key {
            "lesson" => Some(Place::Lesson(id)),
            "puzzle" => Some(Place::Puzzle(id)),
            _ if let Some(route) = Route::of_field(&key, &id) => Some(Place::Online(route)),
            _ => NAMED.into_iter().find(|(_, name)| *name == key).map(|(place, _)| place),
        }
    }

    /// With its `#`, or empty.
    pub fn fragment(&self) -> String {
        match self {
            Place::Lesson(id) => format!("#lesson={id}"),
            Place::Puzzle(id) => format!("#puzzle={id}"),
            Place::Online(route) => route.fragment(),
            _ => NAMED
                .into_iter()
                .find(|(place, name)| place == self && !name.is_empty())
                .map_or(String::new(), |(_, name)| format!("#{name}")),
        }
    }

    /// Whether it is about the match's game.
    pub fn is_of_game(&self) -> bool {
        matches!(self, Place::Review | Place::GameAnalysis)
    }

    /// Whether one who comes back to it finds it as they left it.
    pub fn is_kept(&self) -> bool {
        self.is_of_game() || matches!(self, Place::Analysis | Place::SetUp)
    }

    /// Whether a link to it shows another person the same.
    pub fn is_shared(&self) -> bool {
        matches!(self, Place::Lesson(_) | Place::Puzzle(_) | Place::Online(_))
    }
}
