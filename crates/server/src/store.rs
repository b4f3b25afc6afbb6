//! The database.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::GameId;
use ninefold_wire::Status;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, params};

use crate::audience::json;
use crate::game::Game;
use crate::referee::AnyReferee;
use crate::room::Room;

const FILE: &str = "ninefold.sqlite";

/// The first makes version 1 of the schema, and each later one the next version. Never change one
/// that has been released. A change to the JSON in a `state` column needs one too.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE uptime (nanoseconds INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0);
    CREATE TABLE games (
        id TEXT PRIMARY KEY, room TEXT, is_aborted INTEGER NOT NULL,
        is_open INTEGER NOT NULL, -- whether the server has to act in it by itself
        record TEXT NOT NULL, state TEXT NOT NULL
    ) STRICT;
    CREATE INDEX open_games ON games (is_open) WHERE is_open;
    CREATE INDEX room_games ON games (room) WHERE room IS NOT NULL;
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        expires INTEGER, -- in Unix time, or NULL once a round has been started
        state TEXT NOT NULL
    ) STRICT;
    CREATE TABLE past_standings (
        room TEXT, tournament INTEGER, csv TEXT NOT NULL, PRIMARY KEY (room, tournament)
    ) STRICT;
"];

pub struct Store {
    connection: Connection,
    /// Keeps a second server out of the folder.
    _lock: Option<File>,
}

impl Store {
    /// Makes the database, or brings it up to date.
    pub fn open(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().context("another server uses this folder: stop it, or give --data")?;
        let mut connection = Connection::open(folder.join(FILE))?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let missing = MIGRATIONS.get(version as usize..).with_context(|| {
            format!("its schema has version {version}, which needs a newer ninefold-server")
        })?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        )?;
        for (migration, version) in missing.iter().zip(version + 1..) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        Ok(Store { connection, _lock: Some(lock) })
    }

    /// Reads beside a running server, without holding it up.
    pub fn read_only(folder: &Path) -> Result<Store> {
        let (file, flags) = (folder.join(FILE), OpenFlags::SQLITE_OPEN_READ_ONLY);
        ensure!(file.try_exists()?, "it has no {FILE}");
        Ok(Store { connection: Connection::open_with_flags(file, flags)?, _lock: None })
    }

    /// Writes the whole database, as it is at one moment, to a new file.
    pub fn copy_to(&self, file: PathBuf) -> Result<()> {
        ensure!(!file.exists(), "{} exists already", file.display());
        let file = std::path::absolute(file)?;
        let path = file.to_str().context("the file's name is not UTF-8")?;
        self.connection.execute("VACUUM INTO ?", [path])?;
        Ok(File::options().write(true).open(file)?.sync_all()?)
    }

    pub fn uptime(&self) -> Result<Duration> {
        let stored: Option<i64> = self.value("SELECT nanoseconds FROM uptime", [])?;
        Ok(Duration::from_nanos(stored.context("the uptime is missing")?.try_into()?))
    }

    /// Makes all writes since the last commit durable, together with the time.
    pub fn commit(&self, uptime: Duration) -> Result<()> {
        self.write("UPDATE uptime SET nanoseconds = ?", [i64::try_from(uptime.as_nanos())?])?;
        Ok(self.connection.execute_batch("COMMIT")?)
    }

    pub fn has_writes(&self) -> bool {
        !self.connection.is_autocommit()
    }

    pub fn open_games(&self) -> Result<Vec<GameId>> {
        let ids = self.texts("SELECT id FROM games WHERE is_open", [])?;
        ids.iter().map(|id| Ok(id.parse()?)).collect()
    }

    pub fn game(&self, id: GameId, now: Duration) -> Result<Option<Game>> {
        let mut query =
            self.connection.prepare_cached("SELECT record, state FROM games WHERE id = ?")?;
        let row: Option<(String, String)> =
            query.query_row([id.to_string()], |row| row.try_into()).optional()?;
        let Some((record, state)) = row else { return Ok(None) };
        Ok(Some(Game::restore(id, serde_json::from_str(&state)?, AnyReferee::parse(&record)?, now)))
    }

    pub fn save_game(&self, game: &Game, is_open: bool) -> Result<()> {
        let (id, is_aborted) = (game.id.to_string(), game.status() == Status::Aborted);
        if game.is_withdrawn() {
            return self.write("DELETE FROM games WHERE id = ?", [id]);
        }
        self.write(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET is_aborted = ?3, is_open = ?4, record = ?5, state = ?6",
            params![id, game.facts.room, is_aborted, is_open, game.record(), json(&game.facts)],
        )
    }

    /// The saved games of a room, the oldest first.
    pub fn records(&self, room: &str) -> Result<Vec<String>> {
        self.texts(
            "SELECT record FROM games WHERE room = ? AND NOT is_aborted ORDER BY rowid",
            [room],
        )
    }

    pub fn room(&self, code: &str) -> Result<Option<Room>> {
        let state: Option<String> = self.value("SELECT state FROM rooms WHERE code = ?", [code])?;
        Ok(state.map(|state| serde_json::from_str(&state)).transpose()?)
    }

    pub fn save_room(&self, code: &str, room: &Room) -> Result<()> {
        let is_unused = room.tournament.number == 1 && room.tournament.rounds.is_empty();
        self.write(
            "REPLACE INTO rooms VALUES (?, iif(?, unixepoch('now', '+30 days'), NULL), ?)",
            params![code, is_unused, json(room)],
        )
    }

    /// Deletes the rooms that have expired, and counts the rest.
    pub fn prune_rooms(&self) -> Result<u32> {
        self.write("DELETE FROM rooms WHERE expires < unixepoch()", [])?;
        Ok(self.value("SELECT count(*) FROM rooms", [])?.unwrap_or(0))
    }

    pub fn past_standings(&self, room: &str, tournament: u32) -> Result<Option<String>> {
        let sql = "SELECT csv FROM past_standings WHERE room = ? AND tournament = ?";
        self.value(sql, params![room, tournament])
    }

    pub fn save_standings(&self, room: &str, tournament: u32, csv: &str) -> Result<()> {
        self.write("REPLACE INTO past_standings VALUES (?, ?, ?)", params![room, tournament, csv])
    }

    /// Writes within the transaction that the next commit ends.
    fn write(&self, sql: &str, params: impl Params) -> Result<()> {
        if !self.has_writes() {
            self.connection.execute_batch("BEGIN IMMEDIATE")?;
        }
        self.connection.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, |row| row.get(0)).optional()?)
    }

    fn texts(&self, sql: &str, params: impl Params) -> Result<Vec<String>> {
        let mut query = self.connection.prepare(sql)?;
        Ok(query.query_map(params, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}
