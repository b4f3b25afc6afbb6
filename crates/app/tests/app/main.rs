//! Goes through each flow as a person would: by the controls of the view, with no display.

mod advice;
mod analysis;
mod backup;
mod catalogue;
mod clocks;
mod disk;
mod driver;
mod files;
mod input;
mod languages;
mod learning;
mod library;
mod links;
mod matches;
mod online;
mod openings;
mod practice;
mod puzzles;
mod rating;
mod reasons;
mod review;
mod sounds;
mod start;
mod storage;
mod translations;
mod two_tabs;
