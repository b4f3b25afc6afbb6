//! The opening explorer, on the analysis board and in a review.

use ninefold::{Game, Openings, Outcome, Rules, Side, Ultimate, UltimateMove};
use ninefold_app::view::Tone;
use ninefold_app::{Action, Browse, Effect, Event, PlayAction};

use crate::driver::{BOTH_THREATEN, Driver};

const FILE: &str = "openings/standard.txt";

/// After 44, O wins all 40 games with a corner and loses all 30 with an edge. 00 has one draw.
fn table() -> Option<Vec<u8>> {
    fn lines(line: &[UltimateMove], plies: usize) -> Vec<Vec<UltimateMove>> {
        let after =
            line.iter().fold(Ultimate::new(Rules::Standard), |it, &mv| it.play_unchecked(mv));
        let longer = |mv| lines(&[line, &[mv]].concat(), plies);
        if line.len() == plies {
            vec![line.to_vec()]
        } else {
            after.legal_moves().flat_map(longer).collect()
        }
    }
    let mut table = Openings::new(Rules::Standard, 1);
    let (x, o) = (Outcome::Win(Side::X), Outcome::Win(Side::O));
    for (start, outcome, games) in [("44 40", o, 40), ("44 41", x, 30), ("00", Outcome::Draw, 1)] {
        let start: Vec<_> = start.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let added = lines(&start, 5).into_iter().filter(|line| table.add(line, outcome));
        assert_eq!(added.take(games).count(), games);
    }
    Some(table.to_string().into())
}

/// A game between two people, in which no file comes until the test sends it.
fn game(rules: &str, moves: &str) -> Driver {
    let mut app = Driver::new();
    app.holds_fetches = true;
    app.follow(&format!("#game=ultimate&rules={rules}&moves={moves}&v=1"));
    app
}

fn send_table(app: &mut Driver, file: Option<Vec<u8>>) {
    assert_eq!(std::mem::take(&mut app.effects), [Effect::Fetch(FILE.to_owned())]);
    app.send(Event::Fetched(FILE.to_owned(), file));
}

fn tinted(app: &Driver, tone: Tone) -> Vec<String> {
    app.squares(|square| square.heat.is_some_and(|heat| heat.0 == tone))
}

#[test]
fn each_known_move_has_its_games_its_bar_and_its_heat() {
    let mut app = game("standard", "");
    app.press("analysis-board");
    assert_eq!(app.effects, []);
    app.press("analysis-shows/openings");
    app.assert_says("The openings are being loaded.");
    send_table(&mut app, table());
    app.assert_says("From 71 games of the engine against itself.");
    app.assert_says("X 44, 70 games, score 43% ± 12, X wins 43%, draw 0%, O wins 57%");
    app.assert_says("X 00, 1 game, too few to tell");
    assert_eq!(app.squares(|it| it.score.is_some()), ["00", "22", "44", "66", "88"]);
    assert_eq!((app.square("88").score.unwrap().head, app.square("88").heat), ("?".into(), None));

    app.press("openings/44");
    app.assert_says("From 70 games of the engine against itself.");
    app.assert_says("O 40, 40 games, score 100% ± 5, X wins 0%, draw 0%, O wins 100%");
    assert_eq!(tinted(&app, Tone::Good), ["40", "42", "46", "48"]);
    assert_eq!(tinted(&app, Tone::Bad), ["41", "43", "45", "47"]);
    assert!(app.square("47").label.ends_with("30 games, score 0% ± 7"));

    app.play("48 84");
    app.assert_says("past the table");
    let (job, request) = app.jobs.pop().unwrap();
    app.send(app.first_reply(job, &request));
    app.press("best-line/move");
    assert_eq!((app.moves(), &app.effects[..]), (4, &[][..]));
}

#[test]
fn the_choice_is_kept_and_a_table_that_did_not_come_can_be_asked_for_again() {
    let mut app = game("standard", "44");
    app.press("analysis-board analysis-shows/openings");
    for broken in [None, Some(b"<!doctype html>".to_vec())] {
        send_table(&mut app, broken);
        app.assert_says("The openings could not be loaded");
        assert_eq!(app.effects, []);
        app.press("try-again");
    }
    send_table(&mut app, table());
    app.assert_says("O 41, 30 games");

    let mut app = app.restarted();
    app.press("analysis-board openings/40 analysis-shows/best-lines");
    assert!(!app.says("against itself") && app.squares(|it| it.heat.is_some()).is_empty());
}

#[test]
fn under_the_original_rules_it_shows_the_moves_that_keep_to_the_forced_win() {
    let mut app = game("original", "44-40");
    app.press("analysis-board analysis-shows/openings");
    app.assert_says("These moves keep to it.");
    app.assert_says("win within 41: X 04");
    assert_eq!(tinted(&app, Tone::Good), ["04"]);
    app.press("forced-line/move");
    app.assert_says("Each of these moves loses to it.");
    app.play("41 13");
    app.assert_says("not in the tree of X's forced win");
    assert_eq!(app.effects, []);
}

#[test]
fn other_rules_keep_the_moves_and_a_reload_keeps_the_position() {
    let mut app = game("original", "44-40");
    app.press("analysis-board analysis-shows/openings rules/rules-standard");
    send_table(&mut app, table());
    app.assert_says("From 40 games of the engine against itself.");

    app.act(Browse::By(-1));
    app.play("41 14");
    app.act(Browse::By(-1));
    app.reload();
    assert_eq!(app.squares(|it| it.last), ["41"]);
}

#[test]
fn a_review_blames_no_move_where_the_table_ends() {
    let table = table().map(String::from_utf8).unwrap().unwrap();
    let parsed: Openings = table.parse().unwrap();
    let mut line = parsed.games().next().unwrap().0.to_vec();
    let end = line.iter().fold(Ultimate::new(Rules::Standard), |it, &mv| it.play_unchecked(mv));
    line.extend(end.legal_moves().next());
    let mut app = game("standard", &Vec::from_iter(line.iter().map(ToString::to_string)).join("-"));
    app.act(PlayAction::Review);
    app.wait();
    send_table(&mut app, Some(table.into()));
    app.assert_says("The known lines end with move 5");
    app.assert_says("Human O");
}

#[test]
fn four_in_a_row_has_none() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.holds_fetches = true;
    app.send(Action::Explorer(true));
    app.press("analysis-board");
    assert!(app.says("Analysis") && !app.says("Openings") && app.effects.is_empty());
}

#[test]
fn a_review_says_where_the_game_left_the_known_lines_and_leads_there() {
    let mut app = game("standard", "44-48-84-40");
    app.act(PlayAction::Review);
    app.wait();
    assert!(!app.says("known lines"));
    send_table(&mut app, table());
    app.assert_says("The game left the known lines at move 3. X 84 is not among the openings");
    app.press("all-moves left-the-table");
    assert_eq!(app.squares(|it| it.last), ["48"]);
    app.assert_says("X 88, 37 games");
}
