//! Links, and the browser's history.

use ninefold_app::{Action, Event, FieldId};

use crate::driver::{Driver, ULTIMATE};

fn follow(app: &mut Driver, link: &str) {
    app.send(Event::Followed(link.to_owned()));
}

#[test]
fn two_friends_play_a_whole_game_by_links_and_each_keeps_it_once() {
    let mut friends = [Driver::playing(ULTIMATE, "Human", "Human"), Driver::new()];
    while let Some(square) = friends[0].squares(|it| it.inviting).pop() {
        friends[0].play(&square);
        let link = friends[0].copy(Action::CopyLink);
        follow(&mut friends[1], &link);
        assert!(!friends[1].says("is kept under"), "it is the same game");
        friends.swap(0, 1);
    }
    assert_eq!(friends[0].position(), friends[1].position());
    for friend in &friends {
        let [name] = friend.kept()[..] else { panic!("{:?}", friend.kept()) };
        assert_eq!(friend.stored[name], friend.stored["autosave.txt"]);
    }
}

#[test]
fn a_link_never_destroys_the_game_in_progress() {
    let link = Driver::showing("44 40").copy(Action::CopyLink);
    let mut app = Driver::showing("00 01 12");
    follow(&mut app, &link);
    assert_eq!(app.squares(|it| it.last), ["40"]);
    app.assert_says("is kept under Your games");
    let mut app = app.restarted();
    app.clicks(&["Your games", "Human A – Human B. 3 moves"]);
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
        follow(&mut app, &link);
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
fn screens_are_visits_that_their_fragments_lead_back_to_and_moves_are_not() {
    let mut app = Driver::new();
    let mut visited = vec![(app.view().address, app.view().toolbar.title)];
    app.clicks(&["O is played by: Human", "Play"]);
    let visit = app.view().address.visit;
    app.play("44 40");
    assert_eq!(app.view().address.visit, visit);
    for label in ["Resign", "Review", "Your games"] {
        app.click(label);
        assert!(visited.iter().all(|(address, _)| address.visit != app.view().address.visit));
        visited.push((app.view().address, app.view().toolbar.title));
    }
    let last = app.view().address.visit;
    for (address, title) in visited.iter().rev() {
        follow(&mut app, &address.fragment);
        let view = app.view();
        assert_eq!((&view.address.fragment, &view.toolbar.title), (&address.fragment, title));
        assert_eq!(view.address.visit, last);
    }
}

#[test]
fn a_pasted_link_continues_its_game_too() {
    let mut app = Driver::showing("44");
    app.send(Action::Paste(Driver::showing("44 40").copy(Action::CopyLink)));
    app.click("Load");
    assert_eq!((app.moves(), app.kept().len()), (2, 1));
}

#[test]
fn going_back_to_a_game_shows_it_as_it_is_now() {
    let mut app = Driver::showing("44");
    let then = app.view().address.fragment;
    app.clicks(&["Your games", "Back"]);
    app.play("40 04");
    follow(&mut app, &then);
    assert_eq!((app.moves(), app.kept().len()), (3, 1));
}
