//! Botzone match text: MCR without flowers, each seat drawing from a wall of its own.

mod line;

use std::iter;

use serde::Serialize;

use crate::json::without_bom;
use crate::mahjong::deal::{Action, Deal, Event, Phase, Setup, Wall, WallTile};
use crate::mahjong::{Meld, Preset, Rules, Tile, Wind};
use crate::referee::{Game, Referee, Seat};
use line::{Line, Move, Verb};

/// A seat's 13 tiles and the 21 that it may draw.
const WALL_LEN: usize = 34;

/// What the referee made of one match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Replay {
    /// The name on the `Match` line.
    pub id: String,
    /// Whether the log is a whole deal of legal moves.
    pub legal: bool,
    /// The winner's fan, if the match is legal and was won.
    pub total: Option<u32>,
    /// Each seat's score, if the match is legal.
    pub scores: Option<[i64; 4]>,
    /// Whether the log's own results are the referee's, if it is legal and states any.
    pub agrees: Option<bool>,
    /// The first line that is wrong, if the match is not legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Fault>,
}

/// A line that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Fault {
    /// The line's number in the text, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub message: String,
}

/// Plays the matches in `text`, one at a time. A match that is refused does not stop the others.
///
/// ```
/// let text = "Match first\nWind 0\nPlayer 0 Deal W1 W2";
/// let first = qipai::replay::botzone::replay(text)?.next().unwrap();
/// assert_eq!(first.error.unwrap().to_string(), "line 3: a deal is 13 tiles, not 2");
/// # Ok::<(), qipai::replay::botzone::Fault>(())
/// ```
///
/// # Errors
///
/// If the text does not begin with a `Match` line.
pub fn replay(text: &str) -> Result<impl Iterator<Item = Replay>, Fault> {
    // Files joined end to end can have a byte-order mark on any line.
    let lines = text.lines().flat_map(|line| line.split('\r')).map(|line| without_bom(line).trim());
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).peekable();
    let (first, heading) = lines.peek().copied().unwrap_or((1, ""));
    if line::match_id(heading).is_none() {
        return Err(Fault { line: first, message: "Botzone text begins with `Match <id>`".into() });
    }
    let mut spec = Preset::Mcr.spec();
    (spec.use_flowers, spec.play.replace_from_back) = (false, false);
    let rules = Rules::new(spec).expect("MCR can be played without flowers");
    Ok(iter::from_fn(move || {
        let heading = lines.next()?;
        let body = iter::from_fn(|| lines.next_if(|(_, line)| line::match_id(line).is_none()));
        Some(replay_match(rules, heading, body))
    }))
}

fn replay_match<'a>(
    rules: Rules,
    (mut last, heading): (usize, &str),
    body: impl Iterator<Item = (usize, &'a str)>,
) -> Replay {
    let id = line::match_id(heading).unwrap_or_default().to_owned();
    let (mut log, mut read) = (MatchLog::new(rules), Ok(()));
    for (line, text) in body {
        let add = |()| line::parse(text).and_then(|parsed| log.add(line, parsed)).map_err(at(line));
        read = read.and_then(add);
        last = line;
    }
    match log.play(read, last) {
        Ok((total, scores)) => {
            let checks = [log.total.map(|t| t == total), log.scores.map(|s| s == scores)];
            let agrees = checks.into_iter().flatten().reduce(|a, b| a && b);
            Replay { id, legal: true, total, scores: Some(scores), agrees, error: None }
        }
        Err(fault) => {
            Replay { id, legal: false, total: None, scores: None, agrees: None, error: Some(fault) }
        }
    }
}

fn at(line: usize) -> impl Fn(String) -> Fault {
    move |message| Fault { line, message }
}

/// A match as its lines tell it.
struct MatchLog {
    rules: Rules,
    round: Option<Wind>,
    walls: [Vec<WallTile>; 4],
    /// The tiles that no line has dealt or drawn.
    unseen: Vec<WallTile>,
    /// A line's number, its move, and the claims that lost to it.
    moves: Vec<(usize, Move, Vec<Move>)>,
    total: Option<Option<u32>>,
    scores: Option<[i64; 4]>,
}

impl MatchLog {
    fn new(rules: Rules) -> Self {
        let (walls, unseen) = (Default::default(), WallTile::full_set(rules.spec()).collect());
        Self { rules, round: None, walls, unseen, moves: Vec::new(), total: None, scores: None }
    }

    fn is_dealt(&self) -> bool {
        self.round.is_some() && self.walls.iter().all(|wall| !wall.is_empty())
    }

    fn add(&mut self, number: usize, line: Line) -> Result<(), String> {
        match line {
            Line::Wind(wind) if self.round.is_none() => self.round = Some(wind),
            Line::Deal(seat, tiles) if self.walls[seat.index()].is_empty() => {
                tiles.into_iter().try_for_each(|tile| self.take(seat, tile))?;
            }
            Line::Moves(..) if !self.is_dealt() => {
                return Err("the wind and the four deals come before the first move".into());
            }
            Line::Moves(made, ignored) => {
                if made.verb == Verb::Draw {
                    self.take(made.seat, made.tile)?;
                }
                self.moves.push((number, made, ignored));
            }
            Line::Total(total) if self.total.is_none() => self.total = Some(total),
            Line::Scores(scores) if self.scores.is_none() => self.scores = Some(scores),
            _ => return Err("the match already has such a line".into()),
        }
        Ok(())
    }

    fn take(&mut self, seat: Seat, tile: Tile) -> Result<(), String> {
        if self.walls[seat.index()].len() == WALL_LEN {
            return Err(format!("{seat} has no tile left to draw"));
        }
        let place = self.unseen.iter().position(|&unseen| unseen == tile.into());
        let place = place.ok_or_else(|| format!("this is a fifth {tile}"))?;
        self.walls[seat.index()].push(self.unseen.swap_remove(place));
        Ok(())
    }

    /// Plays the moves that could be `read`, so that the fault reported is the earliest.
    fn play(&self, read: Result<(), Fault>, last: usize) -> Result<(Option<u32>, [i64; 4]), Fault> {
        let unfinished = || at(last)("the log ends before the deal does".into());
        let Some(round) = self.round.filter(|_| self.is_dealt()) else {
            return Err(read.err().unwrap_or_else(unfinished));
        };
        let mut unseen = self.unseen.iter().copied();
        let fill = |wall: Vec<_>| wall.into_iter().chain(&mut unseen).take(WALL_LEN).collect();
        let wall = Wall::PerSeat(self.walls.clone().map(fill));
        let referee = Referee::new(Setup { round, ..Setup::with_wall(self.rules, wall) });
        let referee = referee.expect("the walls share out one set");
        // The `Deal` lines account for the first events, one for each seat.
        let mut table = Table { referee, told: self.walls.len() };

        for (line, made, ignored) in &self.moves {
            table.follow(*made, ignored).map_err(at(*line))?;
        }
        read?;
        table.pass();
        if !table.referee.is_over() {
            return Err(unfinished());
        }
        let total = table.referee.log().iter().find_map(|event| match event {
            Event::Won { total, .. } => Some(*total),
            _ => None,
        });
        Ok((total, table.referee.game().scores()))
    }
}

struct Table {
    referee: Referee<Deal>,
    /// How many of the referee's events the log has accounted for.
    told: usize,
}

impl Table {
    fn follow(&mut self, made: Move, ignored: &[Move]) -> Result<(), String> {
        if made.verb == Verb::Draw && ignored.is_empty() {
            self.pass();
        } else if let Some(seat) = self.untold().find_map(drawer) {
            return Err(format!("{seat} must draw first"));
        } else {
            self.told = self.referee.log().len();
            [made].iter().chain(ignored).try_for_each(|&made| self.act(made))?;
            if !matches!(made.verb, Verb::Play | Verb::BuGang) {
                self.pass();
            }
        }
        let place = self.untold().position(|event| is_outcome(made, event));
        self.told += 1 + place.ok_or_else(|| match made.verb {
            Verb::Draw => format!("it is not for {} to draw", made.seat),
            _ if ignored.is_empty() => format!("this is no {:?}", made.verb),
            _ => "a claim that the line ignores has priority".into(),
        })?;
        Ok(())
    }

    fn untold(&self) -> impl Iterator<Item = &Event> {
        self.referee.log()[self.told..].iter()
    }

    fn act(&mut self, made: Move) -> Result<(), String> {
        let Move { seat, verb, tile } = made;
        let action = made.action().ok_or_else(|| format!("{verb:?} {tile} is no claim"))?;
        if let Action::Pung | Action::Win = action {
            let table = self.referee.game().view(Some(seat));
            if let Some(other) = table.offered.or(table.drawn).filter(|&other| other != tile) {
                return Err(format!("the tile to be had is {other}, not {tile}"));
            }
        }
        self.referee.play(seat, action).map_err(|error| error.to_string())
    }

    /// The log leaves out the seats that claim nothing.
    fn pass(&mut self) {
        if let Phase::Claim | Phase::Rob = self.referee.game().phase() {
            for seat in self.referee.waiting() {
                self.referee.play(seat, Action::Pass).expect("any seat may pass");
            }
        }
    }
}

fn drawer(event: &Event) -> Option<Seat> {
    if let Event::Drew { seat, .. } = event { Some(*seat) } else { None }
}

/// Whether `event` is what the log says came of the move.
fn is_outcome(made: Move, event: &Event) -> bool {
    let (seat, verb) = match *event {
        Event::Drew { seat, .. } => (seat, Verb::Draw),
        Event::Discarded { seat, .. } => (seat, Verb::Play),
        Event::Claimed { seat, meld: Meld::Chow(_), .. } => (seat, Verb::Chi),
        Event::Claimed { seat, meld: Meld::Pung(_), .. } => (seat, Verb::Peng),
        Event::Claimed { seat, .. } => (seat, Verb::Gang),
        Event::ConcealedKong { seat, .. } => (seat, Verb::AnGang),
        Event::KongOffered { seat, .. } => (seat, Verb::BuGang),
        Event::Won { seat, .. } => (seat, Verb::Hu),
        _ => return false,
    };
    (seat, verb) == (made.seat, made.verb)
}
