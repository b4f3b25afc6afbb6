//! `convert`, and the advice and notes on texts.

use crate::support::*;

const WON_ON_COUNT: &str =
    include_str!("../../../engine/tests/data/edited/codingame-won-on-count.txt");

#[test]
fn every_form_is_written_and_read_back() {
    let position = run("convert --moves 44,40,08 --rules standard --to position", "").success();
    for (form, notation, start) in [
        ("saved", "ninefold", "[Ninefold \"1\"]"),
        ("link", "ninefold", "#game=ultimate&rules=standard&moves=44-40-08&v=1"),
        ("uttt.ai-link", "ninefold", "https://uttt.ai/init?actions=x40o36x8"),
        ("grid", "ninefold", "...|...|...\n...|...|...\n..x|"),
        ("utn-position", "ninefold", "........x/"),
        ("ultimattt", "ninefold", "O;........@;........X/"),
        ("uttt.ai-state", "ninefold", "000000001"),
        ("codingame", "codingame", "4 4, 3 3, 2 2"),
        ("codingame --array", "codingame", "[\"4 4\",\"3 3\",\"2 2\"]"),
        ("one-based", "one-based", "55 51 19"),
        ("index --array", "index", "[40,36,8]"),
        ("utn", "ninefold", "5-5 5-1 1-9"),
        ("algebraic", "ninefold", "e5 d6 c7"),
        ("letters", "ninefold", "ee ea ai"),
        ("compass", "ninefold", "C/C C/NW NW/SE"),
    ] {
        let text = run(&format!("convert - --rules standard --to {form}"), "44 40 08").out;
        assert!(text.starts_with(start), "{form}: {text}");
        let back =
            run(&format!("convert - --rules standard --notation {notation} --to position"), &text);
        assert_eq!(back.success(), position, "{form}");
    }
}

#[test]
fn what_a_form_cannot_hold_is_told() {
    let game = "[X \"Ada\"]\n[Rules \"codingame\"]\n44! 40";
    assert_has(&run("convert - --to utn", game).err, "leaves out the rules, the players");
    assert_has(&run("convert - --to link", game).err, "leaves out the comments and variations");
    run("convert --moves 13,7 --to grid", "").fails(2, "this form is for ultimate");
    run("convert --moves 44,44", "").fails(2, "is taken");
}

#[test]
fn a_game_that_is_illegal_under_the_rules_of_a_form_is_not_written() {
    for form in ["utn", "letters --array", "codingame", "uttt.ai", "uttt.ai-link"] {
        let written = run(&format!("convert --moves 01,10,02,20,00,03 --to {form}"), "");
        written.fails(1, "rules, under which the game is illegal");
    }
    run("convert --moves 01,10,02,20,00 --to utn-position", "").fails(1, "implies standard rules");
    assert_has(
        &run("convert --moves 4,4 --notation codingame", "").success(),
        "[Rules \"codingame\"]",
    );
}

#[test]
fn whatever_is_written_of_several_games_is_read_again() {
    let ultimate = "[Rules \"standard\"]\n44 40 *\n[Rules \"standard\"]\n*\n[Rules \"standard\"]\n{A note} 00 *\n";
    let mixed = format!("{ultimate}[Game \"five\"]\n13 *");
    let forms = [
        "grid",
        "utn-position",
        "ultimattt",
        "uttt.ai-state",
        "uttt.ai-link",
        "utn",
        "compass --array",
    ];
    let cases = forms.map(|form| (ultimate, form)).into_iter();
    for (games, form) in cases.chain(["position", "ninefold", "link"].map(|form| (&*mixed, form))) {
        let written = run(&format!("convert - --to {form}"), games).out;
        let options = if games == ultimate { "--rules standard" } else { "" };
        let [before, after] =
            [games, &written].map(|text| run(&format!("convert - {options} --to position"), text));
        assert_eq!(after.success(), before.success(), "{form}: {written}");
    }
    for text in ["{A note}", "*"] {
        let written = run("convert - --game five --to ninefold", text).success();
        assert_eq!(run("convert - --game five --to ninefold", &written).success(), written);
    }
}

#[test]
fn a_damaged_game_does_not_block_the_others() {
    let games = "44 40 *\n00 00 *\n11 *";
    let third = run("convert - --number 3 --to ninefold", games);
    assert_eq!((third.status, third.out.as_str()), (0, "11\n"));
    assert_has(&run("convert -", games).out, "00 00");
    let all = run("convert - --to ninefold --array", games);
    assert_eq!((all.status, all.out.lines().count()), (1, 2));
    run("convert - --number 2", games).fails(1, "cannot read game 2 of standard input: line 2");
}

#[test]
fn many_games_stay_apart() {
    let saved = run("convert -", "44 40 *\n00 *").success();
    for form in ["algebraic", "link --link-base https://a.example/", "ninefold --array"] {
        assert_eq!(
            run("convert -", &run(&format!("convert - --to {form}"), &saved).success()).success(),
            saved
        );
    }
    assert_eq!(run("convert - --number 2 --to ninefold", &saved).success(), "00\n");
}

#[test]
fn the_base_of_a_link_comes_from_an_option_or_the_environment() {
    for (option, base) in
        [("", "https://a.example/#"), ("--link-base https://b.example/", "https://b.example/#")]
    {
        let mut command = ninefold(&format!("convert --moves 44 --to link {option}"));
        assert!(
            finish(command.env("NINEFOLD_LINK_BASE", "https://a.example/"), "")
                .success()
                .starts_with(base)
        );
    }
}

#[test]
fn a_board_that_the_terminal_drew_is_read() {
    for start in [
        "ultimate --moves 01,10,02,20,00",
        "ultimate --rules standard --moves 01,10,02,20,00",
        "ultimate --rules codingame --moves 44",
        "five --moves 13,1",
    ] {
        let position = run(&format!("convert --to position --game {start}"), "").success();
        for command in ["play {} -o human", "analyze {} --depth 1"] {
            let drawn = run(&command.replace("{}", start), "").success();
            assert_eq!(run("convert - --to position", &drawn).success(), position, "{drawn}");
        }
    }
}

#[test]
fn advice_and_notes_name_the_options_to_give() {
    let refused = run("review - --rules original --notation codingame", WON_ON_COUNT);
    refused.fails(1, "All of it is legal with:\n  --rules codingame\n  --rules standard\n");
    run("perft ultimate 1 --moves 59,95", "").fails(2, "--notation one-based --rules original");
    assert_has(&run("perft ultimate 1 --moves 55,51", "").err, "(give --notation one-based)");
    run("perft ultimate 1 --moves 55,51 --notation ninefold", "").success();
}
