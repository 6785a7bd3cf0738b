//! Answers requests. A cheap one is answered where it was read. Batches and costly ones queue for
//! threads of their own, so that they cannot hold the cheap ones up.

use std::cell::RefCell;

use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Request, StatusCode, header};
use qipai::mahjong::Rules;
use qipai::request::{ErrorCode, MAX_REQUEST_BYTES, RequestError, Responder};
use serde_json::value::RawValue;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use super::lane::Lane;
use super::reply::{JSON, JSON_LINES, Refusal, Reply, reply};
use crate::lines::{request_lines, without_bom};

pub(super) const MAX_BATCH_REQUESTS: usize = 1000;
const MAX_BATCH_BYTES: usize = 1 << 20;
pub(super) const MAX_BATCH_RESPONSE_BYTES: usize = 16 << 20;
/// The memory for all the batches that are being received, and their responses until they are read.
const BATCH_MEMORY: usize = 256 << 20;
/// Most responses fit in this.
const USUAL_RESPONSE_BYTES: usize = 4 << 10;

pub(super) struct Answers {
    /// What each thread's own responder is a copy of.
    responder: Responder,
    costly_requests: Lane,
    batches: Lane,
    batch_memory: Semaphore,
}

impl Answers {
    pub(super) fn new(responder: Responder, threads: usize) -> Self {
        Self {
            responder,
            costly_requests: Lane::new(threads),
            batches: Lane::new(threads),
            batch_memory: Semaphore::new(BATCH_MEMORY),
        }
    }

    pub(super) fn default_rules(&self) -> &Rules {
        self.responder.default_rules()
    }

    pub(super) async fn single(
        &'static self,
        request: Request<Incoming>,
        deadline: Instant,
    ) -> Result<Reply, Refusal> {
        let body = read(request.into_body(), MAX_REQUEST_BYTES, deadline, |_| Ok(())).await?;
        let mut response = Vec::with_capacity(USUAL_RESPONSE_BYTES);
        if let Some(outcome) = self.on_this_thread(|r| r.answer_if_cheap(&body, &mut response)) {
            return Ok(reply(status(outcome), JSON, response));
        }
        let job = move || {
            let outcome = self.on_this_thread(|responder| responder.answer(&body, &mut response));
            Ok(reply(status(outcome), JSON, response))
        };
        self.costly_requests.run(deadline, job).await
    }

    pub(super) async fn batch(
        &'static self,
        request: Request<Incoming>,
        deadline: Instant,
    ) -> Result<Reply, Refusal> {
        let media_type = request.headers().get(header::CONTENT_TYPE);
        let as_lines =
            media_type.is_some_and(|it| it.as_bytes().starts_with(JSON_LINES.as_bytes()));
        let mut memory = self.reserve(0)?;
        let reserve = |bytes| self.reserve(bytes).map(|more| memory.merge(more));
        let body = read(request.into_body(), MAX_BATCH_BYTES, deadline, reserve).await?;
        let job = move || {
            let (media_type, bytes) = if as_lines {
                (JSON_LINES, self.answer_each(request_lines(&body).collect(), b'\n', deadline)?)
            } else {
                (JSON, self.answer_list(&body, deadline)?)
            };
            memory.merge(self.reserve(bytes.capacity())?);
            Ok(reply(
                StatusCode::OK,
                media_type,
                Bytes::from_owner(Held { bytes, _memory: memory }),
            ))
        };
        self.batches.run(deadline, job).await
    }

    fn answer_list(&self, body: &[u8], deadline: Instant) -> Result<Vec<u8>, Refusal> {
        let list: Vec<&RawValue> =
            serde_json::from_slice(without_bom(body)).map_err(Refusal::NotAList)?;
        let requests = list.into_iter().map(|request| request.get().as_bytes()).collect();
        let mut responses = self.answer_each(requests, b',', deadline)?;
        responses.pop();
        responses.insert(0, b'[');
        responses.push(b']');
        Ok(responses)
    }

    fn answer_each(
        &self,
        requests: Vec<&[u8]>,
        end: u8,
        deadline: Instant,
    ) -> Result<Vec<u8>, Refusal> {
        if requests.len() > MAX_BATCH_REQUESTS {
            return Err(Refusal::BatchTooLong);
        }
        let mut responses = Vec::new();
        for request in requests {
            if Instant::now() > deadline {
                return Err(Refusal::Busy);
            }
            // An error is in the response.
            let _ = self.on_this_thread(|responder| responder.answer(request, &mut responses));
            responses.push(end);
            if responses.len() > MAX_BATCH_RESPONSE_BYTES {
                return Err(Refusal::ResponsesTooLarge);
            }
        }
        Ok(responses)
    }

    fn on_this_thread<T>(&self, job: impl FnOnce(&mut Responder) -> T) -> T {
        thread_local!(static RESPONDER: RefCell<Option<Responder>> = const { RefCell::new(None) });
        RESPONDER.with_borrow_mut(|own| job(own.get_or_insert_with(|| self.responder.clone())))
    }

    fn reserve(&self, bytes: usize) -> Result<SemaphorePermit<'_>, Refusal> {
        let bytes = u32::try_from(bytes).map_err(|_| Refusal::Busy)?;
        self.batch_memory.try_acquire_many(bytes).map_err(|_| Refusal::Busy)
    }
}

fn status(outcome: Result<(), RequestError>) -> StatusCode {
    match outcome.map_err(|error| error.code()) {
        Ok(()) => StatusCode::OK,
        Err(ErrorCode::InvalidJson | ErrorCode::InvalidRequest | ErrorCode::UnknownOp) => {
            StatusCode::BAD_REQUEST
        }
        Err(ErrorCode::TooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
        Err(_) => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

/// Reads a whole body, asking `reserve` for the memory as it arrives.
async fn read(
    mut body: Incoming,
    limit: usize,
    deadline: Instant,
    mut reserve: impl FnMut(usize) -> Result<(), Refusal>,
) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    loop {
        // The hint is what remains of a declared length, so that is refused without being read.
        if body.size_hint().lower().saturating_add(bytes.len() as u64) > limit as u64 {
            return Err(Refusal::BodyTooLarge(limit));
        }
        if body.is_end_stream() {
            return Ok(bytes);
        }
        match timeout_at(deadline, body.frame()).await.map_err(|_| Refusal::TooSlow)? {
            Some(frame) => {
                let data = frame.map_err(|_| Refusal::BrokenBody)?.into_data().unwrap_or_default();
                reserve(data.len())?;
                bytes.extend_from_slice(&data);
            }
            None => return Ok(bytes),
        }
    }
}

/// A response that counts against the memory for batches until it has been sent.
struct Held {
    bytes: Vec<u8>,
    _memory: SemaphorePermit<'static>,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
