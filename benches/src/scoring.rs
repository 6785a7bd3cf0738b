//! Winning hands, and PyMahjongGB as a scorer of them.

#[path = "../../tests/scoring/wins.rs"]
mod wins;

use std::time::Duration;

use qipai::mahjong::{Meld, Piece, Tile};
use serde_json::{Value, json};
pub use wins::{Win, listed, real_wins};

use crate::Peer;

/// PyMahjongGB's fan calculator.
pub struct FanCalculator(Peer);

impl FanCalculator {
    /// Starts the peer.
    pub fn start() -> Self {
        Self(Peer::python("mahjong_gb_score.py"))
    }

    /// Each win's fans, as points, count and Chinese name.
    pub fn fans(&mut self, wins: &[Win]) -> Vec<Vec<(u32, u32, String)>> {
        let wins: Vec<_> = wins.iter().map(arguments).collect();
        serde_json::from_value(self.0.ask(&json!({ "load": wins }))).expect("lists of fans")
    }

    /// How long it takes to score again the wins last given to [`fans`](Self::fans).
    pub fn time(&mut self) -> Duration {
        self.0.time(&json!("time"))
    }
}

fn arguments(Win { hand, piece, situation }: &Win) -> Value {
    let Piece::Tile(win) = *piece else { panic!("PyMahjongGB has no wildcards") };
    let pack = |meld: &Meld| {
        let kind = match meld {
            Meld::Chow(_) => "CHI",
            Meld::Pung(_) => "PENG",
            Meld::Kong(_) | Meld::ConcealedKong(_) => "GANG",
        };
        json!([kind, code(meld.set().tiles()[1]), u8::from(meld.is_exposed())])
    };
    json!([
        hand.melds.iter().map(pack).collect::<Vec<_>>(),
        listed(&hand.counts).map(code).collect::<Vec<_>>(),
        code(win),
        situation.flowers,
        situation.self_drawn,
        situation.last_copy,
        situation.kong,
        situation.last_wall,
        situation.seat as u8,
        situation.round as u8,
    ])
}

fn code(tile: Tile) -> String {
    match tile.rank() {
        rank @ 5.. if tile.is_honour() => format!("J{}", 8 - rank),
        rank => format!("{}{rank}", ["W", "B", "T", "F"][tile.suit().index()]),
    }
}
