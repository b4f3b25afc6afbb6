//! The sounds. Each is a few struck notes, worked out when it is wanted.

use std::f32::consts::TAU;

use ninefold::Side;

/// A short sound that tells what has happened on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A knock, which is higher for X.
    Mark(Side),
    /// Two rising notes, for a small board that is won.
    Board,
    /// A rising chord.
    Win,
    /// Three falling notes, when the computer has won.
    Loss,
    /// One note, twice.
    Draw,
}

/// When it is struck and how long it rings, in seconds, and its pitch in semitones above 440 Hz.
type Note = (f32, f32, i8);

/// The overtones of a wooden bar: each one's frequency as a multiple of the note's, and its volume.
const PARTIALS: [(f32, f32); 3] = [(1.0, 0.24), (2.0, 0.04), (4.0, 0.06)];

/// Seconds in which a note swells. With none, it would begin with a crack.
const ATTACK: f32 = 0.003;

impl Sound {
    /// Samples a second.
    pub const RATE: u32 = 44_100;

    /// One channel, from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let length = notes.iter().map(|(start, ring, _)| start + ring).fold(0.0, f32::max);
        let sample = |index: u32| {
            let time = index as f32 / Sound::RATE as f32;
            notes.iter().map(|&note| level(note, time)).sum()
        };
        (0..(length * Sound::RATE as f32) as u32).map(sample).collect()
    }

    fn notes(self) -> &'static [Note] {
        match self {
            Sound::Mark(Side::X) => &[(0.0, 0.13, 3)],
            Sound::Mark(Side::O) => &[(0.0, 0.13, -2)],
            Sound::Board => &[(0.0, 0.25, 7), (0.09, 0.45, 15)],
            Sound::Win => &[(0.0, 0.3, 3), (0.11, 0.3, 7), (0.22, 0.7, 10), (0.36, 0.9, 15)],
            Sound::Loss => &[(0.0, 0.35, 1), (0.17, 0.35, -2), (0.34, 0.8, -6)],
            Sound::Draw => &[(0.0, 0.35, 5), (0.2, 0.6, 5)],
        }
    }
}

/// What a note adds to the sample at `time`. The higher an overtone is, the sooner it dies away.
fn level((start, ring, pitch): Note, time: f32) -> f32 {
    let age = time - start;
    if !(0.0..ring).contains(&age) {
        return 0.0;
    }
    let phase = TAU * 440.0 * (f32::from(pitch) / 12.0).exp2() * age;
    let partial = |&(multiple, volume): &(f32, f32)| {
        volume * (multiple * phase).sin() * (-8.0 * multiple * age / ring).exp2()
    };
    (age / ATTACK).min(1.0) * PARTIALS.iter().map(partial).sum::<f32>()
}
