//! The person's rating, and which games count in it.

use ninefold_app::view::{Item, Screen};
use ninefold_app::{Action, Browse, Event, Page, PlayAction};

use crate::disk::Disk;
use crate::driver::{BOTH_THREATEN, Driver, FIVE, ULTIMATE};

/// A game against `easy` after a move by each side.
fn under_way() -> Driver {
    let mut app = Driver::playing(ULTIMATE, "human", "easy");
    app.play("40");
    app.wait();
    app
}

/// What a new tab shows as the person's rating.
fn rating(app: &Driver) -> Option<u32> {
    let mut app = app.restarted();
    app.follow("#progress");
    let card = app.texts().into_iter().find(|text| text.starts_with("Your rating"))?;
    card.rsplit(' ').next()?.parse().ok()
}

pub fn backup(app: &mut Driver) -> String {
    app.act(Action::BackUp);
    app.save_as("backup.json")
}

pub fn restore(app: &mut Driver, text: &str) {
    app.send(Event::Opened("backup.json".into(), text.to_owned()));
    app.act(Action::Confirm);
}

/// Storage with rated games under the standard rules, each a level and the side that resigned.
fn after(games: &[(&str, &str)]) -> Driver {
    let disk = Disk::default();
    disk.put("settings.json", r#"{"setup": {"rules": "standard"}}"#);
    for (index, (level, loser)) in games.iter().enumerate() {
        let id = ninefold::GameId::new(index as u64 + 1);
        let link =
            format!("#game=ultimate&rules=standard&oplayer={level}&result={loser}+resigned&v=1");
        let game = link.parse::<ninefold::AnyRecord>().unwrap().with_id(id);
        let entry = serde_json::json!({
            "owner": "me", "began": index, "origin": id, "rated": true, "game": game
        });
        disk.put(&format!("games/2/{id}.json"), &entry.to_string());
    }
    Driver::launch(&disk)
}

#[test]
fn a_loss_lowers_the_rating_and_help_after_the_end_does_not_change_that() {
    let mut app = under_way();
    app.assert_says("This game is rated");
    assert_eq!(rating(&app), None);
    app.resign();
    let lowered = rating(&app).unwrap();
    assert!(lowered < 600);
    app.assert_says(&format!("Rating {lowered} (-{})", 600 - lowered));

    app.act(Action::Explore);
    app.act(Action::CloseMode);
    app.press("undo undo");
    app.act(Action::Hint);
    app.play("00");
    app.resign();
    app.assert_says("not rated");
    assert_eq!((rating(&app), app.games().len()), (Some(lowered), 2));
}

#[test]
fn no_kind_of_help_is_forgotten_by_a_reload_another_tab_or_a_backup() {
    let helps: [&[Action]; 6] = [
        &[Action::Hint],
        &[Action::SwitchScores],
        &[Action::Explore],
        &[PlayAction::Review.into()],
        &[PlayAction::Undo.into(), PlayAction::Redo.into()],
        &[Browse::To(0).into(), PlayAction::TryFromHere.into()],
    ];
    for help in helps {
        let mut app = under_way();
        let unhelped = backup(&mut app);
        let mut other = app.restarted();
        other.act(Action::ShowGame);
        help.iter().for_each(|action| other.act(action.clone()));
        if help == [Action::SwitchScores] {
            let (job, request) = other.jobs.pop().unwrap();
            other.send(other.first_reply(job, &request));
            other.act(Action::SwitchScores);
        }
        app.reload();
        restore(&mut app, &unhelped);
        app.resign();
        app.assert_says("not rated");
        let mut elsewhere = Driver::new();
        for text in [unhelped, backup(&mut app)] {
            restore(&mut elsewhere, &text);
        }
        assert_eq!([rating(&app), rating(&elsewhere)], [None; 2], "{help:?}");
    }
}

#[test]
fn a_hint_for_the_first_move_is_remembered_too() {
    let mut app = Driver::playing(ULTIMATE, "human", "easy");
    app.act(Action::Hint);
    app.reload();
    app.play("40");
    app.assert_says("not rated");
}

#[test]
fn a_lesson_beside_the_game_is_no_help_and_a_backup_keeps_the_rating() {
    let mut app = under_way();
    app.follow("#lesson=sending");
    app.act(Action::ShowGame);
    app.resign();
    let mut elsewhere = Driver::new();
    restore(&mut elsewhere, &backup(&mut app));
    // An export does not say whether a game is rated, and must not change that.
    app.act(Action::ExportAll);
    let export = app.save_as("games.txt");
    restore(&mut elsewhere, &export);
    assert!(rating(&app).is_some() && rating(&app) == rating(&elsewhere));

    let mut unknown = Driver::new();
    restore(&mut unknown, &export);
    assert_eq!((rating(&unknown), unknown.games().len()), (None, 1));
}

#[test]
fn other_games_are_not_rated() {
    let mut unfair = Driver::new();
    unfair.press(&format!("{FIVE} deal/deal-any start-game"));
    unfair.wait();
    let mut linked = Driver::new();
    linked.follow("#game=ultimate&oplayer=easy&moves=44-40&v=1");
    let set_up = format!(
        "[Ninefold \"1\"]\n[Game \"five\"]\n[Start \"{BOTH_THREATEN}\"]\n[OPlayer \"easy\"]\n"
    );
    let forced_win = Driver::playing(ULTIMATE, "max", "human");
    for mut app in [unfair, linked, Driver::showing(&set_up), forced_win] {
        app.resign();
        assert!(!app.says("Rating") && rating(&app).is_none());
    }

    let old = include_str!("../data/storage-1.1/games/1/1790000000000-0011.txt");
    let mut app = Driver::launch(&Disk::holding([("games/1/1790000000000-0011.txt", old)]));
    app.act(Action::Show(Page::Games));
    assert!(app.says("1 lost") && rating(&app).is_none());
}

#[test]
fn even_results_against_a_level_lead_to_that_level_which_is_one_tap_away() {
    for level in ["beginner", "easy", "casual", "medium", "hard", "max"] {
        let mut app = after(&[(level, "X"), (level, "O")].repeat(30));
        app.follow("#progress");
        app.assert_says("From 60 games");
        let Screen::List(items) = app.view().screen else { panic!("no list") };
        assert!(
            items.iter().any(|it| matches!(it, Item::Graph(graph) if graph.points.len() == 61))
        );
        app.press("suggested-level");
        app.assert_says(&format!("Computer, {level}"));
        app.assert_says("This game is rated");
    }
}

#[test]
fn the_next_step_is_a_lesson_at_first_and_after_a_loss_and_a_harder_level_after_a_win() {
    let step = |games| after(games).app.next_step().label;
    assert_eq!(step(&[]).id, "suggested-lesson");
    assert_eq!(step(&[("easy", "X")]).id, "suggested-lesson");
    assert_eq!(step(&[("easy", "O")]).text, "Play against Casual");
}

#[test]
fn the_levels_are_rated_by_the_scores_that_the_manual_gives() {
    let figures = include_str!("../../../../docs/figures.md");
    let rows = Vec::from_iter(ninefold::Level::ALL.windows(2).map(|pair| {
        let pairing = format!("| `{}` – `{}` |", pair[1], pair[0]);
        figures.lines().find_map(|line| line.strip_prefix(&pairing)).expect("a row")
    }));
    for column in 0..4 {
        let scores = rows.iter().filter_map(|row| row.split('|').nth(column)?.split_once('%'));
        let table = format!("&[{}]", Vec::from_iter(scores.map(|it| it.0.trim())).join(", "));
        assert!(include_str!("../../../engine/src/play/ratings.rs").contains(&table), "no {table}");
    }
}

#[test]
fn resigning_a_rated_game_asks_first_and_undo_takes_the_change_off_the_panel() {
    let mut app = under_way();
    app.press("resign cancel");
    assert_eq!(rating(&app), None);
    app.press("resign resign");
    let Screen::Table(table) = app.view().screen else { panic!("no board") };
    assert!(matches!(table.panel[..], [Item::Seats(_), Item::Row(_), ..]));
    app.press("undo");
    assert!(!app.says("Rating"));
}
