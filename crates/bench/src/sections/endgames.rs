//! Solving Ultimate from late in a game.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use ninefold::{Engine, Grid, Limits, Question, Rules, Ultimate};
use ninefold_bench::{after, games};

use super::baseline::{self, Answer};
use super::timed;
use crate::report::{Report, Table, milliseconds};

#[derive(clap::Args)]
pub struct Options {
    /// The most time for each position
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    time: Duration,

    /// The plies played before solving, separated by commas. Before 36, allow more time and hash
    #[arg(long, default_value = "40,36", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(..=40))]
    plies: Vec<u8>,

    /// original, standard or codingame, separated by commas
    #[arg(long, default_value = "standard", value_delimiter = ',')]
    rules: Vec<Rules>,

    /// The hash table in MiB
    #[arg(long, default_value_t = 16)]
    hash: usize,

    /// What to prove, separated by commas
    #[arg(long, default_value = "whole", value_delimiter = ',')]
    prove: Vec<Proof>,

    /// The numbers of threads, separated by commas
    #[arg(long, default_value = "1", value_delimiter = ',')]
    threads: Vec<usize>,

    /// Another build of this program to compare with, on the positions that it solves in 0.5 s or more
    #[arg(long, value_name = "PROGRAM")]
    baseline: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
enum Proof {
    /// The result, its length and every best move
    Whole,
    /// The result and one move that keeps it
    Result,
}

impl Proof {
    fn name_and_question(self) -> (&'static str, Question) {
        match self {
            Proof::Whole => ("whole", Question::Everything),
            Proof::Result => ("result", Question::Result),
        }
    }
}

struct Run<'a> {
    options: &'a Options,
    engine: Engine<Ultimate>,
    table: Table<9>,
    /// For each kind of proof and number of threads, how many times as fast as the baseline.
    speedups: BTreeMap<(Proof, usize), Vec<f64>>,
}

pub fn run(options: &Options, report: Report) -> io::Result<()> {
    let mut engine = Ultimate::engine();
    engine.set_table_size(options.hash).map_err(io::Error::other)?;
    let caption = format!("Ultimate solved within {}", humantime::format_duration(options.time));
    let columns =
        ["rules", "ply", "game", "proof", "threads", "result", "nodes", "ms", "baseline_ms"];
    let table = report.table("endgames", &caption, columns)?;
    let mut run = Run { options, engine, table, speedups: BTreeMap::new() };
    for &rules in &options.rules {
        options.plies.iter().try_for_each(|&ply| run.solve_games(rules, ply))?;
    }
    if options.baseline.is_none() {
        return Ok(());
    }
    let caption = "Beside the baseline's whole answer on one thread, as a geometric mean";
    let table =
        report.table("speedup", caption, ["proof", "threads", "positions", "times_as_fast"])?;
    run.speedups.iter().try_for_each(|(&(proof, threads), ratios)| {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        table.row([
            proof.name_and_question().0.into(),
            threads.into(),
            ratios.len().into(),
            mean.into(),
        ])
    })
}

impl Run<'_> {
    fn solve_games(&mut self, rules: Rules, ply: u8) -> io::Result<()> {
        let Options { time, hash, ref baseline, ref prove, ref threads, .. } = *self.options;
        let answers =
            baseline.as_ref().map(|other| baseline::answers(other, rules, ply, time, hash));
        let answers = answers.transpose()?;
        for (game, moves) in (1..).zip(games(rules)) {
            let answer = answers.as_ref().and_then(|answers| answers.get(&game));
            if answers.is_some() && answer.is_none() {
                continue;
            }
            let position = after(rules, &moves[..ply.into()]);
            for &proof in prove {
                threads.iter().try_for_each(|&n| self.solve(&position, game, proof, n, answer))?;
            }
        }
        Ok(())
    }

    fn solve(
        &mut self,
        position: &Ultimate,
        game: u64,
        proof: Proof,
        threads: usize,
        baseline: Option<&Answer>,
    ) -> io::Result<()> {
        self.engine.set_threads(threads).map_err(io::Error::other)?;
        self.engine.clear();
        let ((name, question), limits) =
            (proof.name_and_question(), Limits::new().time(self.options.time));
        let (solution, time) = timed(|| self.engine.solve_for(position, question, &limits, |_| {}));
        let result = match proof {
            Proof::Whole => solution.score().map(|score| score.to_string()),
            Proof::Result => solution.result().map(|result| result.to_string()),
        };
        if let Some(Answer { score, time: its_time }) = baseline {
            if proof == Proof::Whole && result.as_ref().is_some_and(|result| result != score) {
                return Err(io::Error::other(format!("the baseline says {score} of {position}")));
            }
            self.speedups
                .entry((proof, threads))
                .or_default()
                .push(its_time.div_duration_f64(time));
        }
        self.table.row([
            position.rules().name().into(),
            position.occupied().into(),
            game.into(),
            name.into(),
            threads.into(),
            result.into(),
            solution.nodes().into(),
            milliseconds(time),
            baseline.map(|answer| milliseconds(answer.time)).into(),
        ])
    }
}
