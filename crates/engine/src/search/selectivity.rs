//! How a selective search spreads its depth: less where a result seems clear.
//!
//! Distances are measured in *doubts*, the evaluator's own guess at its error, so one rule serves
//! a quiet opening and a sharp endgame.
//!
//! None of this can fake a proof: a move that is not searched keeps an estimate, and a win or a
//! loss is only ever reported when every reply was followed to the end.

use super::Estimate;
use super::depth::Depth;
use super::node::Node;
use super::ordering::Child;
use super::tunables::tunables;
use crate::game::{Game, LOGIT, MAX_ESTIMATE, is_decisive, is_loss, logarithm};

/// The weight that stands for all of something.
const WHOLE: i32 = 128;
/// Differences count up to this, which keeps products in range.
const FAR: i32 = 4_000;
/// The [`logarithm`]s of a usual doubt with its floor, and of a usual number of moves.
const USUAL_DOUBT: i32 = 2_100;
const USUAL_WIDTH: i32 = 600;
/// What a factor of e adds to a [`logarithm`].
const E_FOLD: i32 = LOGIT as i32;
/// A move costs at least a quarter of a ply, so that every line ends.
const MOST_EXTENSION: i32 = 75;
/// The most that a move's gain adds to its extension, or takes from it.
const MOST_FOR_GAIN: i32 = 50;
/// A lower prior takes no more from an extension.
const LEAST_PRIOR: i32 = -1_500;

// Reductions are in hundredths of a ply, and weights in 128ths.
tunables! {
    /// Added to every doubt, since the doubt is an estimate too.
    doubt_floor = 16, 1..=100, step 5;

    /// The extension of any move, for each factor of e by which its doubt is above the usual. A
    /// move with less doubt is reduced alike.
    sharpness = 36, 0..=100, step 12;
    /// The extension for each doubt by which a move seems better than the position before it. One
    /// that seems worse is reduced alike.
    gain = 50, 0..=200, step 15;
    /// The weight of a low prior, which is taken from any move's extension.
    prior_in_extension = 10, 0..=50, step 3;

    /// The reduction of any move that should fail low.
    base = -69, -200..=300, step 20;
    /// The reduction for each doubt that a move lies below alpha.
    futility = 297, 0..=800, step 40;
    /// Added to `futility` for every ply of depth.
    futility_per_ply = 5, 0..=100, step 8;
    /// The reduction for each doubling of the moves that were tried before.
    late_move = 10, 0..=150, step 8;
    /// The weight of a low prior in a reduction.
    unlikely_move = 11, 0..=50, step 3;
    /// The reduction for each factor of e in the number of replies.
    wide_move = 119, 0..=400, step 25;
    /// The reduction for each factor of e by which its doubt is below the usual.
    quiet_move = 40, 0..=200, step 25;
    /// The reduction of a re-search, for each doubt by which the first search passed beta.
    probcut = 115, 0..=800, step 40;
    /// Added to `probcut` for every ply of depth.
    probcut_per_ply = 2, 0..=100, step 8;
    /// Every move keeps this percentage of the depth beyond `min_depth_from`, so that a long search
    /// has no blind spot.
    min_depth_percent = 22, 0..=70, step 6;
    /// Where `min_depth_percent` starts, in hundredths of a ply.
    min_depth_from = 1050, 200..=1600, step 100;

    /// How low a prior may be, before its move is pruned.
    prune_base = 163, -600..=1200, step 120;
    /// Added to `prune_base` for every ply of depth.
    prune_per_ply = 236, 0..=1200, step 60;
    /// Added to `prune_per_ply` for every ply of depth.
    prune_per_square = 12, 0..=200, step 12;
    /// How much higher it must be for each doubt that the node lies below alpha.
    prune_behind = 808, 0..=2000, step 100;
    /// How much lower it may be for each doubt that the node lies above alpha.
    prune_ahead = 462, 0..=2000, step 100;
    /// How much lower it may be for each factor of e by which the node's doubt is above the usual.
    prune_sharp = 113, 0..=600, step 80;
    /// The weight of its prior in the value that is expected of a move.
    prior_in_value = 24, 0..=128, step 6;
    /// The weight of the prior in the order of evaluated moves.
    prior_in_order = 6, 0..=50, step 3;
    /// The weight of the doubt in that order.
    doubt_in_order = 21, 0..=128, step 20;
    /// The weight of its doubt, by which a move may lie below alpha and yet be searched at once.
    eagerness = 14, -128..=256, step 20;

    /// The weight of its doubt that is added to a move's evaluation.
    optimism = 8, -64..=64, step 10;
    /// The weight of what a move seems to lose, which is taken from its doubt.
    conviction = 31, 0..=64, step 10;
    /// The weight of the node's own evaluation in that of a move which seems better.
    distrust = 47, 0..=100, step 8;
    /// The weight of beta in a value that fails high.
    soften = 27, 0..=100, step 12;
    /// The weight of alpha in a value that fails low.
    soften_low = 39, 0..=100, step 12;

    /// The percentage of a doubt by which a deeper search may move a value in any case.
    drift = 6, 0..=200, step 15;
    /// Added to `drift` for every ply that it is deeper.
    drift_per_ply = 34, 0..=200, step 10;
}

impl Tuning {
    /// `per_doubt` for each doubt that fits in `distance`.
    #[inline]
    fn in_doubts(&self, distance: i32, doubt: i32, per_doubt: i32) -> i32 {
        distance.clamp(-FAR, FAR) * per_doubt / (doubt + self.doubt_floor())
    }

    /// `per_factor` for each factor of e by which `doubt` is above the usual.
    #[inline]
    fn by_sharpness(&self, doubt: i32, per_factor: i32) -> i32 {
        (logarithm((doubt + self.doubt_floor()) as f32) - USUAL_DOUBT) * per_factor / E_FOLD
    }

    /// Fractional extensions: a move costs less than a ply if it is sharp or seems to gain, and
    /// more if it is quiet or unlikely. The first two plies are whole, so the shallowest searches
    /// see just what their depth says.
    #[inline(always)]
    pub(super) fn extension<G: Game>(&self, node: &Node<G>, child: &Child<G::Move>) -> Depth {
        let Estimate { value, doubt } = node.estimate;
        let gain = self.in_doubts(child.value - value, doubt, self.gain());
        let extension = self.by_sharpness(child.doubt, self.sharpness())
            + gain.clamp(-MOST_FOR_GAIN, MOST_FOR_GAIN)
            + child.prior.max(LEAST_PRIOR) * self.prior_in_extension() / WHOLE;
        if node.ply < 2 { Depth::ZERO } else { Depth::hundredths(extension.min(MOST_EXTENSION)) }
    }

    /// The depth of a move from a node of `depth`, after a reduction.
    #[inline]
    fn reduced(&self, depth: Depth, reduction: i32) -> Depth {
        let beyond = depth - Depth::hundredths(self.min_depth_from());
        let left = depth - Depth::PLY - Depth::hundredths(reduction.max(0));
        left.max(beyond.percent(self.min_depth_percent()))
    }

    /// Late move reductions: the depth for a move that should fail low. Where none is left, this
    /// is futility pruning.
    #[inline(always)]
    pub(super) fn late_move_depth<G: Game>(&self, node: &Node<G>, child: &Child<G::Move>) -> Depth {
        let Node { alpha, depth, tried, .. } = *node;
        let per_doubt = self.futility() + depth.times(self.futility_per_ply());
        let behind = self.in_doubts(alpha - child.value, child.doubt, per_doubt);
        // The logarithm of the square keeps half doublings.
        let halves = (tried as u64 + 1).pow(2).ilog2() as i32;
        let late = halves * self.late_move() / 2;
        let unlikely = -child.prior * self.unlikely_move() / WHOLE;
        let wide = (logarithm(child.replies as f32) - USUAL_WIDTH) * self.wide_move() / E_FOLD;
        let quiet = -self.by_sharpness(child.doubt, self.quiet_move());
        let reduction = self.base() + behind + late + unlikely + wide + quiet;
        self.reduced(child.depth + Depth::PLY, reduction)
    }

    /// ProbCut: the depth that confirms a cutoff, after a reduced search has given `value`.
    #[inline]
    pub(super) fn probcut_depth<G: Game>(&self, node: &Node<G>, value: i32, doubt: i32) -> Depth {
        let per_doubt = self.probcut() + node.depth.times(self.probcut_per_ply());
        self.reduced(node.depth, self.in_doubts(value - node.alpha, doubt, per_doubt))
    }

    /// Late move pruning, by the policy: a move with a lower prior is not even evaluated.
    #[inline]
    pub(super) fn least_prior<G: Game>(&self, node: &Node<G>) -> i32 {
        let Node { alpha, depth, estimate, .. } = *node;
        if node.is_pv() || is_loss(alpha) {
            return i32::MIN;
        }
        let per_doubt =
            if estimate.value < alpha { self.prune_behind() } else { self.prune_ahead() };
        let behind = self.in_doubts(alpha - estimate.value, estimate.doubt, per_doubt);
        let sharp = self.by_sharpness(estimate.doubt, self.prune_sharp());
        let allowed = self.prune_base() + depth.times(self.prune_per_ply()) + sharp - behind;
        -allowed.max(0) - depth.times(depth.times(self.prune_per_square()))
    }

    /// What a move with this prior is likely to be worth. It is never a win or a loss.
    #[inline]
    pub(super) fn expected_value<G: Game>(&self, node: &Node<G>, prior: i32) -> i32 {
        let value = node.estimate.value + prior * self.prior_in_value() / WHOLE;
        value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// A move's evaluation in the light of the node's own. One that seems better is believed only
    /// in part, since the best of several estimates is likely to err upwards. One that seems worse
    /// is doubted less, since the node's evaluation says that there is a better move.
    #[inline]
    pub(super) fn trusted<G: Game>(&self, node: &Node<G>, value: i32, doubt: i32) -> Estimate {
        let value = value + doubt * self.optimism() / WHOLE;
        let gain = (value - node.estimate.value).clamp(-FAR, FAR);
        Estimate::new(value - gain.max(0) * self.distrust() / WHOLE)
            .with_doubt(doubt + gain.min(0) * self.conviction() / WHOLE)
    }

    /// Whether a move is searched before the others are evaluated.
    #[inline]
    pub(super) fn looks_like_cutoff<G: Game>(
        &self,
        node: &Node<G>,
        child: &Child<G::Move>,
    ) -> bool {
        !node.is_pv() && child.value + child.doubt * self.eagerness() / WHOLE > node.alpha
    }

    /// An evaluated move's place in the order.
    #[inline]
    pub(super) fn order<M>(&self, child: &Child<M>) -> i32 {
        let bonus = child.prior * self.prior_in_order() + child.doubt * self.doubt_in_order();
        child.value + bonus / WHOLE
    }

    /// Fail-medium: an estimate outside the window is drawn towards it, since it was searched less.
    #[inline]
    pub(super) fn softened(&self, value: i32, alpha: i32, beta: i32) -> i32 {
        let edge = value.max(alpha).min(beta);
        if is_decisive(value) || is_decisive(edge) {
            return value;
        }
        let weight = if value > beta { self.soften() } else { self.soften_low() };
        value - (value - edge) * weight / WHOLE
    }

    /// How far a searched value may yet move when `missing` more depth is searched.
    #[inline]
    pub(super) fn margin(&self, doubt: i32, missing: Depth) -> i32 {
        (self.drift() + missing.times(self.drift_per_ply())) * (doubt + self.doubt_floor()) / 100
    }
}
