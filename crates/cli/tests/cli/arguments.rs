//! Help, wrong arguments, limits and pipes.

use std::process::Stdio;

use crate::support::*;

const COMMANDS: [&str; 6] = ["play", "analyze", "solve", "review", "perft", "completions"];

#[test]
fn no_arguments_print_help_when_there_is_no_terminal() {
    let out = run("", "").success();
    COMMANDS.iter().for_each(|command| assert_has(&out, command));
}

#[test]
fn every_help_has_examples() {
    for command in COMMANDS {
        assert_has(&run(&format!("{command} --help"), "").success(), "Examples:\n  ");
    }
}

#[test]
fn wrong_arguments_give_status_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("dance", "dance"),
        ("play", "<GAME>"),
        ("play chess", "five, ultimate"),
        ("play five -x program", "beginner"),
        ("play five --prefill 3", "2, 4, 6, 8"),
        ("play five --games 0", "--games"),
        ("play five --rules standard", "--rules is for ultimate"),
        ("play ultimate --prefill 4", "--prefill is for five"),
        ("play ultimate --deal any", "--deal is for five"),
        ("play five --resume game.txt", "--resume"),
        ("play five --time 5", "500ms"),
        ("play five --clock 3:2", "3+2"),
        ("play --resume game.txt --clock 3+2", "--clock"),
        ("perft five", "<DEPTH>"),
        ("play five --x-name \u{200b}", "empty"),
        ("perft five 1 --moves 13,13", "square 13 is taken"),
    ] {
        run(arguments, "").fails(2, cause);
    }
}

#[test]
fn a_bad_position_is_an_error_in_every_command() {
    for command in ["play five", "analyze five", "solve five", "perft five 1", "play ultimate"] {
        for position in ["x", "xx.../...../...../...../.....", "éééé", "-----/-"] {
            run(&format!("{command} --position {position}"), "").fails(2, "error: ");
        }
    }
}

#[test]
fn each_limit_is_allowed_and_just_past_it_is_refused() {
    let name = "語".repeat(40);
    for (allowed, refused, cause) in [
        ("--time 3min", "--time 180001ms", "3 minutes"),
        ("--threads 256", "--threads 257", "256"),
        ("--threads 1", "--threads 0", "256"),
        (&format!("--x-name {name}"), &format!("--x-name {name}a"), "40 characters"),
        ("--o-name Åsa", "--o-name a\u{7}b", "control character"),
    ] {
        run(&format!("play ultimate {allowed}"), "").success();
        run(&format!("play ultimate {refused}"), "").fails(2, cause);
    }
}

#[test]
fn arguments_and_input_stay_text_even_where_colour_is_kept() {
    for text in ["A\u{1b}[2JB", "A\u{202e}B"] {
        for arguments in [
            "play five -o human --x-name @",
            "play @",
            "play five --time @",
            "play five --@",
            "play five --moves @",
            "play five --position @",
            "play --resume @",
            "analyze ultimate --weights @",
            "review @",
            "convert --moves 44 --to link --link-base @",
            "ugi five",
            "codingame",
            "@",
        ] {
            let mut command = ninefold(&arguments.replace('@', text));
            let input = format!("{text}\nposition fen {text}\nsave no/{text}\n");
            let run = finish(command.env("CLICOLOR_FORCE", "1"), input);
            let shown = (run.out + &run.err).to_lowercase();
            assert!(!shown.contains("\u{1b}[2j") && !shown.contains('\u{202e}'), "{shown:?}");
        }
    }
    run("play five --x-name A\u{1b}[2JB", "").fails(2, r"A\u{1b}[2JB");
}

#[test]
fn a_link_has_no_address_unless_one_is_set_and_can_still_be_read() {
    let link = run("convert --moves 44 --to link", "");
    assert!(link.out.starts_with("#game=ultimate"), "{}", link.out);
    assert_has(&link.err, "--link-base");
    assert_has(&run(&format!("play --resume {}", link.out), "").success(), "Last move: 44");
}

#[test]
fn perft_prints_one_number() {
    assert_eq!(run("perft five 3", "").success(), "13800\n");
    assert_eq!(run("perft five 0", "").success(), "1\n");
    assert_eq!(run("perft five 1 --position -----/-----/--X--/-----/-----", "").success(), "24\n");
    assert_eq!(run("perft ultimate 3 --rules standard", "").success(), "6336\n");
}

#[test]
fn a_notation_implies_rules_unless_they_are_given() {
    let start = "perft ultimate 1 --moves x1o9x2o18x0";
    assert_eq!(run(start, "").success(), "70\n");
    assert_eq!(run(&format!("{start} --rules original"), "").success(), "6\n");
}

#[test]
fn completions_know_the_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").success();
        assert_has(&script, "prefill");
        assert_has(&script, "beginner");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for arguments in [
        "",
        "play five -x beginner -o beginner --games 1000000",
        "play ultimate",
        "analyze five --depth 1",
        "solve five --json",
        "perft five 1",
        "completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = ninefold(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn help_that_cannot_be_written_is_a_failure() {
    for arguments in ["--help", "--version", "play --help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = crate::support::ninefold(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
    }
}
