//! What goes into the app, and what it asks of a front end in return.

use std::path::PathBuf;
use std::time::Duration;

use crate::look::Sound;
use crate::words::Languages;
use crate::work::{Job, Reply, Request};
use crate::{Action, Click, Network, Received, Storage};

/// What the app is told of the world outside when it starts.
#[derive(Default)]
pub struct Launch {
    /// Where the games and all else are kept. With `None`, nothing outlasts this run.
    pub storage: Option<Box<dyn Storage>>,
    /// The [state](crate::view::Address::state) of the browser's history entry, if the page was
    /// reloaded or come back to.
    pub state: Option<String>,
    /// Random bits for the ids of games. Unlike the seed, they must differ in every run.
    pub random: u64,
    /// Decides the deals and the AI's choices.
    pub seed: u64,
    /// The address of the page, if that is the front end. Links then lead there.
    pub address: Option<String>,
    /// Whether that address is a server's. Only then is there an [`Effect::Network`].
    pub has_server: bool,
    /// What the person reads, until they choose a language.
    pub languages: Languages,
}

/// What the person did, or what came back from outside.
#[derive(Clone, Debug)]
pub enum Event {
    /// A control was used.
    Did(Action),
    /// A control was clicked or tapped. The second half of a double click does not count.
    Clicked(Action, Click),
    /// The time of an [`Effect::WakeAfter`] has come. It does no harm at other times.
    Woke,
    /// A job has something to report.
    Replied(Job, Reply),
    /// A job has ended without its last reply, for this cause.
    Failed(Job, String),
    /// The person has chosen or dropped this file, which holds this text.
    Opened(PathBuf, String),
    /// The text of the last [`Effect::Save`] is now in this file.
    Saved(PathBuf),
    /// The person has followed a link. Only its fragment counts.
    Followed(String),
    /// The person has come back to an entry of the browser's history, by Back, Forward or a reload.
    /// It has this fragment, and this [state](crate::view::Address::state).
    Returned(String, String),
    /// Another tab or window has changed the stored text of this name, or perhaps any text.
    StoredElsewhere(Option<String>),
    /// Whether the browser may delete what is stored, with no notice.
    StorageAtRisk(bool),
    /// Whether `max` may think on the person's time: the app is in sight, and cancelling a job
    /// keeps its worker. It may not at first.
    MayPonder(bool),
    /// Something has come back for the request or the socket with this id.
    Received(u64, Received),
    /// The file of an [`Effect::Fetch`] has come, or with `None` cannot be had just now.
    Fetched(String, Option<Vec<u8>>),
    /// Something that the person should know has gone wrong outside, such as a file that cannot be
    /// read.
    Problem(String),
}

impl From<Action> for Event {
    fn from(action: Action) -> Event {
        Event::Did(action)
    }
}

/// What a front end must do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Have the [`Worker`](crate::work::Worker) of the job's lane answer the request, off the
    /// thread that draws. The lane's last job has ended or has been cancelled.
    Start(Job, Request),
    /// Stop this job. What it still reports is ignored.
    Cancel(Job),
    /// Send [`Event::Woke`] after this time. Each update repeats the wish while it holds.
    WakeAfter(Duration),
    /// Put this text on the clipboard.
    Copy(String),
    /// Send the clipboard's text as an [`Action::Paste`], if it can be had.
    AskClipboard,
    /// Let the person choose a file, and send [`Event::Opened`].
    Open,
    /// Let the person save this text, suggesting this file, and send [`Event::Saved`].
    Save(PathBuf, String),
    /// Get the file of this name among the [`assets`](crate::assets), and send [`Event::Fetched`].
    Fetch(String),
    /// Play this sound.
    Sound(Sound),
    /// Talk to the server, and send each [`Event::Received`].
    Network(Network),
}
