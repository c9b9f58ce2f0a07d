package minesweeper_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/minesweeper/minesweeper"
)

// A no-guess game stays one through a restart of the program, and through an undo.
func ExampleWithNoGuess() {
	g, _ := minesweeper.Expert.New(42, minesweeper.WithNoGuess(minesweeper.Hard))
	save, _ := g.MarshalBinary() // no board has been dealt yet

	var loaded minesweeper.Game
	if err := loaded.UnmarshalBinary(save); err != nil {
		log.Fatal(err)
	}
	for _, first := range []minesweeper.Pos{{Row: 8, Col: 15}, {Row: 0, Col: 0}} {
		if err := loaded.Reveal(first.Row, first.Col); err != nil {
			log.Fatal(err) // ErrNoLayout, on a board that is too small or too full
		}
		proof, _ := new(minesweeper.Solver).Walkthrough(context.Background(), &loaded)
		fmt.Println("from", cellName(first), "it is", proof.Difficulty())
		loaded.Undo()
	}
	// Output:
	// from P9 it is hard
	// from A1 it is hard
}

// A game that cannot be lost by bad luck: either side of a 50/50 is safe.
func ExampleWithLuck() {
	layout, _ := minesweeper.ParseLayout("..*\n...")
	g, _ := minesweeper.FromLayout(layout, minesweeper.WithLuck(minesweeper.Merciful))
	_ = g.Reveal(0, 0)
	fmt.Println(g)
	for row := range 2 {
		_ = g.Reveal(row, 2)
		fmt.Println("row", row, g.State())
		g.Undo()
	}
	// Output:
	// 3x2x1
	// 01.
	// 01.
	// row 0 won
	// row 1 won
}

// Nothing that happens on the right can settle the 50/50 on the left, so it may be taken at once.
func ExampleAnalysis_MustGuess() {
	v, _ := minesweeper.ParseView(`6x2x2
		.101..
		.101..`)
	a, _ := new(minesweeper.Solver).Analyze(context.Background(), v)
	fmt.Println("safe:", a.SafeCells())
	fmt.Println("left:", a.Probability(0, 0), a.MustGuess(0, 0))
	fmt.Println("right:", a.Probability(0, 4), a.MustGuess(0, 4))
	// Output:
	// safe: [{0 5} {1 5}]
	// left: 0.5 true
	// right: 0.5 false
}

// A server limits the time that a deal may take.
func ExampleGame_ApplyContext() {
	g, _ := minesweeper.New(1000, 1000, 200_000, 1, minesweeper.WithNoGuess(minesweeper.Evil))
	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	err := g.ApplyContext(ctx, minesweeper.Move{Action: minesweeper.ActionReveal, Row: 500, Col: 500})
	fmt.Println(err, "-", g.State())
	// Output: context deadline exceeded - ready
}
