//! Some threads for slow work, and a bounded queue for them.

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use super::reply::Refusal;

/// How many jobs can be waiting for each thread.
const QUEUE_PER_THREAD: usize = 32;

pub(super) struct Lane {
    threads: Semaphore,
    queue: Semaphore,
}

impl Lane {
    pub(super) fn new(threads: usize) -> Self {
        Self { threads: Semaphore::new(threads), queue: Semaphore::new(threads * QUEUE_PER_THREAD) }
    }

    /// Refuses at once if the queue is full, and otherwise at the deadline.
    pub(super) async fn run<T: Send + 'static>(
        &'static self,
        deadline: Instant,
        job: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.queue.try_acquire().map_err(|_| Refusal::Busy)?;
        let wait_and_run = async {
            let thread = self.threads.acquire().await;
            drop(place);
            // The job keeps its thread's permit even if nobody waits for it any longer.
            let job = spawn_blocking(move || (job(), thread).0);
            job.await.expect("answering does not panic")
        };
        timeout_at(deadline, wait_and_run).await.map_err(|_| Refusal::Busy)?
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn work_beyond_the_queue_or_the_deadline_is_refused() {
        let lane: &Lane = Box::leak(Box::new(Lane::new(1)));
        let (release, released) = mpsc::channel();
        let overdue = lane.run(Instant::now(), move || Ok(released.recv())).await;
        assert!(matches!(overdue, Err(Refusal::Busy)));

        // That job still has the only thread, so these all wait.
        let later = Instant::now() + Duration::from_secs(60);
        let queued: JoinSet<_> =
            (0..QUEUE_PER_THREAD).map(|_| lane.run(later, || Ok(()))).collect();
        while lane.queue.available_permits() > 0 {
            yield_now().await;
        }
        assert!(matches!(lane.run(later, || Ok(())).await, Err(Refusal::Busy)));

        release.send(()).unwrap();
        assert!(queued.join_all().await.iter().all(Result::is_ok));
    }
}
