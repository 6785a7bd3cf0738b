//! The fans of the Chinese Official rules: their values, names and exclusions.

/// One line of the table.
pub(super) struct Line {
    pub(super) points: u8,
    /// How often one hand can have the fan.
    pub(super) most: u8,
    pub(super) excludes: &'static [McrFan],
    name: &'static str,
    name_zh: &'static str,
}

macro_rules! fans {
    (@most) => { 1 };
    (@most $most:literal) => { $most };
    ($(
        $points:literal $name_zh:literal $Fan:ident $name:literal $(up to $most:literal)?
        $(, not $($excluded:ident)+)?;
    )*) => {
        /// One of the 81 fans of the Chinese Official rules, or 明暗杠.
        ///
        /// ```
        /// use qipai::mahjong::McrFan;
        ///
        /// let fan = McrFan::PureStraight;
        /// assert_eq!((fan.name(), fan.name_zh(), fan.points()), ("Pure Straight", "清龙", 16));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum McrFan {
            $(#[doc = concat!($name_zh, ", ", $points, ".")] $Fan,)*
        }

        impl McrFan {
            /// Every fan, from the highest to the lowest.
            pub const ALL: [Self; 82] = [$(Self::$Fan),*];

            const LINES: [Line; Self::ALL.len()] = [$(Line {
                points: $points,
                most: fans!(@most $($most)?),
                excludes: &[$($(Self::$excluded),+)?],
                name: $name,
                name_zh: $name_zh,
            }),*];
        }
    };
}

impl McrFan {
    /// The fan's value in the book.
    pub const fn points(self) -> u8 {
        self.line().points
    }

    /// The English name.
    pub const fn name(self) -> &'static str {
        self.line().name
    }

    /// The Chinese name.
    pub const fn name_zh(self) -> &'static str {
        self.line().name_zh
    }

    pub(super) const fn line(self) -> &'static Line {
        let lines: &'static [Line] = &Self::LINES;
        &lines[self as usize]
    }
}

// Fans are taken from the top. Each that counts strikes out the lower ones after its `not`, and
// one that is struck out excludes nothing.
fans! {
    88 "大四喜" BigFourWinds "Big Four Winds",
        not BigThreeWinds AllPungs PrevalentWind SeatWind PungOfTerminalsOrHonours;
    88 "大三元" BigThreeDragons "Big Three Dragons", not TwoDragonPungs DragonPung;
    88 "绿一色" AllGreen "All Green", not HalfFlush;
    88 "九莲宝灯" NineGates "Nine Gates",
        not FullFlush FullyConcealedHand ConcealedHand NoHonours;
    88 "四杠" FourKongs "Four Kongs", not AllPungs SingleWait;
    88 "连七对" SevenShiftedPairs "Seven Shifted Pairs",
        not SevenPairs FullFlush FullyConcealedHand ConcealedHand NoHonours;
    88 "十三幺" ThirteenOrphans "Thirteen Orphans",
        not AllTerminalsAndHonours AllTypes FullyConcealedHand ConcealedHand;

    64 "清幺九" AllTerminals "All Terminals",
        not AllTerminalsAndHonours AllPungs OutsideHand DoublePung PungOfTerminalsOrHonours
            NoHonours;
    64 "小四喜" LittleFourWinds "Little Four Winds", not BigThreeWinds;
    64 "小三元" LittleThreeDragons "Little Three Dragons", not TwoDragonPungs DragonPung;
    64 "字一色" AllHonours "All Honours",
        not AllTerminalsAndHonours AllPungs OutsideHand PungOfTerminalsOrHonours;
    64 "四暗刻" FourConcealedPungs "Four Concealed Pungs",
        not AllPungs FullyConcealedHand ConcealedHand;
    64 "一色双龙会" PureTerminalChows "Pure Terminal Chows",
        not FullFlush AllChows PureDoubleChow TwoTerminalChows NoHonours;

    48 "一色四同顺" QuadrupleChow "Quadruple Chow", not PureTripleChow TileHog PureDoubleChow;
    48 "一色四节高" FourPureShiftedPungs "Four Pure Shifted Pungs", not PureShiftedPungs AllPungs;

    32 "一色四步高" FourPureShiftedChows "Four Pure Shifted Chows",
        not PureShiftedChows ShortStraight TwoTerminalChows;
    32 "三杠" ThreeKongs "Three Kongs";
    32 "混幺九" AllTerminalsAndHonours "All Terminals and Honours",
        not AllPungs OutsideHand PungOfTerminalsOrHonours;

    24 "七对" SevenPairs "Seven Pairs", not FullyConcealedHand ConcealedHand;
    24 "七星不靠" GreaterHonoursAndKnittedTiles "Greater Honours and Knitted Tiles",
        not LesserHonoursAndKnittedTiles AllTypes FullyConcealedHand ConcealedHand;
    24 "全双刻" AllEvenPungs "All Even Pungs", not AllPungs AllSimples NoHonours;
    24 "清一色" FullFlush "Full Flush", not NoHonours;
    24 "一色三同顺" PureTripleChow "Pure Triple Chow", not PureDoubleChow;
    24 "一色三节高" PureShiftedPungs "Pure Shifted Pungs";
    24 "全大" UpperTiles "Upper Tiles", not UpperFour NoHonours;
    24 "全中" MiddleTiles "Middle Tiles", not AllSimples NoHonours;
    24 "全小" LowerTiles "Lower Tiles", not LowerFour NoHonours;

    16 "清龙" PureStraight "Pure Straight", not ShortStraight TwoTerminalChows;
    16 "三色双龙会" ThreeSuitedTerminalChows "Three-Suited Terminal Chows",
        not AllChows MixedDoubleChow TwoTerminalChows NoHonours;
    16 "一色三步高" PureShiftedChows "Pure Shifted Chows";
    16 "全带五" AllFives "All Fives", not AllSimples NoHonours;
    16 "三同刻" TriplePung "Triple Pung", not DoublePung;
    16 "三暗刻" ThreeConcealedPungs "Three Concealed Pungs";

    12 "全不靠" LesserHonoursAndKnittedTiles "Lesser Honours and Knitted Tiles",
        not AllTypes FullyConcealedHand ConcealedHand;
    12 "组合龙" KnittedStraight "Knitted Straight";
    12 "大于五" UpperFour "Upper Four", not NoHonours;
    12 "小于五" LowerFour "Lower Four", not NoHonours;
    12 "三风刻" BigThreeWinds "Big Three Winds";

    8 "花龙" MixedStraight "Mixed Straight";
    8 "推不倒" ReversibleTiles "Reversible Tiles", not OneVoidedSuit;
    8 "三色三同顺" MixedTripleChow "Mixed Triple Chow", not MixedDoubleChow;
    8 "三色三节高" MixedShiftedPungs "Mixed Shifted Pungs";
    8 "无番和" ChickenHand "Chicken Hand";
    8 "妙手回春" LastTileDraw "Last Tile Draw", not SelfDrawn;
    8 "海底捞月" LastTileClaim "Last Tile Claim";
    8 "杠上开花" OutWithReplacementTile "Out with Replacement Tile", not SelfDrawn;
    8 "抢杠和" RobbingTheKong "Robbing the Kong", not LastTile;

    6 "碰碰和" AllPungs "All Pungs";
    6 "混一色" HalfFlush "Half Flush";
    6 "三色三步高" MixedShiftedChows "Mixed Shifted Chows";
    6 "五门齐" AllTypes "All Types";
    6 "全求人" MeldedHand "Melded Hand", not SingleWait;
    6 "双暗杠" TwoConcealedKongs "Two Concealed Kongs", not TwoConcealedPungs;
    6 "双箭刻" TwoDragonPungs "Two Dragon Pungs", not DragonPung;

    5 "明暗杠" MeldedAndConcealedKongs "Melded and Concealed Kongs";

    4 "全带幺" OutsideHand "Outside Hand";
    4 "不求人" FullyConcealedHand "Fully Concealed Hand", not ConcealedHand SelfDrawn;
    4 "双明杠" TwoMeldedKongs "Two Melded Kongs";
    4 "和绝张" LastTile "Last Tile";

    2 "箭刻" DragonPung "Dragon Pung";
    2 "圈风刻" PrevalentWind "Prevalent Wind";
    2 "门风刻" SeatWind "Seat Wind";
    2 "门前清" ConcealedHand "Concealed Hand";
    2 "平和" AllChows "All Chows", not NoHonours;
    2 "四归一" TileHog "Tile Hog" up to 3;
    2 "双同刻" DoublePung "Double Pung" up to 2;
    2 "双暗刻" TwoConcealedPungs "Two Concealed Pungs";
    2 "暗杠" ConcealedKong "Concealed Kong";
    2 "断幺" AllSimples "All Simples", not NoHonours;

    1 "一般高" PureDoubleChow "Pure Double Chow" up to 3;
    1 "喜相逢" MixedDoubleChow "Mixed Double Chow" up to 3;
    1 "连六" ShortStraight "Short Straight" up to 3;
    1 "老少副" TwoTerminalChows "Two Terminal Chows" up to 3;
    1 "幺九刻" PungOfTerminalsOrHonours "Pung of Terminals or Honours" up to 4;
    1 "明杠" MeldedKong "Melded Kong";
    1 "缺一门" OneVoidedSuit "One Voided Suit";
    1 "无字" NoHonours "No Honours";
    1 "边张" EdgeWait "Edge Wait";
    1 "嵌张" ClosedWait "Closed Wait";
    1 "单钓将" SingleWait "Single Wait";
    1 "自摸" SelfDrawn "Self-Drawn";
    1 "花牌" FlowerTiles "Flower Tiles" up to 8;
}
