package qipai_test

import (
	"fmt"
	"log"

	"qipai"
)

func Example() {
	// 万 0x01-0x09, 条 0x11-0x19, 筒 0x21-0x29, 东南西北中发白 0x31-0x37.
	rules, err := qipai.NewRules("mcr", &qipai.Encoding{Numbering: qipai.Hex, Suits: "msp", RedFirst: true})
	if err != nil {
		log.Fatal(err)
	}
	hand := qipai.Hand{
		Tiles: []qipai.Tile{0x01, 0x02, 0x03, 0x12, 0x13, 0x17, 0x18, 0x19, 0x31, 0x31, 0x35},
		Melds: []qipai.Meld{{Tiles: []qipai.Tile{0x24, 0x25, 0x26}}},
	}
	discards, err := rules.Discards(hand, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("discard %#x and wait on %#x\n", discards[0].Tile, discards[0].Tiles)

	hand.Tiles = hand.Tiles[:10]
	score, err := rules.Score(hand, 0x14, qipai.Situation{SelfDrawn: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(score.Total, score.Fans[0].Name)
	// Output:
	// discard 0x35 and wait on [0x11 0x14]
	// 9 Mixed Straight
}
