package qipai

// #include "qipai.h"
import "C"

import (
	"encoding/json"
	"runtime"
	"sync"
)

// Spectator is the viewer who has no seat.
const Spectator = C.QIPAI_SPECTATOR

// Referee runs one deal of any game. Times are milliseconds from any start.
type Referee struct {
	mutex sync.Mutex
	c     *C.QipaiReferee
}

// TimeLimits say how long a seat may think on its own turn, and in reply to another seat's move.
type TimeLimits struct{ TurnMs, ReplyMs uint32 }

// NewReferee starts a deal of "mahjong", "holdem", "doudizhu" or "zhajinhua".
func NewReferee(game string, setup json.RawMessage) (*Referee, error) {
	name, err := cString(game)
	if err != nil {
		return nil, err
	}
	return open(setup, func(r *Referee, setup *C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_new(name, setup, &r.c, e)
	})
}

// LoadReferee resumes a deal from what Save returned.
func LoadReferee(saved []byte) (*Referee, error) {
	return open(saved, func(r *Referee, saved *C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_load(saved, &r.c, e)
	})
}

func open(text []byte, function func(*Referee, *C.char, *C.QipaiError) C.QipaiStatus) (*Referee, error) {
	r := new(Referee)
	err := r.write(text, func(text *C.char, e *C.QipaiError) C.QipaiStatus { return function(r, text, e) })
	if err != nil {
		return nil, err
	}
	runtime.SetFinalizer(r, func(r *Referee) { C.qipai_referee_free(r.c) })
	return r, nil
}

func (r *Referee) call(function func(*C.QipaiError) C.QipaiStatus) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return call(r, function)
}

func (r *Referee) write(json []byte, function func(*C.char, *C.QipaiError) C.QipaiStatus) error {
	text, err := cString(string(json))
	if err != nil {
		return err
	}
	return r.call(func(e *C.QipaiError) C.QipaiStatus { return function(text, e) })
}

func (r *Referee) read(function func(**C.char, *C.QipaiError) C.QipaiStatus) ([]byte, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return callForJSON(r, function)
}

// Submit takes a player's command, {"seat": 0, "seen": 5, "action": ...}.
func (r *Referee) Submit(command json.RawMessage, now uint64) error {
	return r.write(command, func(command *C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_submit(r.c, command, C.uint64_t(now), e)
	})
}

// Play takes an action for the open decision, where there is no network and no clock.
func (r *Referee) Play(seat int32, action json.RawMessage) error {
	return r.write(action, func(action *C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_play(r.c, C.int32_t(seat), action, e)
	})
}

// Legal is what a seat may do, or null.
func (r *Referee) Legal(seat int32) (json.RawMessage, error) {
	return r.read(func(out **C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_legal(r.c, C.int32_t(seat), out, e)
	})
}

// View is what a seat, or a Spectator, may know.
func (r *Referee) View(viewer int32) (json.RawMessage, error) {
	return r.read(func(out **C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_view(r.c, C.int32_t(viewer), out, e)
	})
}

// Events is the array of events after number seen, as the viewer may know them.
func (r *Referee) Events(viewer int32, seen uint) (json.RawMessage, error) {
	return r.read(func(out **C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_events(r.c, C.int32_t(viewer), C.size_t(seen), out, e)
	})
}

// Save is the deal so far. It holds the seed, so keep it from the players.
func (r *Referee) Save() ([]byte, error) {
	return r.read(func(out **C.char, e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_save(r.c, out, e)
	})
}

// NoDeadline is the deadline of a deal that is over or has no time limits.
const NoDeadline uint64 = C.QIPAI_NO_DEADLINE

// Waiting returns the seats that owe a decision, none once the deal is over, and when to call Expire.
func (r *Referee) Waiting() (seats []int32, deadline uint64, err error) {
	var out C.QipaiWaiting
	err = r.call(func(e *C.QipaiError) C.QipaiStatus { return C.qipai_referee_waiting(r.c, &out, e) })
	return seatsOf(out.seats), uint64(out.deadline), err
}

// SetTimeLimits sets the limits, or lifts them if they are nil, and times the open decision afresh.
func (r *Referee) SetTimeLimits(limits *TimeLimits, now uint64) error {
	var c *C.QipaiTimeLimits
	if limits != nil {
		c = &C.QipaiTimeLimits{C.uint32_t(limits.TurnMs), C.uint32_t(limits.ReplyMs)}
	}
	return r.call(func(e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_set_time_limits(r.c, c, C.uint64_t(now), e)
	})
}

// Expire acts for the seats that are late, if the deadline has come, and returns them.
func (r *Referee) Expire(now uint64) ([]int32, error) {
	var late C.uint32_t
	err := r.call(func(e *C.QipaiError) C.QipaiStatus {
		return C.qipai_referee_expire(r.c, C.uint64_t(now), &late, e)
	})
	return seatsOf(late), err
}

func seatsOf(bits C.uint32_t) (seats []int32) {
	for seat := int32(0); bits>>seat != 0; seat++ {
		if bits>>seat&1 != 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
