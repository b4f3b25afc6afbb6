//! What a person sees and can do in Ninefold, for all of its front ends.

pub mod defaults;
