//! Kong money, and the settlement at an empty wall.

use core::mem;

use super::waits::Waits;
use super::{Deal, EVERYONE, Event, KongMade, Log, Payment, SEATS};
use crate::mahjong::{KongIncome, PigRule, Scoring, ScoringSystem};
use crate::referee::{Seat, Seats};

impl Deal {
    /// Books each `(payer, payee, amount)`, as one event.
    pub(super) fn pay(
        &mut self,
        reason: Payment,
        transfers: impl Iterator<Item = (Seat, Seat, u32)>,
        log: &mut Log,
    ) {
        let mut amounts = [0; SEATS];
        for (payer, payee, amount) in transfers {
            amounts[payer.index()] -= i64::from(amount);
            amounts[payee.index()] += i64::from(amount);
        }
        self.book(reason, amounts, log);
    }

    fn book(&mut self, reason: Payment, amounts: [i64; SEATS], log: &mut Log) {
        if amounts != [0; SEATS] {
            self.players.iter_mut().zip(amounts).for_each(|(player, gain)| player.score += gain);
            log.push(Event::Paid { reason, amounts });
        }
    }

    /// Pays for a kong, and draws its replacement. Seats other than the discarder pay `each`.
    pub(super) fn finish_kong(
        &mut self,
        seat: Seat,
        discarder: Option<Seat>,
        each: u16,
        log: &mut Log,
    ) {
        let mut income = [0; SEATS];
        for payer in self.others(seat) {
            let amount = if Some(payer) == discarder { self.play().discard_kong_pay } else { each };
            income[payer.index()] = amount;
            self.player_mut(seat).kong_income[payer.index()] += u32::from(amount);
        }
        let transfers = self.others(seat).map(|payer| (payer, seat, income[payer.index()].into()));
        self.pay(Payment::Kong, transfers, log);
        self.player_mut(seat).waits = Waits::of(&self.rules, &self.player(seat).hand);
        self.draw(seat, Some(KongMade { discarder, income }), log);
    }

    /// 杠上炮: `winners` have won on the discard after `kong`.
    pub(super) fn forfeit_kong(&mut self, kong: KongMade, winners: Seats, log: &mut Log) {
        let (seat, income) = (self.turn.seat, kong.income.map(u32::from));
        let (total, count) = (income.iter().sum::<u32>(), winners.len() as u32);
        let (share, mut remainder) = match self.play().kong_income_on_loss {
            KongIncome::Kept => return,
            KongIncome::Refunded => {
                self.refund(seat, income, log);
                (0, 0)
            }
            KongIncome::ToEachWinner => (total, 0),
            KongIncome::SplitAmongWinners => (total / count, total % count),
        };
        let shares = winners.after(seat).map(|to| (seat, to, share + mem::take(&mut remainder)));
        self.pay(Payment::KongTransfer, shares, log);
        for (kept, lost) in self.player_mut(seat).kong_income.iter_mut().zip(income) {
            *kept -= lost;
        }
    }

    fn refund(&mut self, seat: Seat, income: [u32; SEATS], log: &mut Log) {
        let refunds = EVERYONE.into_iter().map(|payer| (seat, payer, income[payer.index()]));
        self.pay(Payment::KongRefund, refunds, log);
    }

    /// 流局: 退税, then 查花猪, then 查大叫.
    #[cold]
    pub(super) fn settle_empty_wall(&mut self, log: &mut Log) {
        let (play, playing) = (*self.play(), self.playing);
        let is_judged = play.refund_kongs_if_not_ready
            || play.pay_ready_hands
            || play.pig_rule != PigRule::NotReady;
        if !is_judged {
            return self.end(Seats::NONE, log);
        }
        let (mut pigs, mut not_ready, mut due) = (Seats::NONE, Seats::NONE, [0; SEATS]);
        for seat in playing {
            let player = self.player(seat);
            if !player.void_held().is_empty() {
                pigs = pigs.with(seat);
            }
            match self.ready_value(seat) {
                _ if player.has_won && !play.winners_collect_again => {}
                Some(value) => due[seat.index()] = value,
                None if player.has_won => {}
                None => not_ready = not_ready.with(seat),
            }
        }

        for seat in not_ready.into_iter().filter(|_| play.refund_kongs_if_not_ready) {
            self.refund(seat, self.player(seat).kong_income, log);
        }
        for pig in pigs {
            self.fine(pig, pigs, log);
        }
        let pigs_have_paid = matches!(play.pig_rule, PigRule::PayEach | PigRule::PayEachCap);
        for seat in not_ready {
            if play.pay_ready_hands && !(pigs_have_paid && pigs.contains(seat)) {
                let debts = self.others(seat).map(|to| (seat, to, due[to.index()]));
                self.pay(Payment::Ready, debts, log);
            }
        }
        self.end(playing, log);
    }

    /// The most that a discard could earn `seat`, if its hand is ready.
    fn ready_value(&self, seat: Seat) -> Option<u32> {
        let (player, remaining) = (self.player(seat), self.remaining(Some(seat)));
        let counts_anyway = self.play().count_exhausted_waits || player.has_won;
        (self.rules.wait_values(&player.hand, &self.plain_situation(seat)).ok()?)
            .filter(|wait| counts_anyway || remaining.get(wait.tile) > 0)
            .filter(|wait| wait.on_discard.meets_minimum)
            .map(|wait| wait.on_discard.payments.discarder)
            .max()
    }

    fn fine(&mut self, pig: Seat, pigs: Seats, log: &mut Log) {
        let (player, penalty) = (self.player(pig), self.play().pig_penalty.into());
        let each = match self.play().pig_rule {
            PigRule::PayEach => penalty,
            PigRule::PayEachCap => value_at_cap(&self.rules.spec().scoring).unwrap_or(penalty),
            PigRule::Deduct if !player.discarded.is_subset(player.void_kinds()) => {
                let mut amounts = [0; SEATS];
                amounts[pig.index()] = -i64::from(penalty);
                return self.book(Payment::Pig, amounts, log);
            }
            PigRule::Deduct | PigRule::NotReady => return,
        };
        let payees = self.others(pig).filter(|&seat| !pigs.contains(seat));
        self.pay(Payment::Pig, payees.map(|to| (pig, to, each)), log);
    }
}

fn value_at_cap(scoring: &Scoring) -> Option<u32> {
    let cap = u32::from(scoring.cap?);
    Some(if scoring.system == ScoringSystem::Sichuan { 1 << cap } else { cap })
}
