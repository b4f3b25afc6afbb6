//! `openings report`: what the manual says of the tables.

use std::path::PathBuf;

use anyhow::Result;
use ninefold::{Game, GameCounts, OpeningMove, Openings, Ultimate, UltimateMove};

use crate::text::print;

/// The lines of a page between which the report stands.
const MARKERS: [&str; 2] = ["<!-- report -->\n", "<!-- end of report -->\n"];
const CENTRE: UltimateMove = UltimateMove::new(4, 4).unwrap();

#[derive(clap::Args)]
pub struct Args {
    /// The tables
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Put the report in the place of the one in this page, such as docs/openings.md
    #[arg(long, value_name = "PAGE")]
    into: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let sections = args.files.iter().map(|path| Ok(section(&super::read(path)?)));
    let report = sections.collect::<Result<Vec<_>>>()?.join("\n");
    let Some(page) = &args.into else { return print(&report) };
    let [begin, end] = MARKERS;
    let replace = |text: String| {
        let (before, rest) = text.split_once(begin)?;
        Some(format!("{before}{begin}\n{report}\n{end}{}", rest.split_once(end)?.1))
    };
    let lacking = || format!("it needs the lines {} and {}", begin.trim(), end.trim());
    Ok(ninefold_files::update(page, |text| text.and_then(replace).ok_or_else(lacking))?)
}

fn section(table: &Openings) -> String {
    let (rules, games, nodes) = (table.rules(), table.games().len(), table.nodes());
    let (games, nodes) = (grouped(games as u64), grouped(nodes));
    let mut text = format!("## Under `{rules}`\n\n{games} games, at {nodes} nodes a move. ");
    text += &format!("X's first moves:\n\n{}\n", ranking(table, &[]));
    text += &format!("O's answers to the centre, {CENTRE}:\n\n{}\n", ranking(table, &[CENTRE]));
    let (line, games) = main_line(table);
    let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    text + &match games {
        None => "No line has enough games to tell.\n".to_owned(),
        Some(games) => {
            format!("The main line is `{line}`, with {} games.\n", grouped(games.into()))
        }
    }
}

fn ranking(table: &Openings, after: &[UltimateMove]) -> String {
    let row = |(row, counts): (OpeningMove, GameCounts)| {
        let same: Vec<_> = row.same_as().iter().map(ToString::to_string).collect();
        let [games, wins, draws, losses] =
            [counts.games(), counts.wins, counts.draws, counts.losses].map(|it| grouped(it.into()));
        let (mv, same) = (row.mv(), same.join(" "));
        format!("| {mv} | {same} | {counts} | {games} | {wins} | {draws} | {losses} |\n")
    };
    let head = "| Move | The same | Score | Games | Wins | Draws | Losses |\n";
    let rows: String = ranked(table, after).into_iter().map(row).collect();
    format!("{head}|---|---|--:|--:|--:|--:|--:|\n{rows}")
}

/// The moves that are known after these, the best score first.
pub fn ranked(table: &Openings, after: &[UltimateMove]) -> Vec<(OpeningMove, GameCounts)> {
    let mut rows = counted_moves(table, after);
    rows.sort_by(|a, b| b.1.score().total_cmp(&a.1.score()));
    rows
}

/// The most played move at each ply, for as long as it has enough games, and the games at its end.
pub fn main_line(table: &Openings) -> (Vec<UltimateMove>, Option<u32>) {
    let (mut line, mut games) = (Vec::new(), None);
    while let Some((row, counts)) = counted_moves(table, &line).first()
        && counts.is_enough()
    {
        line.push(row.mv());
        games = Some(counts.games());
    }
    (line, games)
}

fn counted_moves(table: &Openings, after: &[UltimateMove]) -> Vec<(OpeningMove, GameCounts)> {
    let position = after.iter().fold(Ultimate::new(table.rules()), |it, &mv| it.play_unchecked(mv));
    table.moves(&position).into_iter().filter_map(|row| row.counts().map(|it| (row, it))).collect()
}

fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
