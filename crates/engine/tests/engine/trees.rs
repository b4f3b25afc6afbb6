//! Comments and variations: editing them, writing them, and keeping them through play.

use ninefold::{
    AnyRecord, Five, GameFile, GameTree, Grid, History, NodeId, Notation, Reader, Record, Review,
    Rules, Seat, Sign, StopHandle, Ultimate,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::edited::main_line;
use crate::notation::{reader_of, seeded};
use crate::support::random_game;

const TWO_GAMES: &str = include_str!("../data/two-games-v2.txt");

fn five(moves: &str) -> Record<Five> {
    format!("[Ninefold \"2\"]\n[Game \"five\"]\n{moves}").parse().unwrap()
}

/// The moves as they are saved, on one line.
fn movetext<G: Grid>(record: &Record<G>) -> String {
    record
        .to_string()
        .split_once("\n\n")
        .unwrap_or_default()
        .1
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_version_2_sample_opens_whole() {
    let file: GameFile = TWO_GAMES.parse().unwrap();
    assert!(file.to_string().lines().eq(TWO_GAMES.lines()), "{file}");
    let [AnyRecord::Ultimate(record), AnyRecord::Five(_)] = file.games() else { panic!("{file}") };
    assert_eq!(main_line(&file.games()[0]), "44 40 04 48");
    let (tree, path) = (record.tree(), record.tree().path(record.tree().end()));
    assert_eq!(tree.comment(tree.root()), "A short game");
    assert_eq!(
        (tree.signs(path[1]), tree.comment(path[1])),
        (&[Sign(6), Sign(14)][..], "Gives X the {corner}")
    );
    assert_eq!([path[0], path[3]].map(|node| tree.children(node).count()), [2, 1]);
    assert!(record.tags().eq([("Event", "The \"open\" final")]));
}

#[test]
fn version_1_is_written_whenever_it_suffices() {
    for (moves, version) in [
        ("13 7\n# Good\n[Event \"A\"]", 1),
        ("13 {} ()", 1),
        ("13!", 2),
        ("{A} 13", 2),
        ("13 (7)", 2),
        ("[XPlayer \"casual\"]", 2),
    ] {
        assert!(
            five(moves).to_string().starts_with(&format!("[Ninefold \"{version}\"]")),
            "{moves}"
        );
    }
}

#[test]
fn variations_are_added_promoted_and_removed() {
    let record = five("13 7 ({Or} 8 {sharp} 9) 12");
    let mut tree = record.tree().clone();
    let first = tree.path(tree.end())[0];
    let [seven, eight] = tree.children(first).collect::<Vec<_>>()[..] else { panic!("{tree:?}") };
    assert_eq!(tree.add(first, "8".parse().unwrap()), Ok(eight));
    assert!(tree.add(first, "13".parse().unwrap()).is_err());
    let text = |tree: &GameTree<Five>| movetext(&record.clone().with_tree(tree.clone()));
    tree.promote(eight);
    assert_eq!(text(&tree), "1. 13 8 {Or sharp} (1... 7 2. 12) 2. 9");
    tree.remove(eight);
    assert_eq!(text(&tree), "1. 13 7 2. 12");
    tree.remove(seven);
    tree.add(first, "1".parse().unwrap()).unwrap();
    assert_eq!(text(&tree), "1. 13 1");
}

#[test]
fn a_match_takes_annotations_and_can_still_redo() {
    let mut game = five("[Event \"Club\"]\n13 7").to_match(|_, role| Seat::for_role(role, 0));
    assert!(game.undo() && game.annotate(five("13! (1)").tree().clone()) && game.redo());
    assert!(!game.annotate(GameTree::new(*game.position())));
    let record = Record::of_match(&game);
    assert_eq!(movetext(&record), "1. 13! (1. 1) 1... 7");
    assert!(record.tags().eq([("Event", "Club")]));
}

#[test]
fn playing_on_keeps_all_that_was_written() {
    let after = |moves: &str, kept: usize, played: &str| {
        let mut game = five(moves).to_match(|_, role| Seat::for_role(role, 0));
        game.rewind(kept);
        played.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        let record = Record::of_match(&game);
        assert_eq!(
            (record.history(), record.to_string().parse().as_ref()),
            (game.history(), Ok(&record))
        );
        movetext(&record)
    };
    assert_eq!(after("13! 7 (8 9)", 2, "12"), "1. 13! 7 (1... 8 2. 9) 2. 12");
    assert_eq!(after("13! 7 (8 9)", 1, "8"), "1. 13! 8 (1... 7) (1... 8 2. 9)");
    assert_eq!(after("13 7 {Oops}", 0, ""), "(1. 13 7 {Oops})");
    assert_eq!(after("13 7\n# Oops", 1, "8"), "1. 13 8 (1... 7 # Oops )");
    assert_eq!(after("13 7 12", 1, "8"), "1. 13 8");

    let AnyRecord::Ultimate(record) = TWO_GAMES.parse::<GameFile>().unwrap().into_games().remove(0)
    else {
        panic!()
    };
    let mut game = record.to_match(|_, role| Seat::for_role(role, 0));
    assert!(game.undo() && game.undo() && game.redo() && game.resign(ninefold::Side::O));
    assert_eq!(Record::of_match(&game), record);
    game.next_game(Ultimate::new(Rules::Standard));
    assert_eq!(Record::of_match(&game).tags().count(), 0);
}

#[test]
fn a_review_is_written_into_its_game_once() {
    let record = five("[Start \"xxx../ooo../...../...../.....\"]\n25 {Mine} 20");
    let review = Review::of(record.history(), &StopHandle::new(), |_, _| {}).unwrap();
    let reviewed = record.clone().with_review(&review);
    let text = movetext(&reviewed);
    assert!(
        text.starts_with("1. 25?? {Mine — blunder, 100% → 0%: misses a win in 1} (1. 4) 1... 20??"),
        "{text}"
    );
    assert_eq!(reviewed.history(), record.history());
    assert_eq!(
        reviewed.to_string().parse::<Record<Five>>().unwrap().with_review(&review),
        reviewed
    );
    assert!(
        movetext(&record.with_dictated(1).with_review(&review))
            .starts_with("1. 25 {Mine} 1... 20??")
    );
}

#[derive(Clone, Debug)]
enum Edit {
    Add(Index),
    AddVariation(Index),
    Comment(String),
    Signs(Vec<u8>),
    Promote,
    Remove,
}

fn edits() -> impl Strategy<Value = Vec<(Index, Edit)>> {
    let edit = prop_oneof![
        12 => any::<Index>().prop_map(Edit::Add),
        3 => any::<Index>().prop_map(Edit::AddVariation),
        3 => prop_oneof![any::<String>(), r#"[{}\\()\[\]#"\n\r 14.*]{0,12}"#].prop_map(Edit::Comment),
        2 => prop::collection::vec(prop_oneof![0..8_u8, any::<u8>()], 0..3).prop_map(Edit::Signs),
        1 => Just(Edit::Promote),
        1 => Just(Edit::Remove),
    ];
    prop::collection::vec((any::<Index>(), edit), 0..40)
}

fn edited<G: Grid>(start: G, edits: &[(Index, Edit)]) -> Record<G> {
    let mut tree = GameTree::new(start);
    for (at, edit) in edits {
        let mut nodes: Vec<NodeId> = vec![tree.root()];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            nodes.extend(tree.children(node));
            next += 1;
        }
        let node = *at.get(&nodes);
        let moves: Vec<_> = tree.position(node).legal_moves().collect();
        match edit {
            Edit::Add(mv) if !moves.is_empty() => assert!(tree.add(node, *mv.get(&moves)).is_ok()),
            Edit::AddVariation(mv) if !moves.is_empty() => {
                assert!(tree.add_variation(node, *mv.get(&moves)).is_ok())
            }
            Edit::Add(_) | Edit::AddVariation(_) => {}
            Edit::Comment(text) => tree.set_comment(node, text),
            Edit::Signs(signs) => {
                tree.set_signs(node, &signs.iter().copied().map(Sign).collect::<Vec<_>>())
            }
            Edit::Promote => tree.promote(node),
            Edit::Remove => tree.remove(node),
        }
    }
    Record::new(History::new(start)).with_tree(tree)
}

fn reads_back<G: Grid>(empty: G, seed: u64, skipped: usize, edits: &[(Index, Edit)]) {
    let plies = random_game(empty, seed);
    let record = edited(plies[skipped % plies.len()].before, edits);
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record), "{record}");
    if record.history().moves().is_empty() {
        return;
    }
    for &notation in Notation::ALL {
        let Some(text) = record.moves_in(notation) else { continue };
        let told = Some(notation)
            .filter(|notation| Notation::NUMERIC.contains(notation))
            .unwrap_or_default();
        let read = reader_of(&empty).game(G::KIND).notation(told).read(&text);
        assert_eq!(
            read.map(|read| read.into_value()),
            Ok(AnyRecord::from(record.clone()).into()),
            "{text}"
        );
    }
}

/// Ways to write a move with something around it. Each has one move, in the place of `_`.
const SETTINGS: [&str; 22] = [
    "_",
    "_",
    "_",
    "_,",
    "_;",
    "_\n",
    "_\n\n",
    "1. _",
    "3._",
    "_.",
    "_.\n",
    "_!",
    "_?!\n",
    "_ $2",
    "_ {a}",
    "\n[good] _ [bad]\n",
    "\n[_]\n",
    "\n[Ply _]\n",
    "\n[A \"b\"] _",
    "(_)",
    "_ *\n",
    "\nPly _\n",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_tree_reads_back_in_any_notation(
        rules in prop::sample::select(Rules::ALL),
        seed in any::<u64>(),
        skipped in prop_oneof![Just(0), 0..81_usize],
        edits in edits(),
    ) {
        reads_back(Five::new(), seed, skipped, &edits);
        reads_back(Ultimate::new(rules), seed, skipped, &edits);
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn no_accepted_text_loses_a_move_in_silence(
        is_saved in any::<bool>(),
        settings in prop::collection::vec(prop::sample::select(&SETTINGS[..]), 1..6),
    ) {
        let squares = ["13", "17", "21", "25", "10"];
        let moves: Vec<_> = settings.iter().zip(squares).map(|(setting, square)| setting.replace('_', square)).collect();
        let text = if is_saved { "[Ninefold \"1\"]\n[Game \"five\"]\n" } else { "" }.to_owned() + &moves.join(" ");
        let Ok(read) = Reader::new().game(Five::KIND).read(&text) else { return Ok(()) };
        let mut kept = read.notes().to_vec();
        kept.extend(read.value().damaged().next().map(|_| read.value().to_string()));
        for game in read.value().games() {
            let AnyRecord::Five(record) = game else { panic!("{game}") };
            let (tree, mut waiting) = (record.tree(), vec![record.tree().root()]);
            while let Some(node) = waiting.pop() {
                kept.extend(tree.move_to(node).map(|mv| mv.to_string()));
                waiting.extend(tree.children(node));
            }
        }
        for square in &squares[..settings.len()] {
            prop_assert!(kept.iter().any(|kept| kept.contains(square)), "{square} in {text:?}");
        }
    }
}
