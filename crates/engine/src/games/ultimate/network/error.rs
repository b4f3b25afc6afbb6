//! Why bytes are not a network's weights.

use super::shape::{DIMENSIONS, UNGATED_VERSION, VERSION};

/// Bytes that are not a weights file which this release can run.
///
/// Its message is one line that names the cause. The wording may change.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct WeightsError(pub(super) Cause);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Cause {
    #[error("this is not a weights file: it does not begin with NINEFOLD")]
    NotWeights,
    #[error(
        "the weights file is of version {0}, and this release reads {UNGATED_VERSION} and {VERSION}"
    )]
    Version(u32),
    #[error(
        "the weights file is for a network whose {} is {found}, and this release's is {}",
        DIMENSIONS[*.index].0,
        DIMENSIONS[*.index].1
    )]
    Dimension { index: usize, found: u32 },
    #[error("the weights file is cut short")]
    Short,
    #[error("the weights file goes on after its last parameter")]
    Long,
    #[error("{layer} has a {what} of {value:?}, and the engine's integers hold ±{most}")]
    Range { layer: &'static str, what: &'static str, value: f32, most: f32 },
}
