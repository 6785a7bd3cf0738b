package qipai

// #include "qipai.h"
import "C"

import "sync"

// Counts are the copies of each kind, in the order of the notation whatever the encoding.
type Counts [C.QIPAI_KINDS]uint8

// Useful says how far a hand is from a win, and which tiles bring it nearer.
type Useful struct {
	Shanten        int // -1 is a win, and 0 is ready
	Tiles          []Tile
	Remaining      []uint8 // the unseen copies of each
	RemainingTotal int
}

// Discard is a tile that a hand could give up, and where that leaves it.
type Discard struct {
	Tile Tile
	Useful
}

func newUseful(c *C.QipaiUseful) Useful {
	tiles, remaining := c.tiles[:c.tile_count], c.remaining[:c.tile_count]
	return Useful{int(c.shanten), view[Tile](tiles), view[uint8](remaining), int(c.remaining_total)}
}

// ask puts a question about a hand to the library. Hand and answer share one allocation.
func ask[T any](r *Rules, hand Hand, question func(*C.QipaiHand, *T, *C.QipaiError) C.QipaiStatus) (*T, error) {
	room := new(struct {
		hand C.QipaiHand
		out  T
	})
	if err := hand.writeTo(&room.hand); err != nil {
		return &room.out, err
	}
	return &room.out, call(r, func(e *C.QipaiError) C.QipaiStatus { return question(&room.hand, &room.out, e) })
}

// IsWin reports whether the hand is a winning shape. Any minimum score plays no part.
func (r *Rules) IsWin(hand Hand) (bool, error) {
	out, err := ask(r, hand, func(hand *C.QipaiHand, out *C.bool, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_is_win(r.c, hand, out, e)
	})
	return bool(*out), err
}

// Shanten is how many more useful tiles the hand needs to be ready: -1 is a win, and 0 is ready.
func (r *Rules) Shanten(hand Hand) (int, error) {
	out, err := ask(r, hand, func(hand *C.QipaiHand, out *C.int8_t, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_shanten(r.c, hand, out, e)
	})
	return int(*out), err
}

// Useful finds the tiles that lower the shanten, given the tiles seen outside the hand.
func (r *Rules) Useful(hand Hand, visible []Tile) (Useful, error) {
	out, err := ask(r, hand, func(hand *C.QipaiHand, out *C.QipaiUseful, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_useful(r.c, hand, start[C.uint16_t](visible), C.size_t(len(visible)), out, e)
	})
	return newUseful(out), err
}

// Discards ranks the discards of a hand of 3n+2 tiles: by shanten, then most copies remaining.
func (r *Rules) Discards(hand Hand, visible []Tile) ([]Discard, error) {
	out, err := ask(r, hand, func(hand *C.QipaiHand, out *C.QipaiDiscards, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_discards(r.c, hand, start[C.uint16_t](visible), C.size_t(len(visible)), out, e)
	})
	discards := make([]Discard, out.count)
	for i := range discards {
		discards[i] = Discard{Tile(out.ranked[i].tile), newUseful(&out.ranked[i].after)}
	}
	return discards, err
}

// ShantenBatch answers many hands for the cost of one call into C. The error names the first bad
// hand.
func (r *Rules) ShantenBatch(hands []Counts) ([]int8, error) {
	return batch(r, len(hands), func(out []int8, statuses *C.QipaiStatus, e *C.QipaiError) C.QipaiStatus {
		count := C.size_t(len(hands))
		return C.qipai_counts_shanten_batch(
			r.c, start[C.uint8_t](hands), count*C.QIPAI_KINDS, start[C.int8_t](out), statuses, count, e)
	})
}

// statusRoom saves a batch from allocating more for its statuses than for its answers.
var statusRoom = sync.Pool{New: func() any { return new([]C.QipaiStatus) }}

func batch[T any](owner any, count int, function func([]T, *C.QipaiStatus, *C.QipaiError) C.QipaiStatus) ([]T, error) {
	room := statusRoom.Get().(*[]C.QipaiStatus)
	defer statusRoom.Put(room)
	if len(*room) < count {
		*room = make([]C.QipaiStatus, count)
	}
	out, statuses := make([]T, count), start[C.QipaiStatus](*room)
	err := call(owner, func(e *C.QipaiError) C.QipaiStatus { return function(out, statuses, e) })
	if err != nil {
		return nil, err
	}
	return out, nil
}
