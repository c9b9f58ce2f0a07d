package minesweeper_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/minesweeper/minesweeper"
)

// A first game: reveal a cell, flag a mine, and look at the board.
func Example() {
	g, err := minesweeper.New(5, 8, 5, 2) // rows, columns, mines, seed
	if err != nil {
		log.Fatal(err)
	}
	if err := g.Reveal(2, 3); err != nil {
		log.Fatal(err)
	}
	if err := g.ToggleFlag(0, 3); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)
	fmt.Println(g.State(), "with", g.MinesLeft(), "mines left")
	// Output:
	// 8x5x5
	// 001F....
	// 00112...
	// 00001...
	// 110012..
	// .10001..
	// playing with 4 mines left
}

// A small bot that knows two rules: if a number has as many covered neighbours
// as it needs mines, flag them; if it has all its flags, chord it.
func Example_bot() {
	g, _ := minesweeper.Beginner.New(1, minesweeper.WithStart(minesweeper.OpeningStart))
	_ = g.Reveal(4, 4)
	for progress := true; progress; {
		progress = false
		for p, cell := range g.All() {
			number, open := cell.Number()
			var covered []minesweeper.Pos
			for q, neighbor := range g.Neighbors(p.Row, p.Col) {
				if neighbor.Covered() {
					covered = append(covered, q)
				}
			}
			for _, q := range covered {
				if open && number == len(covered) && g.At(q.Row, q.Col) != minesweeper.Flagged {
					progress = g.ToggleFlag(q.Row, q.Col) == nil
				}
			}
			if g.Chord(p.Row, p.Col) == nil {
				progress = true
			}
		}
	}
	fmt.Println(g.State())
	// Output: won
}

// A daily challenge. The first reveal may move mines, so make it for the
// players: then everyone has the same board. Anyone can guess a date, so mix in
// a secret if there is a prize.
func Example_dailyChallenge() {
	daily := func(now time.Time) *minesweeper.Game {
		day := now.Unix() / (24 * 60 * 60)
		g, _ := minesweeper.Intermediate.New(day, minesweeper.WithStart(minesweeper.OpeningStart))
		_ = g.Reveal(8, 8)
		return g
	}
	morning := daily(time.Date(2026, 3, 14, 8, 0, 0, 0, time.UTC))
	evening := daily(time.Date(2026, 3, 14, 21, 0, 0, 0, time.UTC))
	tomorrow := daily(time.Date(2026, 3, 15, 8, 0, 0, 0, time.UTC))
	fmt.Println(morning.Layout().Equal(evening.Layout()))
	fmt.Println(morning.Layout().Equal(tomorrow.Layout()))
	// Output:
	// true
	// false
}

func ExampleNew() {
	g, _ := minesweeper.New(16, 30, 99, 42)
	fmt.Println(g.State(), g.SafeLeft())

	_, err := minesweeper.New(3, 3, 9, 42)
	fmt.Println(err)
	// Output:
	// ready 381
	// minesweeper: invalid configuration: 9 mines, but a 3×3 board takes 0 to 8
}

func ExampleLevel_New() {
	g, _ := minesweeper.Expert.New(42)
	fmt.Println(g.Rows(), g.Cols(), g.Mines())
	// Output: 16 30 99
}

func ExampleWithStart() {
	g, _ := minesweeper.Expert.New(42, minesweeper.WithStart(minesweeper.OpeningStart))
	_ = g.Reveal(8, 15)
	fmt.Println(g.At(8, 15)) // whatever the seed
	// Output: 0
}

func ExampleWithWinRule() {
	layout, _ := minesweeper.NewLayout(1, 4, []minesweeper.Pos{{Row: 0, Col: 1}})
	g, _ := minesweeper.FromLayout(layout, minesweeper.WithWinRule(minesweeper.WinByClearingOrFlagging))
	_ = g.Reveal(0, 0)
	_ = g.ToggleFlag(0, 1)
	fmt.Println(g.State())
	// Output: won
}

func ExampleFromLayout() {
	layout, _ := minesweeper.NewLayout(2, 4, []minesweeper.Pos{{Row: 0, Col: 0}, {Row: 1, Col: 3}})
	g, _ := minesweeper.FromLayout(layout)
	_ = g.Reveal(0, 0) // no mine moves, so even the first reveal can lose
	fmt.Println(g.State())
	fmt.Println(g)
	// Output:
	// lost
	// 4x2x2
	// X...
	// ...*
}

func ExampleGame_Reveal() {
	g, _ := minesweeper.New(5, 8, 5, 2)
	fmt.Println(g.Reveal(2, 3), g.State())

	err := g.Reveal(2, 3)
	fmt.Println(errors.Is(err, minesweeper.ErrRevealed), err)
	// Output:
	// <nil> playing
	// true minesweeper: cell is already open: row 2, column 3
}

func ExampleGame_Chord() {
	layout, _ := minesweeper.NewLayout(3, 3, []minesweeper.Pos{{Row: 0, Col: 0}, {Row: 2, Col: 2}})
	g, _ := minesweeper.FromLayout(layout)
	_ = g.Reveal(0, 1)
	fmt.Println(g.Chord(0, 1))

	_ = g.ToggleFlag(0, 0)
	_ = g.Chord(0, 1)
	fmt.Println(g)
	// Output:
	// minesweeper: cannot chord: row 0, column 1 shows 1, but the flags around it count 0
	// 3x3x2
	// F10
	// 121
	// ...
}

func ExampleGame_ToggleFlag() {
	g, _ := minesweeper.Beginner.New(1)
	_ = g.ToggleFlag(0, 0)
	fmt.Println(g.MinesLeft(), g.Reveal(0, 0))
	_ = g.ToggleFlag(0, 0)
	fmt.Println(g.MinesLeft(), g.Reveal(0, 0))
	// Output:
	// 9 minesweeper: cell is flagged: row 0, column 0
	// 10 <nil>
}

func ExampleGame_CycleMark() {
	g, _ := minesweeper.Beginner.New(1)
	for range 3 {
		_ = g.CycleMark(0, 0)
		fmt.Println(g.At(0, 0), g.MinesLeft())
	}
	// Output:
	// F 9
	// ? 10
	// . 10
}

func ExampleGame_SetMark() {
	g, _ := minesweeper.New(1, 4, 1, 1)
	_ = g.SetMark(0, 0, minesweeper.Flag)
	_ = g.SetMark(0, 2, minesweeper.Question)
	fmt.Println(g)
	// Output:
	// 4x1x1
	// F.?.
}

func ExampleGame_State() {
	g, _ := minesweeper.New(1, 2, 1, 1)
	fmt.Println(g.State(), g.State().Over())
	_ = g.Reveal(0, 0)
	fmt.Println(g.State(), g.State().Over())
	// Output:
	// ready false
	// won true
}

func ExampleGame_Neighbors() {
	g, _ := minesweeper.Beginner.New(1)
	_ = g.ToggleFlag(1, 1)
	for p, cell := range g.Neighbors(0, 0) {
		fmt.Println(p.Row, p.Col, cell)
	}
	// Output:
	// 0 1 .
	// 1 0 .
	// 1 1 F
}

// A UI draws every cell once, and from then on only what each move changed.
func ExampleGame_Changed() {
	layout, _ := minesweeper.NewLayout(1, 6, []minesweeper.Pos{{Row: 0, Col: 3}})
	g, _ := minesweeper.FromLayout(layout)
	screen := make([]string, g.Cols())
	for p, cell := range g.All() {
		screen[p.Col] = cell.String()
	}
	for _, col := range []int{0, 5} {
		_ = g.Reveal(0, col)
		redrawn := 0
		for p, cell := range g.Changed() {
			screen[p.Col] = cell.String()
			redrawn++
		}
		fmt.Println(screen, redrawn, "redrawn")
	}
	// Output:
	// [0 0 1 . . .] 3 redrawn
	// [0 0 1 F 1 0] 3 redrawn
}

func ExampleGame_Clone() {
	g, _ := minesweeper.Beginner.New(1)
	trial := g.Clone()
	_ = trial.Reveal(4, 4)
	fmt.Println(g.State(), trial.State())
	// Output: ready playing
}

// One Game serves for any number of boards.
func ExampleGame_Reset() {
	g, _ := minesweeper.Expert.New(0)
	openings := 0
	for seed := range int64(1000) {
		g.Reset(seed)
		_ = g.Reveal(0, 0)
		if g.At(0, 0) == minesweeper.Open0 {
			openings++
		}
	}
	fmt.Println(openings, "corners in 1000 open an area")
	// Output:
	// 512 corners in 1000 open an area
}

func ExampleGame_Layout() {
	g, _ := minesweeper.New(3, 8, 4, 1)
	_ = g.Reveal(0, 0)
	fmt.Println(g.Layout())
	// Output:
	// .*.....*
	// ........
	// ..*.*...
}
