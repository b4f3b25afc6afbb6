//! The tables of the opening explorer, each fetched when a mode first needs it.

use std::collections::HashMap;

use ninefold::{Openings, Rules};

use crate::{Effect, assets};

#[derive(Default)]
pub(crate) struct Explorer {
    tables: HashMap<Rules, Fetch>,
}

enum Fetch {
    Awaited,
    Failed,
    Done(Openings),
}

impl Explorer {
    /// Keeps up with the table that is needed now. One that failed is asked for again the next time.
    pub fn follow(&mut self, wanted: Option<Rules>, effects: &mut Vec<Effect>) {
        self.tables
            .retain(|&rules, fetch| Some(rules) == wanted || !matches!(fetch, Fetch::Failed));
        let Some(rules) = wanted else { return };
        self.tables.entry(rules).or_insert_with(|| match rules {
            Rules::Original => Fetch::Done(Openings::new(rules, 0)),
            _ => {
                effects.push(Effect::Fetch(assets::openings(rules)));
                Fetch::Awaited
            }
        });
    }

    pub fn forget_failures(&mut self) {
        self.follow(None, &mut Vec::new());
    }

    /// Takes a file that was fetched, if it is a table.
    pub fn take(&mut self, name: &str, file: Option<&[u8]>) {
        let mut tables = self.tables.iter_mut();
        let Some((&rules, fetch)) = tables.find(|it| assets::openings(*it.0) == name) else {
            return;
        };
        let table = file.and_then(|file| str::from_utf8(file).ok()?.parse::<Openings>().ok());
        *fetch = table.filter(|it| it.rules() == rules).map_or(Fetch::Failed, Fetch::Done);
    }

    pub fn table(&self, rules: Rules) -> Option<&Openings> {
        match self.tables.get(&rules)? {
            Fetch::Done(table) => Some(table),
            Fetch::Awaited | Fetch::Failed => None,
        }
    }

    pub fn has_failed(&self, rules: Rules) -> bool {
        matches!(self.tables.get(&rules), Some(Fetch::Failed))
    }
}
