//! How the person is getting on: their rating, and the mistakes that they practise. Both are worked
//! out from the library, so they are stored, shared between tabs and backed up with its games.

mod practice;
mod rating;

pub(crate) use practice::{Mistake, Queue};
pub(crate) use rating::{Rating, rated_levels};
