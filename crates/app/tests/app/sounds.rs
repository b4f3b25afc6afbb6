//! What is heard, and when.

use ninefold::Side;
use ninefold_app::look::Sound;

use crate::driver::{BOTH_THREATEN, Driver, ULTIMATE};

const MARKS: [Sound; 2] = [Sound::Mark(Side::X), Sound::Mark(Side::O)];

#[test]
fn a_mark_a_won_board_and_a_won_game_each_have_a_sound() {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.play("40 04 43 34 46");
    app.resign();
    assert_eq!(app.sounds, [MARKS, MARKS, [Sound::Board, Sound::Win]].concat());

    let mut app = Driver::showing(BOTH_THREATEN);
    app.play("4");
    assert_eq!(app.sounds, [Sound::Win]);
}

#[test]
fn the_computer_s_move_is_heard_and_its_win_is_no_fanfare() {
    let mut app = Driver::playing(ULTIMATE, "human", "beginner");
    app.play("44");
    app.wait();
    app.resign();
    assert_eq!(app.sounds, [MARKS[0], MARKS[1], Sound::Loss]);
}

#[test]
fn opening_a_game_going_back_and_a_refused_move_are_silent() {
    let mut app = Driver::showing("44 40 08");
    app.play("44");
    app.press("first-move last-move undo");
    app.follow("#game=ultimate&rules=standard&result=O+resigned&moves=44-40&v=1");
    assert_eq!(app.sounds, []);
}

#[test]
fn the_mute_is_stored() {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.press("sound close");
    app.play("44");
    let mut later = app.restarted();
    later.play("40");
    assert_eq!([app.sounds, later.sounds], [[], []]);
}

#[test]
fn every_sound_is_short_and_neither_clips_nor_cracks() {
    for sound in MARKS.into_iter().chain([Sound::Board, Sound::Win, Sound::Loss, Sound::Draw]) {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(samples.len() < 2 * Sound::RATE as usize, "{sound:?}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.005, "{sound:?}");
    }
}
