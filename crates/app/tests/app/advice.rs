//! Hints and scores.

use ninefold::Side;
use ninefold_app::Action;
use ninefold_app::view::{Area, Screen, Tone};

use crate::driver::{BOTH_THREATEN, Driver};

#[test]
fn a_hint_points_at_the_winning_square_and_says_why_until_a_move_is_made() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.press("ask-hint");
    app.assert_says("Looking for a good move");
    app.wait();
    app.assert_says("Try the green square (4): win in 1.");
    app.assert_says("The move in green (row 1, column 4) makes four in a row.");
    assert_eq!(app.squares(|it| it.suggested), ["4"]);
    app.play("25");
    app.wait();
    assert!(app.squares(|it| it.suggested).is_empty());
}

#[test]
fn a_hint_has_an_arrow_from_its_square_into_the_board_that_it_sends_to() {
    let app = hinted("40 04");
    let hint = app.square(&app.squares(|it| it.suggested)[0]);
    let (board, sent_to) = (app.board(), Area::Board(hint.name[1..].parse().unwrap()));
    assert_eq!(board.layers.arrows, [(hint.cell, sent_to, Tone::Good)]);

    app.assert_says("a draw counts half");

    let mut board = app.board();
    for (square, target) in (0..9).flat_map(|square| (0..9).map(move |target| (square, target))) {
        let from = board.small_boards[4].squares[square].cell;
        board.layers.arrows = vec![(from, Area::Board(target), Tone::Good)];
        let ((x, y), side) = board.locate(Area::Board(target));
        let tips = Vec::from_iter(board.strokes().map(|(points, _)| points[1]));
        let is_inside = |tip: &(f32, f32)| (tip.0 - x).abs().max((tip.1 - y).abs()) < side / 2.0;
        assert_eq!(tips.len(), usize::from(target != 4), "a board needs no arrow to itself");
        assert!(tips.iter().all(is_inside), "from {square} to {target}");
    }
}

fn hinted(text: &str) -> Driver {
    let mut app = Driver::showing(text);
    app.press("ask-hint");
    app.wait();
    app
}

#[test]
fn a_hint_that_gives_a_free_move_says_so_and_points_at_the_closed_board() {
    let moves = "56-61-18-86-63-35-50-03-37-72-25-51-14-44-42-27-70-08-84-41-11-10-02-24-47-78-83-\
        33-34-48-85-57-73-30-04-40-06";
    let app = hinted(&format!("#game=ultimate&rules=standard&moves={moves}&v=1"));
    app.assert_says("(64): draw. It gives X a free move.");
    assert_eq!(app.board().layers.arrows, [(app.square("64").cell, Area::Board(4), Tone::Good)]);
}

#[test]
fn a_hint_lights_the_line_that_it_blocks() {
    let app = hinted("o...x/.o..x/..o../...../x....");
    app.assert_says("O threatens to make four with the red squares.");
    let layers = app.board().layers;
    let tinted = |tone| app.squares(|it| layers.highlight(Area::Square(it.cell)) == Some(tone));
    assert_eq!(tinted(Tone::Bad), ["1", "7", "13"]);
    assert_eq!(tinted(Tone::Good), ["19"]);
}

#[test]
fn a_hint_numbers_the_moves_of_a_forced_win() {
    let app = hinted("o..../.xx../...../...../....o");
    app.assert_says("X can force a win");
    let ghosts = app.board().layers.ghosts;
    let marks = Vec::from_iter(ghosts.iter().map(|it| (it.side, it.number)));
    assert_eq!(marks, [(Side::X, Some(1)), (Side::O, Some(2)), (Side::X, Some(3))]);
    assert_eq!(ghosts[0].cell, app.square("9").cell);
    assert!(app.square("9").label.contains("move 1 of the line"));
}

#[test]
fn every_move_of_five_gets_its_exact_score() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.press("scores-switch");
    app.wait();
    app.assert_says("For X: win in 1 · exact");
    app.assert_says("X wins 100%, draw 0%, O wins 0%");
    assert_eq!(app.squares(|it| it.score.is_some()), app.squares(|it| it.inviting));
    let written = app.square("25").score.unwrap();
    assert_eq!((written.head.as_str(), written.tail.as_deref()), ("loss", Some("in 2")));

    app.play("25");
    assert!(app.squares(|it| it.score.is_some()).is_empty(), "old scores are not shown");
    app.send(Action::SwitchScores);
    assert!(app.jobs.is_empty());
}

#[test]
fn the_bar_has_wins_of_x_draws_and_wins_of_o_whoever_is_to_move() {
    let bar = |app: &Driver| match app.view().screen {
        Screen::Table(table) => table.chance.expect("a bar").parts,
        _ => panic!("no board"),
    };
    let mut app = Driver::showing(BOTH_THREATEN);
    app.play("25");
    app.press("scores-switch");
    assert!(bar(&app).iter().all(|(_, words)| words.is_empty()), "no figure before a score");
    app.wait();
    assert_eq!(bar(&app), [(0.0, String::new()), (0.0, String::new()), (1.0, "100%".to_owned())]);

    let mut app =
        Driver::showing("[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n44 40");
    app.press("scores-switch");
    let (job, request) = app.jobs.pop().unwrap();
    app.send(app.first_reply(job, &request));
    let [x, draw, o] = bar(&app);
    assert!(draw.0 > 0.5 && draw.1.starts_with("draw "), "{draw:?}");
    assert!((x.0 + draw.0 + o.0 - 1.0).abs() < 1e-9);
}

#[test]
fn only_the_hinted_square_is_green() {
    let moves = Vec::from_iter("10 07 78 84 44 40 02 22 28 86 61 16 62 24 45 56 63 36".split(' '));
    let mut has_threat = false;
    for ply in 9..=moves.len() {
        let app = hinted(&moves[..ply].join(" "));
        let layers = app.board().layers;
        let tinted = |tone| app.squares(|it| layers.highlight(Area::Square(it.cell)) == Some(tone));
        assert_eq!(tinted(Tone::Good), app.squares(|it| it.suggested));
        has_threat = !tinted(Tone::Doubtful).is_empty();
        if has_threat {
            break;
        }
    }
    assert!(has_threat, "no hint makes two in a row");
}
