//! The native half of the Python package `ninefold`. The other half is in `python/ninefold`.
//!
//! Doc comments on classes and methods are their Python docstrings, and `_core.pyi` has their types.

#![cfg(feature = "extension")]

mod ai;
mod arguments;
mod arrays;
mod classes;
mod engine;
mod errors;
mod files;
mod games;
mod moves;
mod pool;
mod position;
mod record;
mod results;
mod symmetry;
mod task;
mod watch;

#[pyo3::pymodule(name = "_core")]
mod core {
    use ninefold::{Level, Rules};
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::{
        ai::{PyAi, level_rating},
        classes::{Position, PyFive, PyUltimate},
        engine::PyEngine,
        files::{read_games, write_games},
        moves::Move,
        pool::{Pending, Pool},
        record::{Node, PyRecord, parse_games},
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("LEVELS", PyTuple::new(py, Level::ALL.iter().map(|level| level.name()))?)?;
        module.add("RULES", PyTuple::new(py, Rules::ALL.iter().map(|rules| rules.name()))?)
    }
}
