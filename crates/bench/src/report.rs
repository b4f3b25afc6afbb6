//! Tables of results, as text or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Map, Value};

/// The least width of a column. Rows are printed as they are measured, so it cannot be fitted.
const WIDTH: usize = 11;

/// Where results go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Text,
    Json,
}

/// A table that has begun. Its first column is a name, and the others are figures.
pub struct Table<const N: usize> {
    report: Report,
    name: &'static str,
    columns: [&'static str; N],
}

impl Report {
    /// In JSON, `name` is each row's `table` and the `columns` are its other keys.
    pub fn table<const N: usize>(
        self,
        name: &'static str,
        caption: &str,
        columns: [&'static str; N],
    ) -> io::Result<Table<N>> {
        let table = Table { report: self, name, columns };
        if self == Report::Text {
            writeln!(io::stdout(), "\n{caption}")?;
            table.print(columns.map(|column| column.replace("_per_", "/").replace('_', " ")))?;
        }
        Ok(table)
    }
}

impl<const N: usize> Table<N> {
    pub fn row(&self, cells: [Value; N]) -> io::Result<()> {
        if self.report == Report::Text {
            return self.print(cells.map(readable));
        }
        let fields = self.columns.into_iter().zip(cells).chain([("table", self.name.into())]);
        let object: Map<_, _> = fields.map(|(key, cell)| (key.to_owned(), cell)).collect();
        writeln!(io::stdout(), "{}", Value::Object(object))
    }

    fn print(&self, cells: [String; N]) -> io::Result<()> {
        let mut line = format!("{:WIDTH$}", cells[0]);
        for (cell, column) in cells.iter().zip(self.columns).skip(1) {
            line += &format!("  {cell:>0$}", WIDTH.max(column.len()));
        }
        writeln!(io::stdout(), "{line}")
    }
}

fn readable(cell: Value) -> String {
    match (cell.as_u64(), cell.as_f64(), cell.as_str()) {
        (Some(count), ..) => with_commas(count),
        (_, Some(figure), _) => format!("{figure:.2}"),
        (.., Some(text)) => text.to_owned(),
        _ => "-".to_owned(),
    }
}

fn with_commas(count: u64) -> String {
    match count {
        ..1_000 => count.to_string(),
        _ => format!("{},{:03}", with_commas(count / 1_000), count % 1_000),
    }
}

pub fn milliseconds(time: Duration) -> Value {
    (time.as_nanos() as f64 / 1e6).into()
}

pub fn millions_per_second(count: u64, time: Duration) -> Value {
    (count as f64 / time.as_secs_f64() / 1e6).into()
}
