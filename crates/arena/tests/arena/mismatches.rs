//! Matches that could not mean what was asked, and so do not begin.

use libtest_mimic::Trial;
use ninefold::{Reader, Rules, Ultimate};

use crate::bots::HEARD;
use crate::support::{Folder, GAMES, LENIENT, assert_has};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        an_engine_must_play_by_the_rules_of_the_match,
        an_engine_that_answers_no_query_is_judged_by_its_move,
        a_program_must_play_the_game_of_the_match,
        a_codingame_bot_plays_other_rules_only_if_it_follows_the_list,
        every_opening_must_suit_a_codingame_bot,
        the_rules_of_an_opening_are_not_dropped_unasked,
        a_limit_of_nodes_must_reach_a_player,
        a_position_is_sent_and_stored_without_its_rules,
    ]
}

const OPTIONS: &str = "--names bot,none --games 2 --seed 1";

#[track_caller]
fn plays(arguments: &str) {
    let summary = Folder::new().succeeds(&format!("match {arguments} {OPTIONS} {LENIENT}"));
    assert_has(&summary, "Forfeits  none");
}

#[track_caller]
fn refuses(arguments: &str, cause: &str) {
    let folder = Folder::new();
    folder.fails(1, &format!("match {arguments} {OPTIONS} {LENIENT}"), cause);
    assert!(!folder.path(GAMES).exists());
}

fn an_engine_must_play_by_the_rules_of_the_match() {
    for &own in Rules::ALL {
        for &rules in Rules::ALL {
            let arguments = format!("ultimate ugi={own} novice --rules {rules}");
            if own == rules { plays(&arguments) } else { refuses(&arguments, own.name()) }
        }
    }
    let tournament = "tournament ultimate novice easy ugi=original --rules standard";
    Folder::new().fails(1, &format!("{tournament} {LENIENT}"), "with original rules");
}

fn an_engine_that_answers_no_query_is_judged_by_its_move() {
    refuses("ultimate ugi=good novice", "bot plays ultimate with standard or codingame rules");
    plays("ultimate ugi=good novice --rules standard");
}

fn a_program_must_play_the_game_of_the_match() {
    for rules in Rules::ALL {
        let players = format!("ultimate ugi=good=five novice --rules {rules}");
        refuses(&players, "bot plays five, unlike this match");
    }
    for bot in ["ugi=good=ultimate", "codingame=strict"] {
        refuses(&format!("five {bot} novice"), "bot plays ultimate");
    }
}

fn a_codingame_bot_plays_other_rules_only_if_it_follows_the_list() {
    refuses("ultimate codingame=strict novice --rules original", "or codingame rules");
    plays("ultimate codingame=strict novice");
    plays("ultimate codingame=good novice --rules original");
}

fn position_after(moves: &str) -> String {
    let game = Reader::new().rules(Rules::Standard).history::<Ultimate>(None, moves).unwrap();
    let text = format!("{:#}", game.position());
    text.strip_suffix(" standard").unwrap().to_owned()
}

fn every_opening_must_suit_a_codingame_bot() {
    let folder = Folder::new();
    folder.write("book", "44 40\n".repeat(30) + &position_after("80 01 12 23"));
    let arguments = "match ultimate codingame=good easy --openings book --seed 1";
    folder.fails(1, arguments, "a list of moves");
    assert!(!folder.path(GAMES).exists());
}

fn the_rules_of_an_opening_are_not_dropped_unasked() {
    for book in ["[Rules \"standard\"]\n44 40", "44 41\n5-5 5-1"] {
        let folder = Folder::new();
        folder.write("book", book);
        let arguments = "match ultimate novice easy --openings book --games 2 --seed 1";
        folder.fails(1, arguments, "has standard rules");
        assert!(!folder.path(GAMES).exists());
        assert_has(&folder.succeeds(&format!("{arguments} --rules original")), "original rules");
    }
}

fn a_limit_of_nodes_must_reach_a_player() {
    for rest in ["codingame=good easy --nodes 5,none", "novice codingame=good --nodes 5"] {
        Folder::new().fails(2, &format!("match five {rest}"), "--nodes cannot limit");
    }
    plays("five codingame=good easy --nodes 5");
}

fn a_position_is_sent_and_stored_without_its_rules() {
    let (folder, position) = (Folder::new(), position_after("80 01 12 23"));
    folder.write("book", &position);
    let arguments = "match ultimate ugi=standard novice --rules standard --openings book";
    folder.succeeds(&format!("{arguments} {OPTIONS} {LENIENT}"));
    assert_has(&folder.read(HEARD), &format!("position fen {position}\n"));
    assert_eq!(folder.games(GAMES)[0]["start"], position);
}
