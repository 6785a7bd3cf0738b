//! A bot's turn: what to discard from a hand, and what to hope for next.
//!
//! ```sh
//! cargo run --example analyze -- 123m456p789s11234z
//! ```

use std::env;
use std::error::Error;

use qipai::mahjong::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    let text = env::args().nth(1).unwrap_or_else(|| "123m456p789s11234z".to_owned());
    let rules = Rules::preset("standard")?;
    let mut hand = rules.parse_hand(&text)?;
    println!("{hand}: shanten {}", rules.shanten(&hand));

    if let Some(best) = rules.discards(&hand).first() {
        rules.discard(&mut hand, best.piece)?;
        println!("discard {}", best.piece);
    }
    let useful = rules.useful(&hand);
    let remaining = rules.remaining(&hand, &[0; 34])?;
    println!("useful: {useful}, {} copies outside the hand", remaining.total(useful));
    Ok(())
}
