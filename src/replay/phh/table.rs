//! Plays a hand's logged steps on the referee.

use super::Fault;
use super::cards::KnownCards;
use super::step::Step;
use crate::cards::Chips;
use crate::cards::holdem::{Action, Error, Holdem, Legal, Player, Setup};
use crate::referee::{CommandError, Game, Referee, Seat, Seats};

/// The stacks after `steps`.
pub(super) fn play(setup: Setup, steps: &[Step]) -> Result<Vec<Chips>, Fault> {
    let cards = KnownCards::gather(setup.stacks.len(), steps)?;
    let deal = Referee::<Holdem>::new(setup.with_deck(cards.deck()));
    let deal = deal.map_err(|error| error.to_string())?;
    let nobody = Seats::NONE;
    let mut table = Table { deal, dealt: nobody, board: 0, acted: nobody, gave_up: nobody };
    for (place, step) in steps.iter().enumerate() {
        table.step(step).map_err(Fault::at(place))?;
    }
    table.show_down(&cards)?;
    Ok(table.deal.game().stacks().to_vec())
}

struct Table {
    deal: Referee<Holdem>,
    /// The seats that the log has dealt in.
    dealt: Seats,
    /// The board cards that the log has dealt. The referee deals as soon as it can.
    board: usize,
    /// The seats that the log has had act.
    acted: Seats,
    /// The seats that will muck at the showdown.
    gave_up: Seats,
}

impl Table {
    fn step(&mut self, step: &Step) -> Result<(), String> {
        let view = self.deal.game().view(None);
        let board_is_due = self.board < view.board.len();
        let player = |seat: Seat| view.players[seat.index()];
        let is_in = |seat| !player(seat).folded && !self.gave_up.contains(seat);
        match *step {
            Step::Comment => {}
            Step::Hole(seat, _) if !self.dealt.contains(seat) => self.dealt = self.dealt.with(seat),
            Step::Hole(..) => return Err("the player already has cards".into()),
            _ if self.dealt.len() < view.players.len() => {
                return Err("not every player has been dealt in".into());
            }

            Step::Board(_) if !board_is_due => return Err("no board card is due".into()),
            Step::Board(ref cards) if cards.len() == if self.board == 0 { 3 } else { 1 } => {
                self.board += cards.len();
            }
            Step::Board(_) => return Err("the flop is three cards, and the others are one".into()),

            Step::Show(..) | Step::Muck(_) if self.is_betting() => {
                return Err(Error::StillBetting.to_string());
            }
            Step::Show(..) => {}
            Step::Muck(seat) => self.gave_up = self.gave_up.with(seat),

            // Some sites fold an absent player who is all in, who then loses as if mucking.
            Step::Fold(seat) if is_in(seat) && player(seat).stack == 0 => {
                self.gave_up = self.gave_up.with(seat);
            }
            // Some logs give a blind its turn though everyone else is all in for no more.
            Step::CheckOrCall(seat) if self.had_no_decision(seat) && player(seat).stack > 0 => {
                self.acted = self.acted.with(seat);
            }

            _ if board_is_due => return Err("the round is over, and a board card is due".into()),
            Step::Fold(seat) => self.act(seat, Action::Fold)?,
            Step::RaiseTo(seat, to) if !self.comes_back(seat, to, &view.players) => {
                self.act(seat, Action::RaiseTo(to))?;
            }
            Step::CheckOrCall(seat) | Step::RaiseTo(seat, _) => {
                let owes = matches!(self.deal.legal(seat), Some(Legal::Bet { call: 1.., .. }));
                self.act(seat, if owes { Action::Call } else { Action::Check })?;
            }
        }
        Ok(())
    }

    fn legal(&self) -> Option<Legal> {
        self.deal.legal(self.deal.waiting().first()?)
    }

    fn is_betting(&self) -> bool {
        matches!(self.legal(), Some(Legal::Bet { .. }))
    }

    fn had_no_decision(&self, seat: Seat) -> bool {
        self.legal() == Some(Legal::Showdown) && self.board == 0 && !self.acted.contains(seat)
    }

    /// Whether this is a raise that the seat can pay but nobody can call, so that it is a call.
    fn comes_back(&self, seat: Seat, to: Chips, players: &[Player]) -> bool {
        let Player { stack, bet, .. } = players[seat.index()];
        let uncontested = Err(CommandError::Illegal(Error::Uncontested));
        to <= stack + bet
            && players.iter().all(|player| player.bet < to)
            && self.deal.clone().play(seat, Action::RaiseTo(to)) == uncontested
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), String> {
        self.acted = self.acted.with(seat);
        self.deal.play(seat, action).map_err(|error| match (error, self.deal.waiting().first()) {
            (CommandError::Illegal(error), _) => error.to_string(),
            (_, Some(turn)) if self.is_betting() => format!("it is the turn of p{}", turn.0 + 1),
            _ => "the betting is over".into(),
        })
    }

    /// Logs show hands at any time after the betting, so the referee hears of it at the end.
    fn show_down(&mut self, cards: &KnownCards) -> Result<(), String> {
        if self.is_betting() {
            return Err("the log ends before the betting does".into());
        }
        let (seats, players) = (self.deal.game().seats(), self.deal.game().view(None).players);
        let claims = |seat: &Seat| !players[seat.index()].folded && !self.gave_up.contains(*seat);
        let mut showing: Seats = seats.into_iter().filter(claims).collect();
        if showing.len() > 1 {
            if !cards.has_board() {
                return Err("the showdown needs the whole board".into());
            }
            showing = showing.into_iter().filter(|&seat| cards.has_hole(seat)).collect();
        }
        while let Some(seat) = self.deal.waiting().first() {
            if showing.is_empty() {
                return Err("nobody shows a hand at the showdown".into());
            }
            self.act(seat, if showing.contains(seat) { Action::Show } else { Action::Muck })?;
        }
        Ok(())
    }
}
