//! The search as it plays.

use std::io;
use std::time::Duration;

use ninefold::{Analysis, Engine, Game, Grid, Limits, Rules};
use ninefold_bench::{deals, middle_games};

use crate::report::{Report, millions_per_second, milliseconds};

#[derive(clap::Args)]
pub struct Options {
    /// The time for each position
    #[arg(long, default_value = "100ms", value_parser = humantime::parse_duration)]
    time: Duration,

    /// The threads of each search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

/// How far a search had come at one of its reports.
#[derive(Clone, Copy)]
struct Progress {
    depth: u32,
    nodes: u64,
    time: Duration,
    proved: bool,
}

/// The reports of one search for each position. None is empty.
pub struct Searches(Vec<Vec<Progress>>);

impl Searches {
    /// Each search starts with an empty table.
    pub fn of<G: Game>(mut engine: Engine<G>, positions: &[G], time: Duration) -> Searches {
        let progress = |found: &Analysis<G::Move>| Progress {
            depth: found.depth(),
            nodes: found.nodes(),
            time: found.elapsed(),
            proved: found.score().is_exact(),
        };
        let search = |position| {
            let mut reports = Vec::new();
            engine.clear();
            // An evaluator may set itself up when it is first used.
            engine.search(position, &Limits::new().depth(1), |_| {});
            engine
                .search(position, &Limits::new().time(time), |found| reports.push(progress(found)));
            reports
        };
        Searches(positions.iter().map(search).collect())
    }

    pub fn mean_depth(&self) -> f64 {
        self.ends().map(|end| f64::from(end.depth)).sum::<f64>() / self.0.len() as f64
    }

    pub fn nodes_and_time(&self) -> (u64, Duration) {
        total(self.ends())
    }

    fn ends(&self) -> impl Iterator<Item = &Progress> {
        self.0.iter().filter_map(|reports| reports.last())
    }

    /// What all searches took to complete `depth`, if they did. A proof stands for every depth.
    fn to_depth(&self, depth: u32) -> Option<(u64, Duration)> {
        let reached = |progress: &&Progress| progress.depth >= depth || progress.proved;
        let firsts: Option<Vec<_>> = self.0.iter().map(|all| all.iter().find(reached)).collect();
        let searched_so_deep = self.ends().any(|end| end.depth >= depth);
        firsts.filter(|_| searched_so_deep).map(|firsts| total(firsts.into_iter()))
    }
}

fn total<'a>(reports: impl Iterator<Item = &'a Progress>) -> (u64, Duration) {
    reports.fold((0, Duration::ZERO), |(nodes, time), one| (nodes + one.nodes, time + one.time))
}

pub fn run(options: &Options, report: Report) -> io::Result<()> {
    let mut games = vec![("five", measure(&deals(), options)?)];
    for &rules in Rules::ALL {
        games.push((rules.name(), measure(&middle_games(rules), options)?));
    }

    let time = humantime::format_duration(options.time);
    let caption = format!("Search of each position for {time}, or until it is proved");
    let columns = ["game", "positions", "proved", "mean_depth", "nodes", "million_per_s"];
    let table = report.table("search", &caption, columns)?;
    for (game, searches) in &games {
        let (nodes, time) = searches.nodes_and_time();
        table.row([
            (*game).into(),
            searches.0.len().into(),
            searches.ends().filter(|end| end.proved).count().into(),
            searches.mean_depth().into(),
            nodes.into(),
            millions_per_second(nodes, time),
        ])?;
    }

    let caption = "Time to each depth, summed over those positions";
    let table = report.table("depth", caption, ["game", "depth", "nodes", "ms"])?;
    for (game, searches) in &games {
        for (depth, (nodes, time)) in (1..).map_while(|d| Some((d, searches.to_depth(d)?))) {
            table.row([(*game).into(), depth.into(), nodes.into(), milliseconds(time)])?;
        }
    }
    Ok(())
}

fn measure<G: Grid>(positions: &[G], options: &Options) -> io::Result<Searches> {
    let mut engine = G::engine();
    engine.set_threads(options.threads.into()).map_err(io::Error::other)?;
    Ok(Searches::of(engine, positions, options.time))
}
