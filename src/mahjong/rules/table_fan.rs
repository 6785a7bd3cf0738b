//! The fans that Sichuan and house tables give points for.

use core::ops::Index;

macro_rules! fans {
    ($($(#[$doc:meta])* $Fan:ident $key:ident $name:literal $name_zh:literal $most:literal;)*) => {
        /// A line of a Sichuan or house table. They add up: none excludes another.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum TableFan {
            $(#[doc = concat!($name_zh, ".")] $(#[$doc])* $Fan,)*
        }

        /// What each [`TableFan`] is worth. A fan at 0 does not count.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "json", serde(rename_all = "camelCase", deny_unknown_fields))]
        #[non_exhaustive]
        pub struct Points {
            $(#[doc = concat!($name_zh, ".")] $(#[$doc])* pub $key: u16,)*
        }

        impl TableFan {
            /// Every fan.
            pub const ALL: &[Self] = &[$(Self::$Fan),*];

            /// The English name.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The Chinese name.
            pub const fn name_zh(self) -> &'static str {
                [$($name_zh),*][self as usize]
            }

            /// How often one hand can have the fan.
            pub(super) const fn most(self) -> u32 {
                [$($most),*][self as usize]
            }
        }

        impl Points {
            /// A table in which nothing counts.
            pub const NONE: Self = Self { $($key: 0),* };

            /// The points in the order of [`TableFan::ALL`].
            #[inline]
            pub(crate) fn to_array(self) -> [u16; TableFan::ALL.len()] {
                [$(self.$key),*]
            }
        }

        impl Index<TableFan> for Points {
            type Output = u16;

            #[inline]
            fn index(&self, fan: TableFan) -> &u16 {
                match fan {
                    $(TableFan::$Fan => &self.$key,)*
                }
            }
        }
    };
}

// The variant, its key in a rule file, its names, and how often one hand can have it.
fans! {
    /// The dealer wins on the dealt tiles.
    HeavenlyHand heavenly_hand "Heavenly Hand" "天胡" 1;
    /// Any other win on the first turn.
    EarthlyHand earthly_hand "Earthly Hand" "地胡" 1;
    /// Each terminal and honour, one of them twice.
    ThirteenOrphans thirteen_orphans "Thirteen Orphans" "十三幺" 1;
    /// Only winds and dragons.
    AllHonours all_honours "All Honours" "字一色" 1;
    /// One numbered suit.
    FullFlush full_flush "Full Flush" "清一色" 1;
    /// One numbered suit and honours.
    HalfFlush half_flush "Half Flush" "混一色" 1;
    /// Seven pairs, with a triplet in games of 17 tiles.
    SevenPairs seven_pairs "Seven Pairs" "七对" 1;
    /// Seven pairs with four alike, on top of those two fans.
    DragonSevenPairs dragon_seven_pairs "Dragon Seven Pairs" "龙七对" 1;
    /// Every set is a triplet or a kong.
    AllPungs all_pungs "All Pungs" "对对胡" 1;
    /// All pungs, of twos, fives and eights, on top of all pungs.
    TwoFiveEightPungs two_five_eight_pungs "Two-Five-Eight Pungs" "将对" 1;
    /// Every set is melded, so that one tile waits alone.
    GoldenHook golden_hook "Golden Hook" "金钩钓" 1;
    /// Only twos, fives and eights, where the rules make that a win.
    AllTwoFiveEight all_two_five_eight "All Twos, Fives and Eights" "将将胡" 1;
    /// Fourteen different tiles out of the honours and a knitted straight.
    HonoursAndKnitted honours_and_knitted "Honours and Knitted Tiles" "全不靠" 1;
    /// 147, 258 and 369 in three suits, a set and a pair.
    KnittedStraight knitted_straight "Knitted Straight" "组合龙" 1;
    /// Fourteen different tiles, those of one suit at least three ranks apart.
    ThirteenUnrelated thirteen_unrelated "Thirteen Unrelated" "十三烂" 1;
    /// Every set and pair has a terminal or an honour.
    OutsideHand outside_hand "Outside Hand" "带幺九" 1;
    /// No terminal or honour.
    AllSimples all_simples "All Simples" "断幺九" 1;
    /// Each kind held four times or more, kongs included.
    FourAlike four_alike "Four Alike" "根" 5;
    /// Each triplet or kong of dragons.
    DragonPung dragon_pung "Dragon Pung" "箭刻" 3;
    /// A triplet or kong of the seat wind.
    SeatWind seat_wind "Seat Wind" "门风刻" 1;
    /// A triplet or kong of the round's wind.
    RoundWind round_wind "Round Wind" "圈风刻" 1;
    /// No exposed meld.
    Concealed concealed "Concealed Hand" "门清" 1;
    /// The winning tile replaced a kong.
    ReplacementTile replacement_tile "Replacement Tile" "杠上开花" 1;
    /// The winning tile was discarded directly after a kong.
    DiscardAfterKong discard_after_kong "Discard After a Kong" "杠上炮" 1;
    /// The winning tile was robbed from a kong.
    RobbedKong robbed_kong "Robbed Kong" "抢杠胡" 1;
    /// The last tile of the wall, or the discard after it.
    LastTile last_tile "Last Tile" "海底" 1;
    /// The winner drew the winning tile.
    SelfDrawn self_drawn "Self-Drawn" "自摸" 1;
    /// Each flower.
    Flower flower "Flower" "花牌" 8;
    /// Four wildcards, where the rules make that a win.
    FourWildcards four_wildcards "Four Wildcards" "四癞子" 1;
    /// Every wildcard, if there are any, stands for itself.
    HardWin hard_win "Hard Win" "硬胡" 1;
    /// Each wildcard that stands for another tile.
    WildcardUsed wildcard_used "Wildcard Used" "癞子" 9;
    /// A win that has no other points.
    Plain plain "Plain Win" "平胡" 1;
}
