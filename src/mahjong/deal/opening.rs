//! From the shuffle to the first turn: dealing, the exchange and the void suit.

use arrayvec::ArrayVec;

use super::turn::past_flowers;
use super::waits::Waits;
use super::wall::{DEALT, Stock};
use super::{
    Action, Deal, DealError, EVERYONE, Event, Legal, Log, Phase, Player, SEATS, Setup, Turn,
    WallTile, after,
};
use crate::mahjong::pattern::Lanes;
use crate::mahjong::{Counts, Rules, Suit, Tile, TileSet};
use crate::referee::{Seat, Seats};

/// Most deals have fewer, so their log never moves.
const USUAL_EVENTS: usize = 192;

impl Deal {
    pub(super) fn new(setup: &Setup, log: &mut Log) -> Result<Self, DealError> {
        setup.check()?;
        log.reserve(USUAL_EVENTS);
        let &Setup { ref rules, dealer, round, ask, .. } = setup;
        let (mut stock, direction) = Stock::new(&setup.wall, rules.spec())?;

        let mut dealt = [[WallTile::Flower(0); DEALT]; SEATS];
        let in_turn = || EVERYONE.after(after(dealer, SEATS - 1));
        for seat in in_turn() {
            dealt[seat.index()] = stock.take_hand(seat);
            log.push(Event::Dealt { seat, tiles: Some(dealt[seat.index()]) });
        }
        let (mut counts, mut flowers) = ([[0; Tile::KINDS]; SEATS], [0; SEATS]);
        for seat in in_turn() {
            let at = seat.index();
            for &tile in &dealt[at] {
                let tile =
                    past_flowers(tile, seat, &mut flowers[at], &mut stock, rules.spec(), log);
                counts[at][tile.expect("the wall was checked to outlast the deal").index()] += 1;
            }
        }
        let player = |at: usize| Player::new(rules, &counts[at], flowers[at]);

        let mut deal = Self {
            rules: rules.clone(),
            dealer,
            round,
            ask,
            direction: setup.exchange.unwrap_or(direction),
            stock,
            // `array::from_fn` would copy each player four times.
            players: [player(0), player(1), player(2), player(3)],
            laid: ArrayVec::new(),
            shown: [0; Tile::KINDS],
            playing: EVERYONE,
            next_dealer: None,
            phase: Phase::Turn,
            turn: Turn::default(),
            waiting: Seats::NONE,
            claimants: Seats::NONE,
        };
        deal.draw(dealer, None, log);
        if deal.play().exchange_tiles {
            deal.ask_everyone(Phase::Exchange, |player| Legal {
                exchange: [1, 2, 3].map(|copies| Lanes::of(&player.hand.counts()).at_least(copies)),
                ..Legal::default()
            });
        } else {
            deal.ask_for_voids();
        }
        Ok(deal)
    }

    fn ask_everyone(&mut self, phase: Phase, legal: impl Fn(&Player) -> Legal) {
        (self.phase, self.waiting) = (phase, EVERYONE);
        for player in &mut self.players {
            player.legal = legal(player);
        }
    }

    pub(super) fn exchange(&mut self, log: &mut Log) {
        let direction = self.direction;
        let given = self.players.each_ref().map(|player| match player.answer {
            Action::Exchange { mut tiles } => {
                tiles.sort_unstable();
                tiles
            }
            _ => unreachable!("only an exchange was legal"),
        });
        for seat in EVERYONE {
            let gave = given[seat.index()];
            let got = given[after(seat, SEATS - direction as usize).index()];
            let mut counts = self.player(seat).hand.counts();
            for (gave, got) in gave.into_iter().zip(got) {
                counts[gave.index()] -= 1;
                counts[got.index()] += 1;
            }
            self.player_mut(seat).hand =
                self.rules.hand_from_counts(&counts).expect("as many tiles as before");
            if seat == self.dealer {
                // If the dealer gave away its draw, a tile that it got takes that place.
                self.turn.drawn =
                    self.turn.drawn.filter(|t| counts[t.index()] > 0).or(Some(got[2]));
            }
            log.push(Event::Exchanged { seat, direction, gave: Some(gave), got: Some(got) });
        }
        self.ask_for_voids();
    }

    fn ask_for_voids(&mut self) {
        if self.rules.spec().require_void_suit {
            self.ask_everyone(Phase::Void, |_| Legal { void: true, ..Legal::default() });
        } else {
            self.begin_play();
        }
    }

    pub(super) fn name_voids(&mut self, log: &mut Log) {
        let suits = self.players.each_mut().map(|player| {
            let Action::Void { suit } = player.answer else { unreachable!("only this was legal") };
            self.rules.set_void_suit(&mut player.hand, suit).expect("nothing is melded yet");
            suit
        });
        log.push(Event::VoidsNamed { suits });
        self.begin_play();
    }

    fn begin_play(&mut self) {
        for seat in EVERYONE {
            let hand =
                if seat == self.dealer { self.hand_before_draw() } else { self.player(seat).hand };
            self.player_mut(seat).waits = Waits::of(&self.rules, &hand);
        }
        self.open_turn();
    }

    /// Before play, gives up the shortest suit that will do.
    pub(super) fn opening_choice(&self, seat: Seat) -> Option<Action> {
        let player = self.players.get(seat.index())?;
        let length = |&suit: &Suit| player.tiles(TileSet::of_suit(suit)).count();
        match self.phase {
            Phase::Exchange => {
                let suit = Suit::ALL.into_iter().filter(|s| length(s) >= 3).min_by_key(length)?;
                let mut held = player.tiles(TileSet::of_suit(suit));
                Some(Action::Exchange { tiles: [held.next()?, held.next()?, held.next()?] })
            }
            Phase::Void => {
                Some(Action::Void { suit: Suit::NUMBERED.into_iter().min_by_key(length)? })
            }
            _ => None,
        }
    }
}

impl Player {
    fn new(rules: &Rules, counts: &Counts, flowers: u8) -> Self {
        Self {
            hand: rules.hand_from_counts(counts).expect("13 of the set"),
            waits: Waits::default(),
            pungs: TileSet::EMPTY,
            flowers,
            score: 0,
            kong_income: [0; SEATS],
            passed_fan: None,
            has_won: false,
            discarded: TileSet::EMPTY,
            is_revealed: false,
            legal: Legal::default(),
            answer: Action::Pass,
        }
    }
}
