//! Hosts many mahjong tables at once on tokio, with channels and real timers.
//!
//!     cargo run --release --example tables -- 10000
//!
//! A table is one task that owns its referee. A player is a task that sees only its own views and
//! events, where a real server would have a connection. Some players dawdle and are timed out.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use qipai::mahjong::Rules;
use qipai::mahjong::deal::{Action, Deal, Event, Legal, Setup};
use qipai::referee::{Command, Numbered, Referee, Seat, Seed, TimeLimits};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};

const LIMITS: TimeLimits = TimeLimits { turn_ms: 2_000, reply_ms: 1_000 };

/// What a table tells one player.
struct Update {
    events: Vec<Numbered<Event>>,
    legal: Option<Legal>,
}

#[derive(Debug, Default)]
struct Tally {
    accepted: usize,
    refused: usize,
    timed_out: usize,
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).map_or(Ok(10_000), |count| count.parse())?;
    let rules = Arc::new(Rules::preset("sichuan-xuezhan")?);

    let (open, opened) = watch::channel(());
    let mut tables = JoinSet::new();
    for _ in 0..count {
        let (referee, mut opened) = (Referee::new(Setup::new(rules.clone()))?, opened.clone());
        tables.spawn(async move {
            opened.changed().await.expect("the tables are opened");
            host(referee).await
        });
    }
    let start = Instant::now();
    open.send(())?;

    let mut total = Tally::default();
    for tally in tables.join_all().await {
        total.accepted += tally.accepted;
        total.refused += tally.refused;
        total.timed_out += tally.timed_out;
    }
    println!("{count} tables at once finished in {:.1?}: {total:?}", start.elapsed());
    Ok(())
}

async fn host(mut referee: Referee<Deal>) -> Tally {
    let (to_table, mut commands) = mpsc::channel(8);
    let players = [0, 1, 2, 3].map(|seat| {
        let (to_player, updates) = mpsc::unbounded_channel();
        tokio::spawn(play(Seat(seat), updates, to_table.clone()));
        (Seat(seat), to_player)
    });

    let start = Instant::now();
    let now = || start.elapsed().as_millis() as u64;
    referee.set_time_limits(Some(LIMITS), now());
    let (mut tally, mut sent) = (Tally::default(), 0);
    loop {
        // Without new events there is no news: a message would show that somebody has answered.
        if referee.log().len() > sent {
            for &(seat, ref player) in &players {
                let events = referee.events(Some(seat), sent).collect();
                // The deadlines play on for a player who has gone.
                let _ = player.send(Update { events, legal: referee.legal(seat) });
            }
            sent = referee.log().len();
        }
        let Some(deadline) = referee.deadline() else { return tally };
        match timeout_at(start + Duration::from_millis(deadline), commands.recv()).await {
            Ok(Some(command)) if referee.submit(command, now()).is_ok() => tally.accepted += 1,
            Ok(_) => tally.refused += 1,
            Err(_) => {}
        }
        tally.timed_out += referee.expire(now()).len();
    }
}

/// Takes the first legal action after some thought.
async fn play(
    seat: Seat,
    mut updates: mpsc::UnboundedReceiver<Update>,
    table: mpsc::Sender<Command<Action>>,
) {
    let mut thinking_ms = [20; 200];
    thinking_ms[0] = 1_500;
    let mut mood = Seed::random().shuffler();
    while let Some(Update { events, legal }) = updates.recv().await {
        let action = legal.and_then(|legal| legal.iter().next());
        if let (Some(action), Some(latest)) = (action, events.last()) {
            sleep(Duration::from_millis(*mood.choose(&thinking_ms).unwrap())).await;
            let _ = table.send(Command { seat, seen: latest.number, action }).await;
        }
    }
}
