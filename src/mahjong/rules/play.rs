//! The switches for how a deal is played.

use super::Preset;

/// How a deal is played. Payments are in base units.
///
/// ```
/// use qipai::mahjong::{Preset, Rules};
///
/// let mut spec = Preset::SichuanXuezhan.spec();
/// spec.play.exchange_tiles = false;
/// let without_exchange = Rules::new(spec)?;
/// # Ok::<(), qipai::mahjong::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase", deny_unknown_fields))]
#[non_exhaustive]
pub struct Play {
    /// These switches describe the whole game. If not, the referee refuses the rules.
    pub refereed: bool,
    /// 换三张: everyone passes three tiles of one suit before play.
    pub exchange_tiles: bool,
    /// A player who holds tiles of the void suit must discard those first.
    pub discard_void_first: bool,
    /// The last discard can be claimed for a pung, not only for a win.
    pub pung_last_discard: bool,
    /// Flowers and kongs are replaced from the back of the wall, not with the next tile.
    pub replace_from_back: bool,
    /// The other players see which tile a concealed kong is made of.
    pub show_concealed_kongs: bool,

    /// 一炮多响: all who claim a tile win on it, not only the first in turn.
    pub several_winners: bool,
    /// What a win does to the deal.
    pub after_win: AfterWin,
    /// 过手胡: how long a win that was passed bars others that are worth no more.
    pub passed_win: PassedWin,
    /// The kongs that a winner who stays in play may make.
    pub kongs_after_win: KongsAfterWin,

    /// 点杠: what the discarder pays for a kong.
    pub discard_kong_pay: u16,
    /// 擦挂: what each other player pays for a kong of a discard.
    pub discard_kong_others_pay: u16,
    /// 加杠: what each player pays when the tile just drawn is added to a pung.
    pub added_kong_pay: u16,
    /// What each player pays when a tile drawn earlier is added to a pung.
    pub late_added_kong_pay: u16,
    /// 暗杠: what each player pays for a concealed kong.
    pub concealed_kong_pay: u16,
    /// 杠上炮: what becomes of a kong's income if the discard after it is won on.
    pub kong_income_on_loss: KongIncome,

    /// 退税: at an empty wall, players who are not ready return their kong income.
    pub refund_kongs_if_not_ready: bool,
    /// 查花猪: what it costs to hold the void suit at an empty wall.
    pub pig_rule: PigRule,
    /// The amount for [`PigRule::Deduct`] and [`PigRule::PayEach`].
    pub pig_penalty: u16,
    /// 查大叫: at an empty wall, players who are not ready pay those who are.
    pub pay_ready_hands: bool,
    /// A wait makes a hand ready even if its player can see all four copies.
    pub count_exhausted_waits: bool,
    /// Winners who stayed in play collect as ready hands too.
    pub winners_collect_again: bool,
}

/// What a win does to the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum AfterWin {
    /// The deal ends.
    DealEnds,
    /// 血战到底: the winner leaves, and the others play on until one is left.
    WinnerLeaves,
    /// 血流成河: the winner plays on with a locked hand, and may win again.
    WinnerStays,
}

/// How long a win that was passed or discarded bars wins on a discard that are worth no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum PassedWin {
    /// It bars nothing.
    Ignored,
    /// Until the player draws.
    UntilDraw,
    /// Until the player draws, or claims a tile and then discards from an incomplete hand.
    UntilDrawOrClaim,
}

/// The kongs that a winner with a locked hand may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum KongsAfterWin {
    /// Any kong of the tile just drawn or discarded that leaves the waits as they are.
    SameWaits,
    /// Only adding the tile just drawn to a pung.
    AddedOnly,
}

/// What becomes of a kong's income if the discard after it is won on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum KongIncome {
    /// Its owner keeps it.
    Kept,
    /// It goes back to those who paid it.
    Refunded,
    /// 呼叫转移: its owner pays each winner all of it.
    ToEachWinner,
    /// 呼叫转移: the winners split it, and the first in turn takes the remainder.
    SplitAmongWinners,
}

/// What it costs to be a pig (花猪): to hold the void suit at an empty wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum PigRule {
    /// A pig is merely not ready.
    NotReady,
    /// A pig is not ready, and one who ever discarded another suit also loses the penalty.
    Deduct,
    /// A pig pays the penalty to each player who is none, instead of paying ready hands.
    PayEach,
    /// As `PayEach`, with the value of a hand at the cap, if there is one, for the penalty.
    PayEachCap,
}

impl Play {
    pub(super) fn of(preset: Preset) -> Self {
        let mcr = Self {
            refereed: true,
            exchange_tiles: false,
            discard_void_first: true,
            pung_last_discard: false,
            replace_from_back: true,
            show_concealed_kongs: false,
            several_winners: false,
            after_win: AfterWin::DealEnds,
            passed_win: PassedWin::Ignored,
            kongs_after_win: KongsAfterWin::SameWaits,
            discard_kong_pay: 0,
            discard_kong_others_pay: 0,
            added_kong_pay: 0,
            late_added_kong_pay: 0,
            concealed_kong_pay: 0,
            kong_income_on_loss: KongIncome::Kept,
            refund_kongs_if_not_ready: false,
            pig_rule: PigRule::NotReady,
            pig_penalty: 0,
            pay_ready_hands: false,
            count_exhausted_waits: true,
            winners_collect_again: false,
        };
        let mil = Self {
            pung_last_discard: true,
            replace_from_back: false,
            show_concealed_kongs: true,
            several_winners: true,
            after_win: AfterWin::WinnerLeaves,
            passed_win: PassedWin::UntilDrawOrClaim,
            discard_kong_pay: 2,
            added_kong_pay: 1,
            concealed_kong_pay: 2,
            kong_income_on_loss: KongIncome::Refunded,
            refund_kongs_if_not_ready: true,
            pig_rule: PigRule::Deduct,
            pig_penalty: 24,
            pay_ready_hands: true,
            ..mcr
        };
        let online = Self {
            exchange_tiles: true,
            kong_income_on_loss: KongIncome::ToEachWinner,
            pig_rule: PigRule::PayEach,
            pig_penalty: 16,
            ..mil
        };
        match preset {
            Preset::Standard | Preset::Mcr | Preset::Guangdong | Preset::Hongzhong => mcr,
            Preset::SichuanMil => mil,
            Preset::SichuanXuezhan => online,
            Preset::SichuanXueliu => Self { after_win: AfterWin::WinnerStays, ..online },
            Preset::Riichi | Preset::Riichi3p | Preset::Changsha | Preset::Taiwan => {
                Self { refereed: false, ..mcr }
            }
        }
    }
}
