//! The result of one pairing, as text.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use ninefold::printable;

use super::tally::{Forfeits, Results};
use super::{Participant, Setup, Sprt, Tally, Thinking};
use crate::text::counted;

pub struct Summary<'a> {
    pub setup: &'a Setup,
    pub tally: &'a Tally,
    pub sprt: Option<Sprt>,
}

impl Display for Summary<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let players = &self.setup.players;
        heading(f, format_args!("{} vs {}", players[0].name, players[1].name), self.setup)?;
        self.results(f)?;
        for (player, thinking) in players.iter().zip(self.tally.thinking) {
            player_row(f, &player.name, player, thinking)?;
        }
        let forfeits = self.tally.forfeits.iter();
        forfeit_rows(f, forfeits.map(|(&(who, _), all)| (&*players[who].name, all.count, all)))?;
        note_rows(f, &[self.tally])
    }
}

impl Summary<'_> {
    fn results(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, pairs) = (&self.setup.players[0].name, self.tally.pairs());
        let results @ Results { wins, draws, losses } = self.tally.results();
        let (games, score) = (results.games(), 100.0 * results.score());
        let results = format!("{name} won {wins}, drew {draws} and lost {losses}");
        row(f, "Games", format_args!("{games}: {results}, a score of {score:.1}%"))?;

        let counts = pairs.0.map(|count| count.to_string()).join(", ");
        row(f, "Pairs", format_args!("{}: {counts} with 0, ½, 1, 1½, 2 points", pairs.count()))?;
        match pairs.elo() {
            Some(elo) => row(f, "Elo", format_args!("{elo} for {name}, with its 95% interval"))?,
            None => row(f, "Elo", "unknown until a pair is complete")?,
        }
        self.sprt.map_or(Ok(()), |sprt| row(f, "SPRT", sprt.describe(pairs)))
    }
}

pub fn heading(f: &mut Formatter<'_>, title: impl Display, setup: &Setup) -> fmt::Result {
    writeln!(f, "{}", printable(format_args!("{title}: {}", setup.conditions())))
}

pub fn row(f: &mut Formatter<'_>, label: &str, text: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<9} {}", printable(text))
}

pub fn player_row(
    f: &mut Formatter<'_>,
    name: &str,
    player: &Participant,
    thinking: Thinking,
) -> fmt::Result {
    let settings = [
        Some(player.player.clone()).filter(|kind| *kind != player.name),
        player.build.as_ref().map(|build| format!("build {build}")),
        player.time_ms.map(|time| format!("{} ms", time.0)),
        player.clock.map(|clock| clock.to_string()),
        player.nodes.map(|nodes| format!("{nodes} nodes")),
        player.threads.filter(|&threads| threads > 1).map(|threads| format!("{threads} threads")),
        player.hash_mib.map(|mib| format!("{mib} MiB")),
        player.set.clone(),
    ];
    let settings = settings.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let who = if settings.is_empty() { name.to_owned() } else { format!("{name} ({settings})") };
    if thinking.moves == 0 {
        return row(f, "Player", format_args!("{who} made no move"));
    }
    let mean = thinking.total_us as f64 / thinking.moves as f64 / 1000.0;
    let longest = thinking.longest_us as f64 / 1000.0;
    row(f, "Player", format_args!("{who} took {mean:.1} ms a move, and {longest:.1} at most"))
}

/// For each player and reason, its name, how often it forfeited, and the first time.
pub fn forfeit_rows<'a>(
    f: &mut Formatter<'_>,
    forfeits: impl ExactSizeIterator<Item = (&'a str, u64, &'a Forfeits)>,
) -> fmt::Result {
    if forfeits.len() == 0 {
        return row(f, "Forfeits", "none");
    }
    for (name, count, Forfeits { first, log, .. }) in forfeits {
        let (reason, detail) = (first.reason, &first.detail);
        row(f, "Forfeits", format_args!("{count} by {name} ({reason}), first because {detail}"))?;
        // A sole line is in the detail already.
        if first.stderr.len() > 1 {
            first.stderr.iter().try_for_each(|line| row(f, "", format_args!("| {line}")))?;
        }
        if let Some(log) = log {
            row(f, "", format_args!("Its log is {log}"))?;
        }
    }
    Ok(())
}

pub fn note_rows(f: &mut Formatter<'_>, tallies: &[&Tally]) -> fmt::Result {
    let total = |count: fn(&Tally) -> u64| tallies.iter().copied().map(count).sum();
    let notes: [(u64, _); 3] = [
        (total(Tally::unpaired), "without the other game of the pair, and so not in the Elo"),
        (total(|tally| tally.duplicates), "given again with the same seed, and counted only once"),
        (total(|tally| tally.repeats), "move for move like another, so the interval is too narrow"),
    ];
    for (count, note) in notes.into_iter().filter(|(count, _)| *count > 0) {
        row(f, "Note", format_args!("{} {note}", counted(count, "game")))?;
    }
    let warnings: BTreeSet<_> = tallies.iter().flat_map(|t| &t.warnings).collect();
    warnings.into_iter().try_for_each(|warning| row(f, "Warning", warning))
}
