//! Games at the prompt.

use crate::support::*;

const TWO_PEOPLE: &str = "-o human --x-name Ada --o-name Grace";
const DEAD_FIVE: &str = "xxoox/ooxxo/xxoox/ooxxo/x....";

fn ultimate(arguments: &str, input: &str) -> String {
    run(&format!("play ultimate {TWO_PEOPLE} {arguments}"), input).success()
}

fn five(position: &str, input: &str) -> String {
    run(&format!("play five {TWO_PEOPLE} --position {position}"), input).success()
}

#[test]
fn the_prompts_have_their_exact_wording() {
    let out = ultimate("", "0\n1\n5\n6\n");
    assert_has(&out, "\nPlayer X (Ada) move:\n  Board#: 0\n  Square#: 1\n");
    assert_has(&out, "\nPlayer O (Grace) move: only valid board is Board #1\n  Square#: 5\n");
    assert_has(&out, "\nPlayer X (Ada) move: only valid board is Board #5\n  Square#: 6\n");
}

#[test]
fn the_board_shows_labels_owners_the_last_move_and_playable_squares() {
    let out = ultimate(&format!("--moves {BOARD_0_WON}"), "");
    (0..9).for_each(|board| assert_has(&out, &format!(" Board #{board} ")));
    for part in ["║ [X]  X   X  ║", "║  3   4   5  ║", "═ won by X ═", "│  O   ·   ·  │"]
    {
        assert_has(&out, part);
    }
}

#[test]
fn a_turn_fits_80_by_24_whatever_the_names() {
    let name = "語".repeat(40);
    let out = run(&format!("play ultimate --o-name {name} -o human"), "help\n").success();
    assert_fits_80_columns(turns(&out)[0]);
    let out = ultimate("--rules codingame", "4\n4\nhelp\n");
    assert_fits_80_columns(&out);
    assert!(out.lines().position(|line| line.contains("Square#")).unwrap() < 24, "{out}");
}

#[test]
fn both_numbers_work_at_either_prompt() {
    for input in ["0 1\n", "01\n", "0,1\n", "7\n01\n", "  0 , 1 \r\n", "NW/N"] {
        assert_has(&ultimate("", input), "Last move: 01 by X");
    }
    assert_has(&ultimate("--moves 01", "1 5\n"), "Last move: 15 by O");
}

#[test]
fn a_bad_answer_gets_one_line_and_the_same_prompt() {
    let too_long = "4".repeat((64 << 10) + 1);
    for (answer, cause) in [
        ("5", "square 5 of board 1 is taken"),
        ("33", "the only valid board is 1"),
        ("9", "0 to 8"),
        ("", "nothing was entered"),
        ("hnit", "\"hnit\" is no move or command"),
        ("\u{1b}[A", "is no move or command"),
        ("undo twice", "by itself"),
        ("save", "needs the name of a file"),
        ("accept", "there is no offer"),
        (&too_long, "64 KiB"),
    ] {
        let out = ultimate("--moves 15,51", &format!("{answer}\n0\n"));
        let lines: Vec<_> = out.lines().skip_while(|line| !line.contains("Square#")).collect();
        assert_has(lines[1], cause);
        assert_eq!(lines[2], "  Square#: 0");
        assert_has(&out, "Last move: 10 by X");
        assert_lacks(&out, "\u{1b}");
    }
}

#[test]
fn bytes_that_are_no_text_cost_no_turn() {
    let out = finish(&mut ninefold("play ultimate -o human"), b"4\n\xff\xfe\n4\n").success();
    assert_has(&out, "Last move: 44 by X");
}

#[test]
fn a_free_move_says_why_and_refuses_a_closed_board() {
    assert_has(&ultimate("", ""), "Free move: the first move");
    let out = ultimate(&format!("--rules standard --moves {BOARD_0_WON}"), "0\n");
    assert_has(&out, "Free move: board 0 is already won.\nPlayer O (Grace) move:\n");
    assert_has(&out, "  Board#: 0\n  board 0 is already won\n  Board#: ");
    let out = ultimate("--moves 44,40,04,41,14,42,24,43,34,45,54,46,64,47,74,48,84", "4\n");
    assert_has(&out, "Free move: board 4 is full.");
    assert_has(&out, "  Board#: 4\n  board 4 is full\n  Board#: ");
}

#[test]
fn being_sent_to_a_won_board_is_explained() {
    let out = ultimate(&format!("--moves {BOARD_0_WON}"), "");
    assert_has(&out, "the rule is that you must play there");
    assert_has(&out, "only valid board is Board #0");
}

#[test]
fn the_end_of_input_and_quit_end_the_program_at_every_prompt() {
    for input in ["", "4\n", "44\n", "quit\n44\n", "4\nQUIT\n4\n"] {
        assert_lacks(&ultimate("--games 3", input), "Score");
    }
    assert_lacks(&ultimate("", "4\nquit\n4\n"), "Last move");
}

#[test]
fn a_game_closes_with_the_winner_and_the_score_and_asks_no_more() {
    let out = five(FIVE_WIN_IN_ONE, "4\n9\n");
    assert_has(&out, "│ *X* │ *X* │ *X* │ [X] │");
    assert!(out.ends_with("Player X (Ada) wins!\nScore: Ada 1, Grace 0\n"), "{out}");
    assert_lacks(&five("xxxx./ooo../...../...../.....", "9\n"), "Square#");
}

#[test]
fn sides_swap_between_games_and_the_score_follows_the_names() {
    let out = ultimate("--games 3", "resign\nresign\n44\nresign\n");
    let closing: Vec<_> = out.lines().filter(|line| line.starts_with("Score")).collect();
    let scores = ["Ada 0, Grace 1", "Ada 1, Grace 1", "Ada 2, Grace 1"];
    assert_eq!(closing, scores.map(|score| format!("Score: {score}")));
    assert_has(&out, "Player X (Grace) resigned.\nPlayer O (Ada) wins!");
}

#[test]
fn a_game_that_nobody_can_win_may_be_ended_as_a_draw() {
    let out = five(DEAD_FIVE, "draw\n");
    assert_has(&out, "Neither side can win any more. Type draw");
    assert!(out.ends_with("The game is a draw.\nScore: Ada 0, Grace 0, drawn 1\n"), "{out}");
    let out = run(&format!("play five -x easy -o easy --position {DEAD_FIVE}"), "").success();
    assert_eq!(out.matches("Neither side can win any more.").count(), 1, "{out}");
}

#[test]
fn a_person_may_accept_or_decline_a_draw_and_the_ai_plays_on() {
    for input in ["draw\naccept\n", "draw\n44\naccept\n", "draw\n44\ndraw\n"] {
        let out = ultimate("", input);
        assert_has(&out, "X (Ada) offers a draw.");
        assert!(out.ends_with("The game is a draw.\nScore: Ada 0, Grace 0, drawn 1\n"), "{out}");
    }
    for input in ["draw\ndraw\n", "draw\ndecline\naccept\n", "draw\n44\n40\naccept\n"] {
        assert_lacks(&ultimate("", input), "Score");
    }
    assert_has(&run("play ultimate", "draw\n").success(), "can still be won");
}

#[test]
fn clocks_stand_above_the_prompt_and_come_back_with_a_saved_game() {
    assert_lacks(&ultimate("", "44\n"), "Clock");
    let folder = Folder::with(&[]);
    let out = folder.run("play ultimate -o easy --clock 600+3600", "44\nsave game.txt\n").success();
    assert_has(&out, ", O 10:00:00\nPlayer X (Human) move:\n  Board#: ");
    assert_has(&folder.run("play --resume game.txt", "").success(), "Clock: X 10:5");
}

#[test]
fn a_game_is_lost_on_time_while_no_input_comes() {
    let (silent, _kept_open) = std::io::pipe().unwrap();
    let output = ninefold("play ultimate -o human --clock 0.001+0").stdin(silent).output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert_has(&out, " time.\nPlayer O (Human B) wins!");
}

#[test]
fn a_hint_names_a_move_and_plays_none() {
    let out = five(FIVE_WIN_IN_ONE, "hint\n");
    assert!(out.ends_with("  Hint: square 4, win in 1.\n  Square#: \n"), "{out}");
}

#[test]
fn every_level_takes_a_win_in_one() {
    for level in ["beginner", "easy", "casual", "medium", "hard", "max"] {
        let arguments = format!("play five -x {level} -o human --position {FIVE_WIN_IN_ONE}");
        let out = run(&arguments, "").success();
        assert_has(&out, "plays square 4.");
        assert_lacks(&out, "Square#");
    }
}

#[test]
fn a_person_is_warned_of_the_forced_win() {
    let play = |rules| run(&format!("play ultimate -x max -o human --time 0s --rules {rules}"), "");
    assert_has(&play("original").success(), "--rules standard is an even game");
    assert_lacks(&play("standard").success(), "even game");
}

#[test]
fn a_seed_replays_the_same_games() {
    for game in ["five", "ultimate --rules codingame"] {
        let play = |seed| {
            let out = run(&format!("play {game} -x easy -o medium --games 2 --seed {seed}"), "");
            out.success().replace(&format!("seed {seed}"), "")
        };
        assert_eq!(play(7), play(7));
        assert_ne!(play(7), play(8));
        assert_eq!(play(7).matches("Score: Easy").count(), 2);
    }
}

#[test]
fn each_game_gets_a_deal_of_its_own_and_a_fair_one_is_drawn() {
    let out = run("play five -o human --prefill 8 --games 4 --seed 1", &"resign\n".repeat(4));
    let out = out.success();
    let mut deals: Vec<_> =
        out.lines().filter_map(|line| line.strip_prefix("A fair deal of 8 marks: ")).collect();
    deals.dedup();
    let solved = run("solve five --position -", &deals.join("\n")).success();
    assert_eq!(solved.matches("X to move: draw.").count(), 4, "{solved}");
}

#[test]
fn nothing_is_dealt_with_a_position_or_moves() {
    let out = run("play five -o human --prefill 8 --moves 13", "").success();
    assert_has(&out, "│ 11  │ 12  │ [X] │ 14  │ 15  │");
    assert_lacks(&out, "│  O  │");
}

#[test]
fn undo_against_the_ai_takes_back_both_moves_and_no_old_answer_arrives() {
    let out = run("play ultimate --rules standard -o max --time 20ms", "44\nundo\n00\n").success();
    let turns = turns(&out);
    assert_eq!(turns[2], turns[0]);
    assert_has(&out, "Took back 44 and 4");
    assert_has(turns[3], "Last move: 0");
    assert_eq!(out.matches(" plays ").count(), 2);
}

#[test]
fn undo_keeps_the_target_the_owners_and_the_score() {
    let out = ultimate(&format!("--games 2 --moves {BOARD_0_WON}"), "resign\n4\nundo\nundo\n0\n");
    let turns = turns(&out);
    assert_has(turns[1], "X Grace              0");
    assert_has(turns[1], "O Ada                1");
    assert_eq!(turns[3], turns[1]);
    assert_lacks(turns[4], "won by X");
    assert_eq!(turns[5], turns[1]);
}

#[test]
fn undo_leaves_the_dealt_marks() {
    let out = run("play five --prefill 8 --seed 3 -x easy -o human", "undo\nundo\n").success();
    assert_eq!(out.matches("there is nothing to undo").count(), 2);
    let moves: String = (1..=9).map(|square| format!("{square}\nundo\n")).collect();
    let out = run("play five --prefill 8 --seed 3 -o human", &moves).success();
    let turns = turns(&out);
    assert!(turns.len() > 2);
    assert_eq!(turns.last(), turns.first());
}
