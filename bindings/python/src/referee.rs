//! The referees, with dicts and lists in place of JSON.

use pyo3::prelude::*;
use qipai::referee::{JsonReferee, JsonRefereeError, Seat, Seats, TimeLimits};

use crate::error::Result;
use crate::json::{dumps, loads};

/// One deal of `mahjong`, `holdem`, `doudizhu` or `zhajinhua`. A refused call changes nothing.
#[pyclass(module = "qipai")]
pub(crate) struct Referee(JsonReferee);

fn numbered(seat: i64) -> Result<Seat> {
    let unknown =
        |_| JsonRefereeError { code: "noSuchSeat", message: format!("there is no seat {seat}") };
    Ok(Seat(seat.try_into().map_err(unknown)?))
}

fn numbers(seats: Seats) -> Vec<usize> {
    seats.into_iter().map(Seat::index).collect()
}

// Python code runs in `dumps` and `loads`, and other threads with it. So that they never find the
// referee borrowed, it is borrowed only in between.
#[pymethods]
impl Referee {
    #[new]
    #[pyo3(signature = (game, setup=None))]
    fn new(game: &str, setup: Option<&Bound<'_, PyAny>>) -> Result<Self> {
        Ok(Self(JsonReferee::new(game, &setup.map_or(Ok("{}".into()), dumps)?)?))
    }

    /// Resumes a deal from the text of `save`.
    #[staticmethod]
    fn load(saved: &str) -> Result<Self> {
        Ok(Self(JsonReferee::load(saved)?))
    }

    /// The deal so far. It holds the seed, so keep it from the players.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Takes a player's command, `{"seat": 0, "seen": 5, "action": ...}`, at `now` milliseconds.
    fn submit(slf: &Bound<'_, Self>, command: &Bound<'_, PyAny>, now: u64) -> Result<()> {
        let command = dumps(command)?;
        Ok(slf.borrow_mut().0.submit(&command, now)?)
    }

    /// Takes an action for the open decision, where there is no network and no clock.
    fn play(slf: &Bound<'_, Self>, seat: i64, action: &Bound<'_, PyAny>) -> Result<()> {
        let action = dumps(action)?;
        Ok(slf.borrow_mut().0.play(numbered(seat)?, &action)?)
    }

    /// What a seat may do, if it has a decision to make.
    fn legal<'py>(slf: &Bound<'py, Self>, seat: i64) -> Result<Bound<'py, PyAny>> {
        let legal = slf.borrow().0.legal(numbered(seat)?);
        Ok(loads(slf.py(), &legal)?)
    }

    /// What a seat may know. `None` is a spectator.
    #[pyo3(signature = (viewer=None))]
    fn view<'py>(slf: &Bound<'py, Self>, viewer: Option<i64>) -> Result<Bound<'py, PyAny>> {
        let view = slf.borrow().0.view(viewer.map(numbered).transpose()?);
        Ok(loads(slf.py(), &view)?)
    }

    /// The events after number `seen`, as `viewer` may know them.
    #[pyo3(signature = (viewer=None, seen=0))]
    fn events<'py>(
        slf: &Bound<'py, Self>,
        viewer: Option<i64>,
        seen: usize,
    ) -> Result<Bound<'py, PyAny>> {
        let events = slf.borrow().0.events(viewer.map(numbered).transpose()?, seen);
        Ok(loads(slf.py(), &events)?)
    }

    /// The seats that owe a decision: none once the deal is over.
    #[getter]
    fn waiting(&self) -> Vec<usize> {
        numbers(self.0.waiting())
    }

    /// Limits a seat's own turn and its replies to others, and times the open decision from `now`.
    #[pyo3(signature = (*, turn_ms, reply_ms, now))]
    fn set_time_limits(&mut self, turn_ms: u32, reply_ms: u32, now: u64) {
        self.0.set_time_limits(Some(TimeLimits { turn_ms, reply_ms }), now);
    }

    /// Lets the seats take as long as they like.
    fn lift_time_limits(&mut self) {
        self.0.set_time_limits(None, 0);
    }

    /// When to call `expire`, if there are time limits and the deal is not over.
    #[getter]
    fn deadline(&self) -> Option<u64> {
        self.0.deadline()
    }

    /// If the deadline has come, acts for the seats that are late, and returns them.
    fn expire(&mut self, now: u64) -> Vec<usize> {
        numbers(self.0.expire(now))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((slf.get_type().getattr("load")?, (slf.borrow().save(),)))
    }
}
