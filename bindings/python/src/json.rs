//! Between Python's values and the engine's JSON.

use std::cell::RefCell;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;
use qipai::request::Responder;
use serde::Serialize;

pub(crate) fn dumps(value: &Bound<'_, PyAny>) -> PyResult<String> {
    static DUMPS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    DUMPS.import(value.py(), "qipai._json", "dumps")?.call1((value,))?.extract()
}

pub(crate) fn loads<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "qipai._json", "loads")?.call1((json,))
}

/// The name that an enum's variant has in JSON.
pub(crate) fn name<'py>(py: Python<'py>, variant: impl Serialize) -> Bound<'py, PyString> {
    PyString::new(py, serde_json::json!(variant).as_str().unwrap_or_default())
}

/// Answers any request that `qipai batch` takes. One that fails gets an `error` as its response.
#[pyfunction]
pub(crate) fn request<'py>(request: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    thread_local!(static RESPONDER: RefCell<Responder> = RefCell::default());
    let (py, request, mut response) = (request.py(), dumps(request)?, Vec::new());
    let _in_response =
        py.detach(|| RESPONDER.with_borrow_mut(|r| r.answer(request.as_bytes(), &mut response)));
    loads(py, &String::from_utf8_lossy(&response))
}
