//! The parts of answers: names of tiles, and the named tuples of `qipai/_records.py`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple, PyType};
use qipai::mahjong::{Decomposition, Remaining, Tile, TileSet};

/// A named tuple's class.
pub(crate) struct Record {
    name: &'static str,
    class: PyOnceLock<Py<PyType>>,
}

impl Record {
    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, class: PyOnceLock::new() }
    }

    pub(crate) fn of<'py>(
        &self,
        py: Python<'py>,
        fields: impl IntoPyObject<'py, Target = PyTuple>,
    ) -> PyResult<Bound<'py, PyAny>> {
        // This is all that the class's own constructor does, without the cost of a Python frame.
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let new = NEW.get_or_try_init(py, || {
            py.get_type::<PyTuple>().getattr("__new__").map(Bound::unbind)
        })?;
        new.bind(py).call1((self.class.import(py, "qipai._records", self.name)?, fields))
    }
}

pub(crate) fn tile_name(py: Python<'_>, tile: Tile) -> &Bound<'_, PyString> {
    static NAMES: PyOnceLock<[Py<PyString>; Tile::KINDS]> = PyOnceLock::new();
    let intern_all = || Tile::ALL.map(|tile| PyString::intern(py, tile.name()).unbind());
    NAMES.get_or_init(py, intern_all)[tile.index()].bind(py)
}

pub(crate) fn tile_names(
    py: Python<'_>,
    tiles: impl IntoIterator<Item = Tile, IntoIter: ExactSizeIterator>,
) -> PyResult<Bound<'_, PyList>> {
    PyList::new(py, tiles.into_iter().map(|tile| tile_name(py, tile)))
}

/// The unseen copies of each of `tiles`, by name.
pub(crate) fn copies<'py>(
    py: Python<'py>,
    tiles: TileSet,
    remaining: &Remaining,
) -> PyResult<Bound<'py, PyDict>> {
    tiles.iter().map(|tile| (tile_name(py, tile), remaining.get(tile))).into_py_dict(py)
}

pub(crate) fn decomposition<'py>(
    py: Python<'py>,
    reading: &Decomposition,
) -> PyResult<Bound<'py, PyAny>> {
    static DECOMPOSITION: Record = Record::named("Decomposition");
    let names = |tiles: &[Tile]| tile_names(py, tiles.iter().copied());
    let sets = Vec::from_iter(reading.sets().iter().map(ToString::to_string));
    let (pairs, singles) = (names(reading.pairs())?, names(reading.singles())?);
    let stand_ins = names(reading.stand_ins())?;
    DECOMPOSITION
        .of(py, (reading.form().name(), sets, pairs, singles, stand_ins, reading.is_hard()))
}

/// What `__reduce__` returns to have a copy made by calling one of the package's functions.
pub(crate) fn remade_by<'py>(
    function: &str,
    arguments: Bound<'py, PyTuple>,
    keywords: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyTuple>> {
    let py = arguments.py();
    let function = py.import("qipai")?.getattr(function)?;
    let call = py.import("functools")?.call_method("partial", (function,), Some(keywords))?;
    (call, arguments).into_pyobject(py)
}
