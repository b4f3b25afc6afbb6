//! The languages that there is a catalogue for, and which of them suits a person.

use std::cmp::Reverse;

use super::Catalogue;

/// A language that has a file in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The name of that file, such as `de` or `zh-CN`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

/// The languages that there are, and those that the person reads.
#[derive(Clone, Debug)]
pub struct Languages {
    /// What the picker offers.
    pub offered: &'static [Language],
    /// The tags that the browser or the system names, the most wanted first.
    pub preferred: Vec<String>,
}

impl Language {
    /// In the order of their tags.
    pub const ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The language of the sources. It is built in everywhere.
    pub const ENGLISH: Language = Language { tag: "en", name: "English" };

    /// The name of its catalogue among the [assets](crate::assets).
    pub fn file(self) -> String {
        format!("locales/{}.ftl", self.tag)
    }

    /// Each language but English, with its catalogue's text. The page must not call this, or it
    /// would hold them all.
    pub(crate) fn sources() -> impl Iterator<Item = (Language, &'static str)> {
        let sources: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
        let all = Language::ALL.iter().copied().zip(sources.iter().copied());
        all.filter(|(language, _)| *language != Language::ENGLISH)
    }

    /// Its catalogue, for a program that has them all built in.
    pub fn built_in(self) -> Catalogue {
        let source = Language::sources().find(|(language, _)| *language == self);
        source.and_then(|(_, text)| Catalogue::new(self, text.to_owned())).unwrap_or_default()
    }
}

impl Default for Languages {
    fn default() -> Languages {
        Languages::preferring([])
    }
}

impl Languages {
    /// All languages, for a person who reads those with these tags.
    pub fn preferring(tags: impl IntoIterator<Item = String>) -> Languages {
        Languages { offered: Language::ALL, preferred: tags.into_iter().collect() }
    }

    /// The `chosen` one, or else the first preferred one that is offered, or else English.
    pub fn best(&self, chosen: Option<&str>) -> Language {
        let mut wanted = chosen.into_iter().chain(self.preferred.iter().map(String::as_str));
        wanted.find_map(|tag| self.closest(tag)).unwrap_or(Language::ENGLISH)
    }

    /// Any region or script of a language is better than another language: `pt-BR` finds `pt`.
    fn closest(&self, tag: &str) -> Option<Language> {
        let wanted: Vec<_> = tag.split(['-', '_', '.']).collect();
        let fit = |language: &Language| {
            let is_wanted = |part: &&str| wanted.iter().any(|it| it.eq_ignore_ascii_case(part));
            (Reverse(language.tag.split('-').filter(is_wanted).count()), language.tag.len())
        };
        let is_same = |it: &Language| {
            it.tag.split('-').next().is_some_and(|first| first.eq_ignore_ascii_case(wanted[0]))
        };
        self.offered.iter().copied().filter(is_same).min_by_key(fit)
    }
}
