//! Sums, checks and finds the flushes of four hands at a time, one in each 64-bit lane.

use std::arch::x86_64::*;
use std::array;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use crate::cards::Card;
use crate::cards::poker::index::RANK_KEYS;
use crate::cards::poker::sum::Sum;
use crate::cards::poker::{Evaluator, Strength};
use crate::cards::set::take_lowest;
use crate::cpu::Path;

/// One word notes the flushes of this many hands.
const BLOCK: usize = 64;

/// Each byte of the ranks' keys, from the top one down.
const KEY_BYTES: [[u8; 16]; 4] = {
    let (mut bytes, mut index) = ([[0; 16]; 4], 0);
    while index < 4 * RANK_KEYS.len() {
        bytes[index % 4][index / 4] = RANK_KEYS[index / 4].to_be_bytes()[index % 4];
        index += 1;
    }
    bytes
};

/// Does whole blocks of valid hands, if the processor can, and says how many hands that was.
#[allow(unsafe_code)]
pub(super) fn strengths(evaluator: Evaluator, hands: &[[Card; 7]], out: &mut [Strength]) -> usize {
    if !Path::fastest().has_avx2() {
        return 0;
    }
    // SAFETY: the processor has AVX2, which is all that the function asks for.
    unsafe { blocks(evaluator, hands, out) }
}

#[target_feature(enable = "avx2")]
fn blocks(evaluator: Evaluator, hands: &[[Card; 7]], out: &mut [Strength]) -> usize {
    let mut done = 0;
    for (hands, out) in hands.as_chunks::<BLOCK>().0.iter().zip(out.as_chunks_mut::<BLOCK>().0) {
        let mut keys = [[0u64; 4]; BLOCK / 4];
        let (mut flushes, mut invalid) = (0, _mm256_setzero_si256());
        for (four, keys) in hands.as_chunks().0.iter().zip(&mut keys) {
            prefetch(four.as_ptr().wrapping_add(4 * BLOCK));
            let cards = load(four);
            *keys = cast(rank_keys(cards));
            invalid = _mm256_or_si256(invalid, repeats_and_jokers(cards));
            flushes = flushes >> 4 | flush_lanes(cards) << (BLOCK - 4);
        }
        if _mm256_movemask_epi8(invalid) & 0x7F7F_7F7F != 0 {
            break;
        }
        for (out, &key) in out.iter_mut().zip(keys.as_flattened()) {
            *out = evaluator.of_seven_ranks(key as u32);
        }
        while flushes != 0 {
            let hand = take_lowest(&mut flushes).trailing_zeros() as usize % BLOCK;
            out[hand] = evaluator.of_seven(Sum::of(&hands[hand]));
        }
        done += BLOCK;
    }
    done
}

/// Long batches come from memory, and the lookups pause the stream too often for the processor to
/// fetch ahead by itself.
#[target_feature(enable = "avx2")]
#[allow(unsafe_code, unused_unsafe)]
fn prefetch(hand: *const [Card; 7]) {
    // SAFETY: a prefetch is a hint that reads nothing, so any address will do.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(hand.cast()) }
}

/// Seven card codes in each lane, and then a byte of ones, which every shuffle turns into zero.
#[target_feature(enable = "avx2")]
fn load(hands: &[[Card; 7]; 4]) -> __m256i {
    let bytes: &[u8] = cast_slice(hands.as_flattened());
    let halves =
        _mm256_set_m128i(pod_read_unaligned(&bytes[12..]), pod_read_unaligned(&bytes[..16]));
    let starts = [0, 7, 2, 9];
    let spread: [u8; 32] = array::from_fn(|byte| starts[byte / 8] + byte as u8 % 8);
    _mm256_or_si256(_mm256_shuffle_epi8(halves, cast(spread)), _mm256_set1_epi64x(0xFF << 56))
}

/// Replaces each byte by `entry` of its low four bits.
#[target_feature(enable = "avx2")]
fn map(bytes: __m256i, entry: impl Fn(usize) -> u8) -> __m256i {
    _mm256_shuffle_epi8(cast(array::from_fn::<u8, 32, _>(|byte| entry(byte % 16))), bytes)
}

#[target_feature(enable = "avx2")]
fn lane_sums(bytes: __m256i) -> __m256i {
    _mm256_sad_epu8(bytes, _mm256_setzero_si256())
}

#[target_feature(enable = "avx2")]
fn rank_keys(cards: __m256i) -> __m256i {
    KEY_BYTES.iter().fold(_mm256_setzero_si256(), |high, byte| {
        _mm256_add_epi64(_mm256_slli_epi64::<8>(high), lane_sums(map(cards, |rank| byte[rank])))
    })
}

/// Sets the top bit of some card's byte in each invalid hand.
#[target_feature(enable = "avx2")]
fn repeats_and_jokers(cards: __m256i) -> __m256i {
    let jokers = map(cards, |rank| if rank < RANK_KEYS.len() { 0 } else { 0xFF });
    // In a ring of seven, any two cards are at most three places apart.
    (1..=3).fold(jokers, |found, places| {
        let ring: [u8; 32] =
            array::from_fn(|byte| (byte & 8) as u8 + (byte as u8 % 8 + places) % 7);
        _mm256_or_si256(found, _mm256_cmpeq_epi8(cards, _mm256_shuffle_epi8(cards, cast(ring))))
    })
}

/// A bit for each hand that has five cards of a suit.
#[target_feature(enable = "avx2")]
fn flush_lanes(cards: __m256i) -> u64 {
    // The spare byte becomes suit 15, which counts for nothing.
    let suits = _mm256_and_si256(_mm256_srli_epi16::<4>(cards), _mm256_set1_epi8(15));
    let count_two = |first| {
        lane_sums(map(suits, |suit| u8::from(suit == first) | u8::from(suit == first + 1) << 4))
    };
    let counts = _mm256_or_si256(count_two(0), _mm256_slli_epi64::<8>(count_two(2)));
    let biased = _mm256_add_epi64(counts, _mm256_set1_epi64x(0x3333));
    let full = _mm256_and_si256(biased, _mm256_set1_epi64x(0x8888));
    let any = _mm256_cmpgt_epi64(full, _mm256_setzero_si256());
    _mm256_movemask_pd(_mm256_castsi256_pd(any)) as u64
}
