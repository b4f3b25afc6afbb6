//! `export`: a match's games as saved games, which `ninefold review` and the window open.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Ending, Five, GameKind, Grid, Reader, Role, Rules, Side, Ultimate};

use crate::results::{self, Record};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold-arena export match-1.jsonl --to losses --lost-by bot")]
pub struct Args {
    /// Files that `match` wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The folder for the games, each of which is saved as SEED-NUMBER.txt
    #[arg(long, value_name = "FOLDER")]
    to: PathBuf,
    /// Only the games that the player with this name lost
    #[arg(long, value_name = "NAME")]
    lost_by: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut has_played = false;
    for file in &args.files {
        results::read(file, |record| {
            let is_wanted = |who: usize| {
                args.lost_by.as_ref().is_none_or(|name| *name == record.setup.players[who].name)
            };
            has_played |= is_wanted(0) || is_wanted(1);
            if args.lost_by.is_none() || record.winner.is_some_and(|who| is_wanted(1 - who)) {
                export(&record, &args.to)?;
            }
            Ok(())
        })?;
    }
    if let Some(name) = &args.lost_by {
        ensure!(has_played, "no player of these games is called {name}");
    }
    ensure!(has_played, "there is no game to export");
    Ok(())
}

fn export(record: &Record, folder: &Path) -> Result<()> {
    let text = match record.setup.game.parse()? {
        GameKind::Five => saved_game::<Five>(record)?,
        _ => saved_game::<Ultimate>(record)?,
    };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let path = folder.join(format!("{}-{}.txt", record.seed, record.number()));
    match ninefold_files::save_new(&path, &text) {
        Err(error) if error.already_exists() => {
            if ninefold_files::read_text(&path)? != text {
                bail!("{} holds another game: choose another folder", path.display());
            }
        }
        saved => saved?,
    }
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

fn saved_game<G: Grid>(record: &Record) -> Result<String> {
    let rules = record.setup.rules.as_deref().map(str::parse::<Rules>).transpose()?;
    let moves = [&record.opening[..], &record.moves].concat().join(" ");
    let history = Reader::new().rules(rules).history::<G>(Some(&record.start), &moves)?;
    let side_of = |who| if who == record.x { Side::X } else { Side::O };

    let mut game = ninefold::Record::new(history);
    for (who, player) in record.setup.players.iter().enumerate() {
        let role = player.player.parse().map_or(Role::Program, Role::Ai);
        game = game.with_player(side_of(who), player.name.parse()?, role);
    }
    if let Some((loser, forfeit)) = record.forfeiter() {
        let note = format!("{} forfeited: {}", side_of(loser), forfeit.detail);
        game = game.with_ending(Ending::Forfeited(side_of(loser))).with_note(&note);
    }
    Ok(game.to_string())
}
