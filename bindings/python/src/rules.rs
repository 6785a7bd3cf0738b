//! Mahjong rules, and the forms in which calls take them.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyType};
use qipai::mahjong::{self, Preset, RuleSpec};

use crate::error::Result;
use crate::json;

/// Mahjong rules, from a preset's name, the text of a rule file, or a dict of the same keys.
#[pyclass(frozen, eq, module = "qipai")]
pub(crate) struct Rules(pub(crate) mahjong::Rules);

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.0.spec() == other.0.spec()
    }
}

#[pymethods]
impl Rules {
    #[new]
    fn new(rules: &Bound<'_, PyAny>) -> Result<Self> {
        let spec = match rules.cast::<PyString>() {
            Ok(text) => text.to_str()?.parse()?,
            Err(_) => RuleSpec::from_json(&json::dumps(rules)?)?,
        };
        Ok(Self(mahjong::Rules::new(spec)?))
    }

    /// The names of the presets.
    #[staticmethod]
    fn presets() -> Vec<&'static str> {
        Preset::ALL.map(Preset::name).into()
    }

    /// Every switch, as in a rule file.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        json::loads(py, &self.to_json())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, &self.to_json()).hash()
    }

    fn __repr__(&self) -> String {
        match Preset::ALL.into_iter().find(|preset| preset.spec() == *self.0.spec()) {
            Some(preset) => format!("Rules('{preset}')"),
            None => format!("Rules('{}')", self.to_json()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.to_json(),))
    }
}

impl Rules {
    fn to_json(&self) -> String {
        serde_json::json!(self.0.spec()).to_string()
    }

    /// The rules that an argument stands for. If it is left out, they are `standard`.
    #[inline(always)]
    pub(crate) fn of<'py>(
        py: Python<'py>,
        rules: Option<&Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, Self>> {
        let Some(rules) = rules else { return Self::preset(py, Preset::Standard) };
        if let Ok(rules) = rules.cast_exact() {
            return Ok(rules.clone());
        }
        let name = rules.cast_exact::<PyString>().ok().and_then(|name| name.to_str().ok());
        match Preset::ALL.into_iter().find(|preset| Some(preset.name()) == name) {
            Some(preset) => Self::preset(py, preset),
            None => Ok(Bound::new(py, Self::new(rules)?)?),
        }
    }

    #[inline]
    fn preset(py: Python<'_>, preset: Preset) -> Result<Bound<'_, Self>> {
        static BUILT: [PyOnceLock<Py<Rules>>; Preset::ALL.len()] =
            [const { PyOnceLock::new() }; Preset::ALL.len()];
        let build = || -> Result<_> { Ok(Py::new(py, Self(mahjong::Rules::new(preset.spec())?))?) };
        Ok(BUILT[preset as usize].get_or_try_init(py, build)?.bind(py).clone())
    }
}
