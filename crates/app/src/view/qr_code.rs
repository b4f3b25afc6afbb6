//! A link as a QR code.

use crate::tr;

/// Dark squares on a light ground, whatever the theme. It needs a light margin of four squares.
#[derive(Clone, Debug, PartialEq)]
pub struct QrCode {
    /// What it is, for screen readers.
    pub label: String,
    /// The squares along a side.
    pub size: usize,
    /// Whether each square is dark, in reading order.
    pub dark: Vec<bool>,
}

impl QrCode {
    /// `None` if the link is too long for one.
    pub(crate) fn of(link: &str) -> Option<QrCode> {
        let code = qrcode::QrCode::new(link).ok()?;
        let dark = code.to_colors().into_iter().map(|it| it == qrcode::Color::Dark).collect();
        Some(QrCode { label: tr!("qr-code"), size: code.width(), dark })
    }
}
