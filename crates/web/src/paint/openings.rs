//! The opening explorer's table.

use ninefold_app::view::{OpeningRow, OpeningRows};
use yew::{Html, classes, html};

use super::{Painter, drawn, signs, table};

impl Painter<'_> {
    /// Each row's label says all that is in it, so screen readers need no headings.
    pub(super) fn openings(self, OpeningRows { columns, rows }: &OpeningRows) -> Html {
        let row = |OpeningRow { chip, games, bar, doubt, score, margin }: &OpeningRow| {
            html! {
                <button class={classes!("entry", doubt.is_some().then_some("few"))}
                    data-id={chip.label.id.clone()} aria-label={chip.label.text.clone()}
                    onclick={self.does(&chip.action)}>
                    <span class="move">{ signs::mark(chip.side) }{ &chip.name }</span>
                    { drawn("games", games) }
                    <span class="results">
                        { table::track(bar) }{ doubt.as_ref().map(|doubt| drawn("doubt", doubt)) }
                    </span>
                    { drawn("figure", score) }{ drawn("margin", margin) }
                </button>
            }
        };
        html! {
            <div class="openings">
                <div aria-hidden="true">{ for columns.iter().map(|it| drawn("column", it)) }</div>
                { for rows.iter().map(row) }
            </div>
        }
    }
}
