//! The op `analyze`: how far a mahjong hand is from a win, and what would bring it nearer.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::envelope::{Request, Text};
use super::write::{self, Object};
use super::{MAX_DECOMPOSITIONS, RequestError, Responder, mahjong};
use crate::mahjong::{Decomposition, Hand, Remaining, Rules, Suit, TileSet};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Analyze<'a> {
    #[serde(borrow)]
    hand: Text<'a>,
    rules: Option<&'a RawValue>,
    visible: Option<Text<'a>>,
    void_suit: Option<Suit>,
}

pub(super) fn answer(
    responder: &mut Responder,
    request: &Request<'_>,
    out: &mut Vec<u8>,
) -> Result<(), RequestError> {
    let request: Analyze<'_> = request.fields()?;
    let rules = responder.rules(request.rules)?;
    let hand = mahjong::hand(&rules, &request.hand, request.void_suit)?;
    let remaining = mahjong::remaining(&rules, &hand, request.visible.as_deref())?;
    write::object(out, |response| write_analysis(response, &rules, &hand, &remaining));
    Ok(())
}

fn write_analysis(response: &mut Object<'_>, rules: &Rules, hand: &Hand, remaining: &Remaining) {
    let (shanten, useful) = rules.shanten_and_useful(hand);
    let is_win = shanten < 0;
    response.value("hand", &hand.setup());
    response.value("win", &is_win);
    response.value("hardWin", &(is_win && rules.is_hard_win(hand)));
    response.value("shanten", &shanten);
    write::object(response.key("forms"), |forms| {
        rules.shanten_by_form(hand).for_each(|(form, shanten)| forms.value(form.name(), &shanten));
    });
    write_useful(response, useful, remaining);
    write_tiles(response.key("waits"), rules.waits(hand));
    if hand.is_drawn() {
        write::list(
            response.key("discards"),
            rules.discards_given(hand, remaining),
            |out, discard| {
                write::object(out, |fields| {
                    fields.value("tile", discard.piece.name());
                    fields.value("shanten", &discard.shanten);
                    write_useful(fields, discard.useful, remaining);
                });
            },
        );
    }
    if is_win {
        write_decompositions(response, rules, hand);
    }
}

fn write_useful(fields: &mut Object<'_>, useful: TileSet, remaining: &Remaining) {
    write_tiles(fields.key("useful"), useful);
    write::object(fields.key("remaining"), |copies| {
        useful.iter().for_each(|tile| copies.value(tile.name(), &remaining.get(tile)));
    });
    fields.value("remainingTotal", &remaining.total(useful));
}

fn write_tiles(out: &mut Vec<u8>, tiles: TileSet) {
    write::list(out, tiles, |out, tile| write::value(out, tile.name()));
}

fn write_decompositions(response: &mut Object<'_>, rules: &Rules, hand: &Hand) {
    let out = response.key("decompositions");
    let (start, mut listed) = (out.len(), 0);
    let flow = rules.decompositions(hand, |decomposition| {
        if listed == MAX_DECOMPOSITIONS {
            return ControlFlow::Break(());
        }
        listed += 1;
        out.push(b',');
        write::object(out, |fields| write_decomposition(fields, decomposition));
        ControlFlow::Continue(())
    });
    write::enclose(out, start, *b"[]");
    response.value("moreDecompositions", &flow.is_break());
}

pub(super) fn write_decomposition(fields: &mut Object<'_>, decomposition: &Decomposition) {
    fields.value("form", decomposition.form().name());
    write::list(fields.key("sets"), decomposition.sets(), |out, set| {
        write::value(out, &format_args!("{set}"));
    });
    fields.value("pairs", decomposition.pairs());
    fields.value("singles", decomposition.singles());
    fields.value("standIns", decomposition.stand_ins());
    fields.value("hard", &decomposition.is_hard());
}
