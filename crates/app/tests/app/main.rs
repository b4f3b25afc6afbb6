//! Goes through each flow as a person would: by the labels of the view, with no display.

mod advice;
mod analysis;
mod clocks;
mod driver;
mod files;
mod learning;
mod links;
mod matches;
mod review;
mod storage;
