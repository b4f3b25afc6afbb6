//! The data file: records of 48 bytes, laid out as `docs/training.md` says.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{BoardState, Game, Grid, Outcome, Rules, Side, Ultimate, UltimateMove};

use super::game::{Line, Sample};

const RECORD: usize = 48;
/// Starts every record, and gives the layout's version.
const TAG: [u8; 2] = *b"N1";
/// The score of a proved win. Estimates stay within ±20,000.
const WIN: i16 = 30_000;

const RULES_AT: usize = 2;
const GAME_AT: usize = 4;

pub struct DataFile {
    file: File,
    positions: u64,
    next_game: u32,
}

impl DataFile {
    /// Opens or creates the file. A record that a kill left half written is dropped.
    pub fn open(path: &Path, rules: Rules) -> Result<DataFile> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let bytes = file.metadata()?.len();
        let positions = bytes / RECORD as u64;
        let mut last = Vec::new();
        file.seek(SeekFrom::Start(positions.saturating_sub(1) * RECORD as u64))?;
        (&file).take(RECORD as u64).read_to_end(&mut last)?;
        ensure!(bytes == 0 || last.starts_with(&TAG), "it is not a self-play data file");

        let mut next_game = 0;
        if positions > 0 {
            ensure!(
                last[RULES_AT] == rules_code(rules),
                "it holds games under other rules than {rules}"
            );
            next_game = u32::from_le_bytes(last[GAME_AT..GAME_AT + 4].try_into()?).wrapping_add(1);
        }
        file.set_len(positions * RECORD as u64)?;
        file.seek(SeekFrom::End(0))?;
        Ok(DataFile { file, positions, next_game })
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub fn next_game(&self) -> u32 {
        self.next_game
    }

    /// Writes the next game and its side games at once.
    pub fn append(&mut self, lines: &[Line]) -> Result<()> {
        let mut bytes = Vec::new();
        for Line { samples, outcome } in lines {
            samples.iter().for_each(|sample| encode(sample, self.next_game, *outcome, &mut bytes));
        }
        self.file.write_all(&bytes)?;
        self.positions += (bytes.len() / RECORD) as u64;
        self.next_game = self.next_game.wrapping_add(1);
        Ok(())
    }
}

fn rules_code(rules: Rules) -> u8 {
    Rules::ALL.iter().take_while(|&&other| other != rules).count() as u8
}

fn encode(sample: &Sample, game: u32, outcome: Outcome, bytes: &mut Vec<u8>) {
    let Sample { position, score, followed } = sample;
    let mover = position.side_to_move();
    let proved = if score.plies_to_win().is_some() {
        WIN
    } else {
        -WIN * i16::from(score.plies_to_loss().is_some())
    };
    let result = outcome.winner().map_or(1, |winner| if winner == mover { 2 } else { 0 });
    let flags = u8::from(*followed) | u8::from(score.estimate().is_none()) << 1;

    bytes.extend(TAG);
    bytes.extend([rules_code(position.rules()), position.target().unwrap_or(9) as u8]);
    bytes.extend(game.to_le_bytes());
    for side in [mover, mover.other()] {
        bytes.extend((0..9).flat_map(|board| squares(position, board, side).to_le_bytes()));
    }
    bytes.extend(score.estimate().map_or(proved, |estimate| estimate as i16).to_le_bytes());
    bytes.extend([result, flags]);
}

/// The squares of `board` that `side` holds in bits 0 to 8, and whether it has won it in bit 9.
fn squares(position: &Ultimate, board: usize, side: Side) -> u16 {
    let holds =
        |square| UltimateMove::new(board, square).and_then(|mv| position.mark(mv)) == Some(side);
    let won = position.board(board) == Some(BoardState::Won(side));
    (0..9).fold(u16::from(won) << 9, |set, square| set | u16::from(holds(square)) << square)
}
