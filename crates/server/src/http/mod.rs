//! The routes. Each reads its request, and asks the registry.

mod extract;
mod guard;
pub mod listen;
mod page;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Extension, RawQuery, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use ninefold::Side;
use ninefold_wire::{
    GameAct, Health, Join, Move, NewGame, NewRoom, RoomAct, Setup, Transfer, WhoseSeat,
};

use self::extract::{Bearer, Code, Id, Json, Token};
use crate::audience::{Snapshot, Viewer, json};
use crate::error::{Error, Result};
use crate::limits::{Client, Quotas};
use crate::referee::AnyReferee;
use crate::registry::{Handle, Topic};
use crate::secret::{Key, random};
use crate::store::Store;
use crate::{Config, input};

/// What these cost of an address's hourly share, where a game costs 1.
const ROOM_WEIGHT: u32 = 10;
const ROUND_WEIGHT: u32 = 10;
const EXPORT_WEIGHT: u32 = 5;

pub struct Context {
    pub config: Config,
    pub registry: Handle,
    pub quotas: Quotas,
}

type App = State<Arc<Context>>;
type Sender = Extension<Client>;

pub fn router(context: Arc<Context>) -> Router {
    let api = Router::new()
        .route("/health", get(health))
        .route("/games", post(open_game))
        .route("/games/{id}", get(game))
        .route("/games/{id}/join", post(join_game))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/acts", post(act))
        .route("/games/{id}/transfer", post(offer_game_seat))
        .route("/games/{id}/socket", get(socket::game))
        .route("/rooms", post(open_room))
        .route("/rooms/{id}", get(room))
        .route("/rooms/{id}/join", post(join_room))
        .route("/rooms/{id}/acts", post(act_in_room))
        .route("/rooms/{id}/transfer", post(offer_room_seat))
        .route("/rooms/{id}/socket", get(socket::room))
        .route("/rooms/{id}/standings.csv", get(standings))
        .route("/rooms/{id}/games.txt", get(games))
        .route("/seats", post(take_seat))
        .method_not_allowed_fallback(async || {
            Error::new(StatusCode::METHOD_NOT_ALLOWED, "invalid", "this route takes another method")
        })
        .fallback(async || Error::not_found("route"));
    // The site's own file of this name says `false`, which is what a static host serves.
    let has_server = get(async || reply(true.to_string()));
    let router = Router::new().nest("/api", api).route("/has-server.json", has_server);
    let router = router.fallback_service(page::router(context.config.site.as_deref()));
    router.layer(from_fn_with_state(context.clone(), guard::check)).with_state(context)
}

fn reply(json: String) -> Response {
    ([(CONTENT_TYPE, "application/json")], json).into_response()
}

fn show(snapshot: &Snapshot, key: impl Into<Option<Key>>) -> Response {
    reply(snapshot(Viewer { key: key.into(), boards: true }))
}

fn download(media_type: &str, name: &str, text: String) -> Response {
    let headers = [
        (CONTENT_TYPE, format!("{media_type}; charset=utf-8")),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, text).into_response()
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, reply(json(&self.failure))).into_response()
    }
}

/// The start of a game. Only a deal is worth the wait for a worker.
async fn deal(app: &Context, setup: Setup) -> Result<(Setup, AnyReferee)> {
    let deal = move || (setup, AnyReferee::deal(setup));
    if setup.rules.is_some() { Ok(deal()) } else { app.registry.work(deal).await }
}

async fn health(app: App) -> Result<Response> {
    app.registry.ask(|_| Ok(())).await?;
    let (server, version) = ("ninefold".to_owned(), env!("CARGO_PKG_VERSION").to_owned());
    Ok(reply(json(&Health { server, version, lan_url: app.config.lan_url.clone() })))
}

async fn open_game(app: App, client: Sender, Json(new): Json<NewGame>) -> Result<Response> {
    let setup = input::setup(Setup { game: new.game, rules: new.rules, clock: new.clock })?;
    let opener = (new.side.unwrap_or(Side::BOTH[(random() % 2) as usize]), input::name(&new.name)?);
    app.quotas.create(*client, 1)?;
    let dealt = deal(&app, setup).await?;
    Ok(reply(json(&app.registry.ask(move |it| it.open_game(dealt, opener, *client)).await?)))
}

async fn game(app: App, Id(id): Id, Bearer(key): Bearer) -> Result<Response> {
    Ok(show(&app.registry.ask(move |it| it.game_snapshot(id, key)).await?, key))
}

async fn join_game(app: App, Id(id): Id, Json(join): Json<Join>) -> Result<Response> {
    let name = input::name(&join.name)?;
    Ok(reply(json(&app.registry.ask(move |it| it.join_game(id, name)).await?)))
}

async fn play(app: App, Id(id): Id, Token(key): Token, Json(mv): Json<Move>) -> Result<Response> {
    Ok(show(&app.registry.ask(move |it| it.play(id, key, &mv)).await?, key))
}

async fn act(
    app: App,
    client: Sender,
    Id(id): Id,
    Token(key): Token,
    Json(act): Json<GameAct>,
) -> Result<Response> {
    if act != GameAct::Rematch {
        return Ok(show(&app.registry.ask(move |it| it.act(id, key, act)).await?, key));
    }
    let setup = app.registry.ask(move |it| it.game_setup(id, key)).await?;
    app.quotas.create(*client, 1)?;
    let (_, dealt) = deal(&app, setup).await?;
    Ok(show(&app.registry.ask(move |it| it.rematch(id, key, &dealt, *client)).await?, key))
}

async fn offer_game_seat(app: App, Id(id): Id, Token(key): Token) -> Result<Response> {
    Ok(reply(json(&app.registry.ask(move |it| it.offer_seat(Topic::Game(id), key, None)).await?)))
}

async fn take_seat(app: App, Json(transfer): Json<Transfer>) -> Result<Response> {
    Ok(reply(json(&app.registry.ask(move |it| it.take_seat(&transfer.code)).await?)))
}

async fn open_room(app: App, client: Sender, Json(new): Json<NewRoom>) -> Result<Response> {
    app.quotas.create(*client, ROOM_WEIGHT)?;
    Ok(reply(json(&app.registry.ask(move |it| it.open_room(&new)).await?)))
}

async fn room(app: App, Code(code): Code, Bearer(key): Bearer) -> Result<Response> {
    Ok(show(&app.registry.ask(move |it| it.room_snapshot(&code)).await?, key))
}

async fn join_room(app: App, Code(code): Code, Json(join): Json<Join>) -> Result<Response> {
    let name = input::name(&join.name)?;
    Ok(reply(json(&app.registry.ask(move |it| it.join_room(code, name)).await?)))
}

async fn act_in_room(
    app: App,
    client: Sender,
    Code(code): Code,
    Token(key): Token,
    Json(act): Json<RoomAct>,
) -> Result<Response> {
    let RoomAct::StartRound { round } = act else {
        return Ok(show(&app.registry.ask(move |it| it.act_in_room(&code, key, act)).await?, key));
    };
    let (setup, code) = app.registry.ask(move |it| Ok((it.room_setup(&code, key)?, code))).await?;
    app.quotas.create(*client, ROUND_WEIGHT)?;
    let dealt = deal(&app, setup).await?;
    let started = app.registry.ask(move |it| it.start_round((&code, key), round, dealt, *client));
    Ok(show(&started.await?, key))
}

async fn offer_room_seat(
    app: App,
    Code(code): Code,
    Token(key): Token,
    Json(whose): Json<WhoseSeat>,
) -> Result<Response> {
    let offered = app.registry.ask(move |it| it.offer_seat(Topic::Room(code), key, whose.member));
    Ok(reply(json(&offered.await?)))
}

async fn standings(app: App, Code(code): Code, RawQuery(query): RawQuery) -> Result<Response> {
    let number = |query: String| query.strip_prefix("tournament=")?.parse().ok();
    let number = query.map(|it| number(it).ok_or_else(|| Error::invalid("expected ?tournament=N")));
    let number = number.transpose()?;
    let csv = app.registry.ask(move |it| it.standings_csv(&code, number)).await?;
    Ok(download("text/csv", "standings.csv", csv))
}

async fn games(app: App, client: Sender, Code(code): Code) -> Result<Response> {
    let code = app.registry.ask(move |it| it.room(&code).map(drop).map(|()| code)).await?;
    app.quotas.create(*client, EXPORT_WEIGHT)?;
    let folder = app.config.data.clone();
    let records = app.registry.work(move || Store::read_only(&folder)?.records(&code)).await??;
    Ok(download("text/plain", "games.txt", records.join("\n")))
}
