//! What people write beside a move.

use super::Sign;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    pub signs: Vec<Sign>,
    /// The comment before a move that starts a variation.
    pub lead_in: String,
    pub comment: String,
    /// The `#` lines and `[asides]` that follow the move, as they were written.
    pub lines: Vec<String>,
}

impl Remarks {
    pub const NONE: &Remarks = &Remarks {
        signs: Vec::new(),
        lead_in: String::new(),
        comment: String::new(),
        lines: Vec::new(),
    };

    /// Whether there is more than lines.
    pub fn annotates(&self) -> bool {
        !(self.signs.is_empty() && self.lead_in.is_empty() && self.comment.is_empty())
    }

    pub fn add_sign(&mut self, sign: Sign) {
        if !self.signs.contains(&sign) {
            self.signs.push(sign);
        }
    }

    pub fn add_comment(&mut self, text: &str) {
        append(&mut self.comment, text);
    }

    /// Adds what stood before the first move of a variation.
    pub fn add_lead_in(&mut self, before: Remarks) {
        append(&mut self.lead_in, &before.comment);
        self.lines.extend(before.lines);
    }

    /// For a move that no longer starts a variation.
    pub fn fold_lead_in(&mut self) {
        if !self.lead_in.is_empty() {
            append(&mut self.lead_in, &self.comment);
            self.comment = std::mem::take(&mut self.lead_in);
        }
    }
}

/// `text` with spaces for the control characters that a terminal would obey, and none around it.
pub(crate) fn tidy(text: &str) -> String {
    let is_obeyed = |c: char| c.is_control() && c != '\n' && c != '\t';
    let text = text.replace("\r\n", "\n").replace(is_obeyed, " ");
    crate::games::notation::trim(&text).to_owned()
}

fn append(comment: &mut String, more: &str) {
    let more = tidy(more);
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(&more);
}
