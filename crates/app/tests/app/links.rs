//! Links, and the browser's history.

use ninefold_app::{Action, FieldId, Launch};

use crate::disk::Disk;
use crate::driver::{Driver, ULTIMATE};

#[test]
fn without_a_server_nothing_of_online_play_is_shown_or_sent() {
    let mut app = Driver::new();
    let start = app.view().screen;
    assert!(!format!("{start:?}").contains("Online"));
    for link in ["#friend", "#live=00000000000000ff", "#room=ABCD2345", "#seat=ABCDE23456"] {
        app.follow(link);
        assert!(app.view().notice.unwrap().text.contains("address of its server"));
        assert_eq!(app.view().screen, start);
    }
    assert_eq!(app.effects, []);
}

#[test]
fn two_friends_play_a_whole_game_by_links_and_each_keeps_it_once() {
    let mut friends = [Driver::playing(ULTIMATE, "human", "human"), Driver::new()];
    while let Some(square) = friends[0].squares(|it| it.inviting).pop() {
        friends[0].play(&square);
        let link = friends[0].copy(Action::CopyLink);
        friends[1].follow(&link);
        assert!(!friends[1].says("is kept under"), "it is the same game");
        friends.swap(0, 1);
    }
    assert_eq!(friends[0].position(), friends[1].position());
    assert_eq!((friends[0].games().len(), friends[0].games()), (1, friends[1].games()));
}

#[test]
fn a_link_never_destroys_the_game_in_progress() {
    let link = Driver::showing("44 40").copy(Action::CopyLink);
    let mut app = Driver::showing("00 01 12");
    app.follow(&link);
    assert_eq!(app.squares(|it| it.last), ["40"]);
    app.assert_says("is kept under Your games");
    let mut app = app.restarted();
    app.press("your-games game-row#2");
    assert_eq!(app.squares(|it| it.last), ["12"]);
}

#[test]
fn a_bad_or_huge_link_names_its_cause_and_changes_nothing() {
    let mut app = Driver::showing("44");
    let link = app.copy(Action::CopyLink);
    let cases = [
        (link.replace("44", "44-44"), "is taken"),
        (link.replace("44", &"44-".repeat(100_000)), "too long"),
        ("#top".to_owned(), "leads to no game"),
    ];
    for (link, cause) in cases {
        app.follow(&link);
        app.assert_says(cause);
        assert_eq!(app.moves(), 1);
    }
}

#[test]
fn links_lead_to_the_address_that_is_set() {
    let mut app = Driver::showing("44");
    assert!(app.copy(Action::CopyLink).starts_with("http://127.0.0.1:8199/#"));
    app.send(Action::Type(FieldId::LinkBase, " https://example.org/play/#old ".to_owned()));
    let link = app.restarted().copy(Action::CopyLink);
    assert!(link.starts_with("https://example.org/play/#game="), "{link}");
    assert_eq!(Driver::showing(&link).position(), app.position());
}

#[test]
fn a_link_leaves_out_the_query_that_the_page_was_opened_with() {
    let address = Some("https://example.org/play/?fbclid=abc123".to_owned());
    let mut app = Driver::launch_with(&Disk::default(), Launch { address, ..Launch::default() });
    app.press("start-game");
    assert!(app.copy(Action::CopyLink).starts_with("https://example.org/play/#game="));
}

#[test]
fn a_link_in_a_message_keeps_its_players() {
    let link =
        "https://example.org/#game=ultimate&rules=standard&x=Ada&oplayer=hard&moves=44-40&v=1";
    let mut app = Driver::showing(&format!("Your move: {link}"));
    app.play("08");
    app.assert_says("Hard is thinking");
}

#[test]
fn screens_are_visits_that_their_fragments_lead_back_to_and_moves_are_not() {
    let mut app = Driver::new();
    let mut visited = vec![(app.view().address, app.view().toolbar.title)];
    app.press("o-player/role-human start-game");
    let visit = app.view().address.visit;
    app.play("44 40");
    assert_eq!(app.view().address.visit, visit);
    for id in ["resign", "review", "your-games"] {
        app.press(id);
        assert!(visited.iter().all(|(address, _)| address.visit != app.view().address.visit));
        visited.push((app.view().address, app.view().toolbar.title));
    }
    let last = app.view().address.visit;
    for (address, title) in visited.iter().rev() {
        app.follow(&address.fragment);
        let view = app.view();
        assert_eq!((&view.address.fragment, &view.toolbar.title), (&address.fragment, title));
        assert_eq!(view.address.visit, last);
    }
}

#[test]
fn a_pasted_link_continues_its_game_too() {
    let mut app = Driver::showing("44");
    let mut friend = Driver::showing(&app.copy(Action::CopyLink));
    friend.play("40");
    app.send(Action::Paste(friend.copy(Action::CopyLink)));
    app.press("load");
    assert_eq!((app.moves(), app.games().len()), (2, 1));
}

#[test]
fn going_back_to_a_game_shows_it_as_it_is_now() {
    let mut app = Driver::showing("44");
    let then = app.view().address.fragment;
    app.press("your-games back");
    app.play("40 04");
    app.follow(&then);
    assert_eq!((app.moves(), app.games().len()), (3, 1));
}
