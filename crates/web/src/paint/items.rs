//! The things that panels, dialogs and lists are made of.

use std::mem::discriminant;

use ninefold_app::view::{Item, Picture, Row, SeatCard};
use yew::{Html, classes, html};

use super::{Painter, board, labelled, online, side_class, signs, span, tone_class};

impl Painter<'_> {
    /// Each is known by its kind and its rank among those. So it keeps its element, and with that
    /// the focus, while others come and go.
    pub(super) fn items(self, items: &[Item]) -> Html {
        let kind = |item: &Item| match item {
            Item::Buttons(buttons) => (discriminant(item), buttons.len()),
            _ => (discriminant(item), 0),
        };
        let keyed = |(index, item)| {
            let rank = items[..index].iter().filter(|other| kind(other) == kind(item)).count();
            html! { <key={format!("{:?} {rank}", kind(item))}>{ self.item(item) }</> }
        };
        items.iter().enumerate().map(keyed).collect()
    }

    /// A screen that is one column.
    pub(super) fn column(self, items: &[Item]) -> Html {
        html! { <div class="scrolls"><div class="items">{ self.items(items) }</div></div> }
    }

    fn item(self, item: &Item) -> Html {
        match item {
            Item::Heading(text, close) => {
                html! { <div class="heading"><h2>{ text }</h2>{ self.button(close) }</div> }
            }
            Item::Caption(text) => html! { <h2 class="caption">{ text }</h2> },
            Item::Text(text, tone) => {
                html! { <p class={classes!("text", "toned", tone_class(*tone))}>{ text }</p> }
            }
            Item::Card(heading, text, tone) => html! {
                <div class={classes!("card", tone_class(*tone))} role="status">
                    { span("title", heading) }{ " " }{ span("text", text) }
                </div>
            },
            Item::Buttons(buttons) => self.buttons("buttons", buttons),
            Item::Segments(name, choices) => {
                self.choices("segments", name, &mut choices.iter().map(|choice| (choice, None)))
            }
            Item::Options(name, choices) => {
                self.choices("options", name, &mut choices.iter().map(|choice| (choice, None)))
            }
            Item::Switch(choice) => self.switch(choice),
            Item::Field(field) => self.field(field),
            Item::Seats(seats) => html! { <div class="seats">{ for seats.iter().map(seat) }</div> },
            Item::Progress(label, share) => html! {
                <label class="progress">{ label }<progress value={share.to_string()}/></label>
            },
            Item::Graph(graph) => self.graph(graph),
            Item::Line(label, moves) => html! {
                <div class="line">
                    { span("detail", label) }
                    { for moves.iter().enumerate().map(|(index, chip)| self.chip(chip, index, true)) }
                </div>
            },
            Item::Openings(table) => self.openings(table),
            Item::Pictures(pictures) => {
                html! { <div class="pictures">{ for pictures.iter().map(picture) }</div> }
            }
            Item::Terms(terms) => html! {
                <dl>{ for terms.iter().map(|(term, meaning)| html! {
                    <><dt>{ term }</dt><dd>{ meaning }</dd></>
                }) }</dl>
            },
            Item::Row(row) => self.row(row),
            Item::QrCode(code) => online::qr_code(code),
            Item::Standings(standings) => self.standings(standings),
        }
    }

    fn row(self, row: &Row) -> Html {
        let (label, (icon, tone)) = (&row.label, row.icon);
        html! {
            <div class={classes!("row", row.is_primary.then_some("primary"))}>
                <button class="entry" data-id={label.id.clone()} onclick={self.does(&row.action)}>
                    <span class={classes!("toned", tone_class(tone))}>{ signs::icon(icon) }</span>
                    <span class="words">
                        { span("title", &label.text) }{ " " }{ span("detail", &label.detail) }
                    </span>
                </button>
                { for row.buttons.iter().map(|button| self.button(button)) }
            </div>
        }
    }
}

fn seat(seat: &SeatCard) -> Html {
    let shown = html! {<>
        { signs::mark(seat.side) }
        <span class="words">{ span("title", &seat.name) }{ span("detail", &seat.role) }</span>
        { seat.clock.as_ref().map(|clock| span("clock", clock)) }
        { seat.wins.map(|wins| span("wins", &wins.to_string())) }
    </>};
    let class = classes!("seat", side_class(seat.side), seat.active.then_some("active"));
    labelled(class, &seat.label, shown)
}

fn picture(picture: &Picture) -> Html {
    html! {
        <figure>
            { board::picture(&picture.board) }
            <figcaption class="words">
                { span("title", &picture.heading) }{ " " }{ span("detail", &picture.text) }
            </figcaption>
        </figure>
    }
}
