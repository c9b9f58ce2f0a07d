package minesweeper_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/minesweeper/minesweeper"
)

// A bot that sees only a view rates its guesses by playing each out on the same samples.
func ExampleSolver_Sample() {
	ctx := context.Background()
	v, _ := minesweeper.ParseView(`5x4x5
		2....
		.....
		12221
		00000`)
	var solver minesweeper.Solver
	layouts, err := solver.Sample(ctx, v, 1, 600)
	if err != nil {
		log.Fatal(err)
	}
	most := 0
	for p, cell := range v.All() {
		if !cell.Covered() {
			continue
		}
		won := 0
		for _, layout := range layouts {
			g, _ := minesweeper.FromView(v, layout)
			_ = g.Reveal(p.Row, p.Col)
			_ = solver.Play(ctx, g) // refused if the guess has ended the game
			if g.State() == minesweeper.Won {
				won++
			}
		}
		most = max(most, won)
	}
	fmt.Printf("the best guess wins about %.0f games in 10\n", float64(most)/60)
	// Output:
	// the best guess wins about 5 games in 10
}

// Playing on from a position, with mines that fit it.
func ExampleFromView() {
	v, _ := minesweeper.ParseView("4x1x1\n1F..")
	layout, _ := minesweeper.ParseLayout(".*..")
	g, _ := minesweeper.FromView(v, layout)
	_ = g.Reveal(0, 3)
	fmt.Println(g.State(), g.Moves())
	// Output: won [{reveal 0 3}]
}

// Was that loss a mistake, or bad luck?
func ExampleSolver_Review() {
	layout, _ := minesweeper.ParseLayout(`
		..*..
		....*
		.....`)
	g, _ := minesweeper.FromLayout(layout)
	for _, p := range []minesweeper.Pos{{Row: 0, Col: 0}, {Row: 2, Col: 4}, {Row: 1, Col: 4}} {
		_ = g.Reveal(p.Row, p.Col)
	}
	fmt.Printf("%v with %d of %d solved\n", g.State(), g.SolvedBBBV(), layout.Stats().BBBV)

	guesses, err := new(minesweeper.Solver).Review(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	for _, guess := range guesses {
		fmt.Printf("move %d: %v, risk %.0f%%, forced: %v\n", guess.Index, guess.Move, 100*guess.Risk, guess.Forced)
	}
	// Output:
	// lost with 2 of 4 solved
	// move 1: {reveal 2 4}, risk 50%, forced: false
	// move 2: {reveal 1 4}, risk 100%, forced: false
}

func ExampleCellError() {
	v, _ := minesweeper.ParseView("4x1x1\n..02")
	_, err := new(minesweeper.Solver).Analyze(context.Background(), v)
	var blamed *minesweeper.CellError
	if errors.Is(err, minesweeper.ErrContradiction) && errors.As(err, &blamed) {
		fmt.Println("mark the number at", blamed.Pos)
	}
	// Output: mark the number at {0 3}
}

func ExampleAnalysis_MarshalJSON() {
	v, _ := minesweeper.ParseView("3x1x1\n.1.")
	analysis, _ := new(minesweeper.Solver).Analyze(context.Background(), v)
	_ = json.NewEncoder(os.Stdout).Encode(analysis)
	// Output: {"rows":1,"cols":3,"probabilities":[[0.5,0,0.5]]}
}

func ExampleView_WriteMine() {
	v, _ := minesweeper.ParseView("4x2x2\n01F.\n01?.")
	_ = v.WriteMine(os.Stdout)
	// Output:
	// 4x2x2
	// 01FH
	// 01HH
}

func ExampleLevel_Set() {
	var level minesweeper.Level
	flags := flag.NewFlagSet("game", flag.ContinueOnError)
	flags.Var(&level, "level", "the board")
	_ = flags.Parse([]string{"-level", "Expert"})
	fmt.Println(level)
	fmt.Println(level.Set("hard"))
	// Output:
	// expert
	// minesweeper: invalid configuration: unknown Level "hard": choose from beginner, intermediate, expert
}
