//! What `ninefold` asks when it is given no arguments.

use std::fmt::Display;

use clap::Parser;
use ninefold::{GameKind, Level, Name, Role, Rules, Side};
use ninefold_app::{defaults, words};

use crate::draw::style::{self, paint};
use crate::play;
use crate::terminal::{Dialogue, say};

/// The answers are put together as a command line, which the user can type next time.
#[derive(Parser)]
enum Answers {
    Play(play::Args),
}

pub fn run() -> anyhow::Result<()> {
    let mut dialogue = Dialogue::new();
    let Some(words) = ask(&mut dialogue)? else { return Ok(()) };
    let Answers::Play(args) = Answers::try_parse_from(words)?;
    play::run(&args, dialogue)
}

/// `None` if the user leaves.
fn ask(dialogue: &mut Dialogue) -> anyhow::Result<Option<Vec<String>>> {
    let title = paint(style::STRONG, "Ninefold");
    say(format_args!("{title}. Enter takes the answer in brackets, and quit leaves."))?;
    say("New to these games? Run: ninefold lesson\n")?;
    GameKind::ALL
        .iter()
        .rev()
        .try_for_each(|&game| say(format!("  {game:10} {}", words::game(game).detail)))?;
    let Some(game) = choose(dialogue, "Game", GameKind::ALL, defaults::GAME)? else {
        return Ok(None);
    };
    let mut words = vec!["ninefold".to_owned(), "play".to_owned(), game.to_string()];

    if game == GameKind::Ultimate {
        say("")?;
        Rules::ALL.iter().try_for_each(|rules| say(format!("  {rules:10} {}", rules.summary())))?;
        let Some(rules) = choose(dialogue, "Rules", Rules::ALL, Rules::default())? else {
            return Ok(None);
        };
        words.extend(["--rules".to_owned(), rules.to_string()]);
    }

    let levels: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    say("\n  human      Someone at this keyboard.")?;
    say(format_args!("  {}: the AI at that level.", levels.join(", ")))?;
    let (roles, mut humans) = (defaults::roles().collect::<Vec<_>>(), 0);
    for (side, default) in Side::BOTH.into_iter().zip(defaults::PLAYERS) {
        let Some(role) = choose(dialogue, &format!("Who plays {side}"), &roles, default)? else {
            return Ok(None);
        };
        words.extend([format!("-{side}").to_lowercase(), role.to_string()]);
        humans += usize::from(role == Role::Human);
    }
    say(paint(style::FAINT, format!("\nThe short way: {}", words.join(" "))))?;

    // Only two people need names to tell their scores apart.
    for side in Side::BOTH.into_iter().filter(|_| humans == 2) {
        let read = |line: &str| (!line.is_empty()).then(|| line.parse::<Name>()).transpose();
        let Some(name) = dialogue.question(&format!("{side}'s name [none]: "), read)? else {
            return Ok(None);
        };
        let option = format!("--{side}-name=").to_lowercase();
        words.extend(name.map(|name| option + name.as_str()));
    }
    say("")?;
    Ok(Some(words))
}

/// One of `options`, by its name or by a start of it that no other has.
fn choose<T: Copy + Display>(
    dialogue: &mut Dialogue,
    question: &str,
    options: &[T],
    default: T,
) -> anyhow::Result<Option<T>> {
    dialogue.question(&format!("{question} [{default}]: "), |line| {
        let start = line.to_lowercase();
        let fitting: Vec<_> =
            options.iter().filter(|o| o.to_string().starts_with(&start)).collect();
        match fitting[..] {
            _ if line.is_empty() => Ok(default),
            [&only] => Ok(only),
            _ => {
                let names: Vec<_> = options.iter().map(T::to_string).collect();
                Err(format!("type one of {}", names.join(", ")))
            }
        }
    })
}
