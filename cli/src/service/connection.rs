//! The life of one connection: its deadlines, and how it ends.

use std::convert::Infallible;
use std::pin::{Pin, pin};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::Service;
use super::reply::Refusal;
use super::routes::{self, Route};

/// A longer request line and headers get a 431.
const MAX_HEAD_BYTES: usize = 32 << 10;
/// How long a refused client has to stop sending and read why.
const LINGER: Duration = Duration::from_millis(500);

pub(super) async fn serve(
    service: &'static Service,
    mut stream: TcpStream,
    _place: OwnedSemaphorePermit,
    mut stopping: watch::Receiver<()>,
) {
    let _open = service.metrics.open_connection();
    // This fails only on a socket that is already dead, which the first read then finds.
    let _ = stream.set_nodelay(true);

    let watchdog = Watchdog::new(service.timeout);
    let answer = service_fn(|request| {
        let watchdog = &watchdog;
        async move {
            let start = watchdog.pause();
            let (route, reply) = routes::reply(service, request, start + service.timeout).await;
            service.metrics.count(route, reply.status(), watchdog.restart() - start);
            Ok::<_, Infallible>(reply)
        }
    });
    let mut connection = http1::Builder::new()
        .half_close(true)
        .max_buf_size(MAX_HEAD_BYTES)
        .max_header_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(&mut stream), answer);

    let is_finished = {
        let mut expired = pin!(watchdog.expired());
        let mut stop = pin!(stopping.changed());
        let mut is_stopping = false;
        loop {
            tokio::select! {
                biased;
                // An error is the client's, and hyper has answered it if anything could.
                _ = &mut connection => break true,
                () = &mut expired => break false,
                _ = &mut stop, if !is_stopping => is_stopping = true,
            }
            Pin::new(&mut connection).graceful_shutdown();
        }
    };
    let has_half_a_head = !is_finished && !connection.into_parts().read_buf.is_empty();
    close(service, stream, has_half_a_head.then_some(Refusal::TooSlow)).await;
}

pub(super) async fn turn_away(service: &'static Service, stream: TcpStream) {
    close(service, stream, Some(Refusal::TooManyConnections)).await;
}

/// Reads what the client still sends. Otherwise closing would reset the connection, and the client
/// could lose the last response.
async fn close(service: &Service, mut stream: TcpStream, refusal: Option<Refusal>) {
    let farewell = async {
        if let Some(refusal) = refusal {
            service.metrics.count(Route::Other, refusal.status(), Duration::ZERO);
            stream.write_all(refusal.on_the_wire().as_bytes()).await?;
        }
        stream.shutdown().await?;
        io::copy(&mut stream, &mut io::sink()).await
    };
    // Whatever the outcome, all that is left to do is to close.
    let _ = timeout(LINGER, farewell).await;
}

/// Limits the time between requests, in which the client reads one response and sends the next
/// head. It costs a request no timer.
struct Watchdog {
    limit: Duration,
    /// `None` during a request, which has a deadline of its own.
    deadline: Mutex<Option<Instant>>,
}

impl Watchdog {
    fn new(limit: Duration) -> Self {
        Self { limit, deadline: Mutex::new(Some(Instant::now() + limit)) }
    }

    fn deadline(&self) -> MutexGuard<'_, Option<Instant>> {
        self.deadline.lock().expect("nothing panics under this lock")
    }

    /// Returns the time.
    fn pause(&self) -> Instant {
        *self.deadline() = None;
        Instant::now()
    }

    /// Returns the time.
    fn restart(&self) -> Instant {
        let now = Instant::now();
        *self.deadline() = Some(now + self.limit);
        now
    }

    async fn expired(&self) {
        loop {
            let now = Instant::now();
            let deadline = self.deadline().unwrap_or(now + self.limit);
            if deadline <= now {
                return;
            }
            sleep_until(deadline).await;
        }
    }
}
