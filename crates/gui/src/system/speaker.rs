//! The app's sounds, through the system's own player. A library for sound would need ALSA's headers
//! to build on Linux.

use std::sync::mpsc::{self, Sender};
use std::thread;

use ninefold_app::look::Sound;

/// Plays sounds on a thread of its own, one at a time.
pub struct Speaker(Sender<Sound>);

impl Speaker {
    pub fn start() -> Speaker {
        let (sender, sounds) = mpsc::channel::<Sound>();
        thread::spawn(move || {
            while let Ok(sound) = sounds.recv() {
                // Of those that have had to wait, only the last still tells of the board.
                play(&wav(&sounds.try_iter().last().unwrap_or(sound).samples()));
            }
        });
        Speaker(sender)
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.0.send(sound);
    }
}

/// A WAV file with one channel of 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let size = 2 * samples.len() as u32;
    let mut file = [*b"RIFF", (36 + size).to_le_bytes(), *b"WAVE", *b"fmt "].concat();
    // The chunk's size; PCM and channels; samples and bytes a second; bytes and bits a sample.
    let format = [16, 1 | 1 << 16, Sound::RATE, 2 * Sound::RATE, 2 | 16 << 16];
    file.extend(format.into_iter().flat_map(u32::to_le_bytes));
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.extend(samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()));
    file
}

/// With none of these players, the window is silent.
#[cfg(not(windows))]
fn play(wav: &[u8]) -> Option<()> {
    use std::io::Write;
    use std::process::Command;

    let players: &[&str] =
        if cfg!(target_os = "macos") { &["afplay"] } else { &["pw-play", "paplay", "aplay"] };
    let mut file = tempfile::Builder::new().suffix(".wav").tempfile().ok()?;
    file.write_all(wav).ok()?;
    let plays =
        |player| Command::new(player).arg(file.path()).output().is_ok_and(|it| it.status.success());
    players.iter().any(plays).then_some(())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows has no program that plays a sound at once")]
fn play(wav: &[u8]) {
    use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT};

    // SAFETY: `wav` is a whole file, and the call returns only when it has done with it.
    unsafe { PlaySoundW(wav.as_ptr().cast(), std::ptr::null_mut(), SND_MEMORY | SND_NODEFAULT) };
}
