//! JSON requests, and the text that the library hands out.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use qipai::request::Responder;

use crate::call::{answer, text};
use crate::error::{QipaiError, QipaiStatus};

/// Hands JSON to the caller, who frees it.
pub(crate) fn give(json: impl Into<Vec<u8>>) -> *mut c_char {
    CString::new(json).expect("JSON escapes NUL").into_raw()
}

/// Answers any request that `qipai batch` takes. One that cannot be answered gets an `error` object
/// as its response, and the call still succeeds. Free the response with `qipai_string_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qipai_request(
    request: *const c_char,
    out: Option<&mut MaybeUninit<*mut c_char>>,
    error: Option<&mut MaybeUninit<QipaiError>>,
) -> QipaiStatus {
    thread_local!(static RESPONDER: RefCell<Responder> = RefCell::default());
    answer(out, error, || {
        // SAFETY: the header's conventions.
        let request = unsafe { text(request, "request") }?.as_bytes();
        let mut response = Vec::with_capacity(1024);
        let _in_response = RESPONDER.with_borrow_mut(|r| r.answer(request, &mut response));
        Ok(give(response))
    })
}

/// Frees text from `qipai_request` or a referee, which must be as it was given. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qipai_string_free(string: *mut c_char) {
    if !string.is_null() {
        // SAFETY: the text came from `give`.
        drop(unsafe { CString::from_raw(string) });
    }
}

/// The library's version, such as "1.2.3".
#[unsafe(no_mangle)]
pub extern "C" fn qipai_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
