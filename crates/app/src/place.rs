//! The places that a URL's fragment can name, besides a game. They are part of the link format.

use ninefold_lessons::{PuzzleId, PuzzleSet, PuzzleTheme};

use crate::{Page, PuzzleChoice, Route};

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
    /// With the number of a step, from 1.
    Lesson(String, usize),
    /// `None` if the link names no puzzle that exists.
    Puzzle(Option<PuzzleChoice>),
    Online(Route),
}

const NAMED: [(Place, &str); 11] = [
    (Place::Page(Page::Start), ""),
    (Place::Page(Page::Options), "options"),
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
        let field = |name: &str| fields.iter().find(|it| it.0 == name).map_or("", |it| &it.1);
        let (key, id) = fields.first().cloned().unwrap_or_default();
        match &*key {
            "lesson" => Some(Place::Lesson(id, field("step").parse().unwrap_or(1))),
            "puzzle" => {
                let theme = |set| PuzzleTheme::find(field("theme")).filter(|it| it.is_in(set));
                let suited = PuzzleSet::find(&id).map(|set| PuzzleChoice::Suited(set, theme(set)));
                let one =
                    id.parse().ok().map(|id: PuzzleId| PuzzleChoice::One(id, theme(id.set())));
                Some(Place::Puzzle(one.or(suited)))
            }
            "streak" => Some(Place::Puzzle(PuzzleSet::find(&id).map(PuzzleChoice::Streak))),
            _ if let Some(route) = Route::of_field(&key, &id) => Some(Place::Online(route)),
            _ => NAMED.into_iter().find(|(_, name)| *name == key).map(|(place, _)| place),
        }
    }

    /// With its `#`, or empty.
    pub fn fragment(&self) -> String {
        let of =
            |theme: Option<PuzzleTheme>| theme.map_or(String::new(), |it| format!("&theme={it}"));
        match self {
            Place::Lesson(id, 1) => format!("#lesson={id}"),
            Place::Lesson(id, step) => format!("#lesson={id}&step={step}"),
            Place::Puzzle(Some(choice)) => match *choice {
                PuzzleChoice::One(id, theme) => format!("#puzzle={id}{}", of(theme)),
                PuzzleChoice::Suited(set, theme) => format!("#puzzle={set}{}", of(theme)),
                PuzzleChoice::Streak(set) => format!("#streak={set}"),
            },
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
        self.is_of_game()
            || matches!(self, Place::Analysis | Place::SetUp | Place::Lesson(..) | Place::Puzzle(_))
    }

    /// Whether a link to it shows another person the same.
    pub fn is_shared(&self) -> bool {
        matches!(self, Place::Lesson(..) | Place::Puzzle(_) | Place::Online(_))
    }
}
