// Times the Go package for benches/bindings.rs. The first line of input is the folder of the
// inputs, and each later one is a job, to be answered with the seconds that a pass takes.
package main

// static void nothing(void) {}
import "C"

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unsafe"

	"qipai"
)

const few, copies = 5000, 250

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rows[T any](bytes []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), len(bytes)/int(unsafe.Sizeof(*new(T))))
}

func each(job func(i int)) func() {
	return func() {
		for i := 0; i < few; i++ {
			job(i)
		}
	}
}

func inShares[In, Out any](threads int, batch func([]In) (Out, error), inputs []In) func() {
	return func() {
		done, size := make(chan bool), len(inputs)/threads
		for thread := 0; thread < threads; thread++ {
			go func(share []In) {
				for i := 0; i < copies; i++ {
					must(batch(share))
				}
				done <- true
			}(inputs[thread*size:][:size])
		}
		for thread := 0; thread < threads; thread++ {
			<-done
		}
	}
}

type win struct {
	hand qipai.Hand
	tile qipai.Tile
	how  qipai.Situation
}

func jobs(folder string) map[string]func() {
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(folder, name))) }
	riichi, mcr := must(qipai.NewRules("riichi", nil)), must(qipai.NewRules("mcr", nil))
	deck := must(qipai.NewDeck(nil))
	counts, poker := rows[qipai.Counts](read("counts")), rows[[7]qipai.Card](read("poker"))
	doudizhu, texts := rows[[17]qipai.Card](read("doudizhu")), strings.Fields(string(read("texts")))
	hands, wins := make([]qipai.Hand, few), make([]win, few)
	lines := strings.NewReader(string(read("wins")))
	for i := range wins {
		var text string
		w, how := &wins[i], &wins[i].how
		must(fmt.Fscan(lines, &text, &w.tile, &how.Seat, &how.Round, &how.Flowers,
			&how.SelfDrawn, &how.LastCopy, &how.Kong, &how.LastWall))
		hands[i], w.hand = must(riichi.ParseHand(texts[i])), must(mcr.ParseHand(text))
	}
	usual := qipai.DoudizhuRules{}
	return map[string]func(){
		"nothing":            each(func(int) { C.nothing() }),
		"shanten from tiles": each(func(i int) { must(riichi.Shanten(hands[i])) }),
		"shanten from text":  each(func(i int) { must(riichi.Shanten(must(riichi.ParseHand(texts[i])))) }),
		"discards":           each(func(i int) { must(riichi.Discards(hands[i], nil)) }),
		"score":              each(func(i int) { must(mcr.Score(wins[i].hand, wins[i].tile, wins[i].how)) }),
		"poker strength":     each(func(i int) { must(deck.PokerStrength(poker[i][:])) }),
		"Dou Dizhu leads":    each(func(i int) { must(deck.DoudizhuMoves(doudizhu[i][:], nil, usual)) }),

		"batch shanten":                     func() { must(riichi.ShantenBatch(counts)) },
		"batch shanten, two threads":        inShares(2, riichi.ShantenBatch, counts),
		"batch shanten, one thread":         inShares(1, riichi.ShantenBatch, counts),
		"batch poker strength":              func() { must(deck.PokerStrengthBatch(poker)) },
		"batch poker strength, two threads": inShares(2, deck.PokerStrengthBatch, poker),
		"batch poker strength, one thread":  inShares(1, deck.PokerStrengthBatch, poker),
	}
}

func main() {
	var passes map[string]func()
	var line string
	for input := json.NewDecoder(os.Stdin); input.Decode(&line) == nil; {
		start := time.Now()
		if passes == nil {
			passes = jobs(line)
		} else {
			passes[line]()
		}
		fmt.Println(time.Since(start).Seconds())
	}
}
