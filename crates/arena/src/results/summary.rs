//! The result of a match, as text.

use std::fmt::{self, Display, Formatter};

use super::sprt::Verdict;
use super::{Participant, Setup, Sprt, Tally, Thinking};

pub struct Summary<'a> {
    pub setup: &'a Setup,
    pub tally: &'a Tally,
    pub sprt: Option<Sprt>,
}

impl Display for Summary<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Setup { game, rules, openings, players } = self.setup;
        let rules = rules.as_ref().map(|rules| format!(", {rules} rules")).unwrap_or_default();
        writeln!(f, "{} vs {}: {game}{rules}, {openings}", players[0].name, players[1].name)?;
        self.results(f)?;
        for (player, thinking) in players.iter().zip(self.tally.thinking) {
            row(f, "Player", describe(player, thinking))?;
        }
        self.forfeits(f)?;
        self.cautions(f)
    }
}

impl Summary<'_> {
    fn results(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (games, pairs) = (self.tally.games(), self.tally.pairs());
        let (name, [losses, draws, wins]) = (&self.setup.players[0].name, self.tally.results());
        let score = 100.0 * (wins as f64 + draws as f64 / 2.0) / games as f64;
        let results = format!("{name} won {wins}, drew {draws} and lost {losses}");
        row(f, "Games", format_args!("{games}: {results}, a score of {score:.1}%"))?;

        let counts = pairs.0.map(|count| count.to_string()).join(", ");
        row(f, "Pairs", format_args!("{}: {counts} with 0, ½, 1, 1½, 2 points", pairs.count()))?;
        match pairs.elo() {
            Some(elo) => row(f, "Elo", format_args!("{elo} for {name}, with its 95% interval"))?,
            None => row(f, "Elo", "unknown until a pair is complete")?,
        }

        let Some(sprt) = self.sprt else { return Ok(()) };
        let verdict = match sprt.verdict(pairs) {
            Some(Verdict::Passed) => "passed",
            Some(Verdict::Failed) => "failed",
            None => "undecided",
        };
        let (llr, bound) = (sprt.llr(pairs), Sprt::bound());
        row(f, "SPRT", format_args!("{verdict}: LLR {llr:+.2} of ±{bound:.2} for {sprt}"))
    }

    fn forfeits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.tally.forfeits.is_empty() {
            return row(f, "Forfeits", "none");
        }
        self.tally.forfeits.iter().try_for_each(|(&(loser, reason), (count, detail))| {
            let name = &self.setup.players[loser].name;
            row(f, "Forfeits", format_args!("{count} by {name} ({reason}), first because {detail}"))
        })
    }

    fn cautions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let unpaired = self.tally.games() - 2 * self.tally.pairs().count();
        let cautions = [
            (unpaired, "without the other game of the pair, and so not in the Elo"),
            (self.tally.duplicates, "given again with the same seed, and counted only once"),
            (self.tally.repeats, "move for move like another, so the interval is too narrow"),
        ];
        cautions.into_iter().filter(|(count, _)| *count > 0).try_for_each(|(count, caution)| {
            let games = if count == 1 { "game" } else { "games" };
            row(f, "Note", format_args!("{count} {games} {caution}"))
        })
    }
}

fn row(f: &mut Formatter<'_>, label: &str, text: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<9} {text}")
}

fn describe(player: &Participant, thinking: Thinking) -> String {
    let settings = [
        Some(player.player.clone()).filter(|kind| *kind != player.name),
        player.time_ms.map(|time| format!("{time} ms")),
        player.nodes.map(|nodes| format!("{nodes} nodes")),
        player.threads.filter(|&threads| threads > 1).map(|threads| format!("{threads} threads")),
        player.hash_mib.map(|mib| format!("{mib} MiB")),
    ];
    let settings = settings.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let name = &player.name;
    let who = if settings.is_empty() { name.clone() } else { format!("{name} ({settings})") };
    if thinking.moves == 0 {
        return format!("{who} made no move");
    }
    let mean = thinking.total_us as f64 / thinking.moves as f64 / 1000.0;
    let longest = thinking.longest_us as f64 / 1000.0;
    format!("{who} took {mean:.1} ms a move, and {longest:.1} at most")
}
