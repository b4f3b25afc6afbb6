//! What `--json` prints. docs/bots-reference.md describes the fields, and they must never change.

use serde_json::{Value, json};

use super::ranking::{self, Pairing, Ranking, Row};
use super::tally::Results;
use super::{Ledger, Setup, Sprt};

pub fn report(ledger: &Ledger, sprt: Option<Sprt>) -> Value {
    let pairings: Value = ledger.pairings().map(|each| pairing(each, sprt)).collect();
    let groups = ranking::groups(ledger);
    let rankings: Value =
        groups.iter().filter_map(|group| Some(ranking(&group.ranking()?))).collect();
    json!({ "pairings": pairings, "rankings": rankings })
}

fn pairing((setup, tally): Pairing<'_>, sprt: Option<Sprt>) -> Value {
    let pairs = tally.pairs();
    let forfeits = tally.forfeits.iter().map(|((player, _), forfeits)| {
        let more = json!({ "player": player, "count": forfeits.count, "log": forfeits.log });
        merged([json!(forfeits.first), more])
    });
    let sums = json!({
        "pairs": pairs.0,
        "elo": pairs.elo(),
        "sprt": sprt.map(|sprt| json!({ "llr": sprt.llr(pairs), "verdict": sprt.state(pairs) })),
        "thinking": tally.thinking,
        "forfeits": forfeits.collect::<Value>(),
        "duplicates": tally.duplicates,
        "repeats": tally.repeats,
        "warnings": tally.warnings,
    });
    merged([json!(setup), results(tally.results()), sums])
}

fn ranking(ranking: &Ranking<'_>) -> Value {
    let Setup { game, rules, openings, .. } = ranking.pairings[0].0;
    let player = |(row, rank): (&Row<'_>, usize)| {
        let place = json!({ "rank": rank, "rating": row.rating });
        merged([json!(row.player), place, results(row.results())])
    };
    let against =
        |row: &Row<'_>| row.against.iter().map(|cell| cell.map(results)).collect::<Value>();
    json!({
        "game": game,
        "rules": rules,
        "openings": openings,
        "players": ranking.rows.iter().zip(1..).map(player).collect::<Value>(),
        "crosstable": ranking.rows.iter().map(against).collect::<Value>(),
        "sweep": ranking.has_sweep,
    })
}

fn results(results: Results) -> Value {
    merged([json!(results), json!({ "games": results.games(), "score": results.score() })])
}

/// One object with the fields of them all.
fn merged<const N: usize>(objects: [Value; N]) -> Value {
    let fields = objects.into_iter().flat_map(|object| match object {
        Value::Object(fields) => fields,
        _ => unreachable!("only objects are merged"),
    });
    Value::Object(fields.collect())
}
