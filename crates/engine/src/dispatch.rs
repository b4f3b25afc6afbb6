//! From a game that is chosen at run time to code that is generic over it.

/// Runs code that is generic over [`Grid`](crate::Grid) with the game that a
/// [`GameKind`](crate::GameKind) names, or with the record inside an [`AnyRecord`](crate::AnyRecord).
///
/// ```
/// use ninefold::{AnyRecord, GameKind, Grid, for_game};
///
/// let kind: GameKind = "five".parse()?;
/// assert_eq!(for_game!(kind, G => G::SIZE), 5);
///
/// let saved: AnyRecord = "[Ninefold \"1\"]\n[Game \"five\"]\n1. 13 7".parse()?;
/// assert_eq!(for_game!(record in &saved => record.history().moves().len()), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[macro_export]
macro_rules! for_game {
    ($record:ident in $any:expr => $code:expr) => {
        match $any {
            $crate::AnyRecord::Five($record) => $code,
            $crate::AnyRecord::Ultimate($record) => $code,
            #[allow(unreachable_patterns)]
            _ => unreachable!("this macro lists every game of its own version"),
        }
    };
    ($kind:expr, $game:ident => $code:expr) => {
        match $kind {
            $crate::GameKind::Five => {
                type $game = $crate::Five;
                $code
            }
            $crate::GameKind::Ultimate => {
                type $game = $crate::Ultimate;
                $code
            }
            #[allow(unreachable_patterns)]
            _ => unreachable!("this macro lists every game of its own version"),
        }
    };
}
