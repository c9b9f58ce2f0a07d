package minesweeper_test

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper"
)

// cellName names a cell as a spreadsheet does.
func cellName(p minesweeper.Pos) string { return fmt.Sprintf("%c%d", 'A'+p.Col, p.Row+1) }

// A hint with its reason.
func ExampleSolver_Deduce() {
	v, _ := minesweeper.ParseView(`5x3x2
		.....
		11211
		00000`)
	var solver minesweeper.Solver
	proof, err := solver.Deduce(context.Background(), v)
	if err != nil {
		log.Fatal(err) // ErrUncertain would mean that it is time to guess: see Hint
	}
	for _, step := range proof {
		fmt.Println(step.Text(cellName))
	}
	fmt.Println(proof.Difficulty(), proof[len(proof)-1].Safe)
	// Output:
	// The 1 at A2 needs one mine, in A1 or B1. The 1 at B2 touches those cells too. It needs only one mine, so C1 is safe.
	// medium [{0 2}]
}

// Why is this cell a mine? A UI would also colour each clue's At and Cells.
func ExampleSolver_Explain() {
	v, _ := minesweeper.ParseView(`5x3x4
		.....
		123..
		001..`)
	var solver minesweeper.Solver
	proof, _ := solver.Explain(context.Background(), v, 0, 2)
	for _, step := range proof {
		fmt.Println(step.Text(cellName))
	}

	_, err := solver.Explain(context.Background(), v, 0, 0)
	fmt.Println(errors.Is(err, minesweeper.ErrUncertain))
	// Output:
	// The 1 at A2 needs one mine, in A1 or B1. The 2 at B2 touches those cells too. It needs two mines. Those cells give it one, and it has only one cell besides, so C1 is a mine.
	// true
}

// Grading a board from a file. A layout has no first cell, so the grade is for one that you choose.
func ExampleSolver_Walkthrough() {
	const file = `
		.....
		.....
		.*.*.
		.....`
	layout, err := minesweeper.ParseLayout(file)
	if err != nil {
		log.Fatal(err)
	}
	var solver minesweeper.Solver
	for _, first := range []minesweeper.Pos{{Row: 0, Col: 0}, {Row: 3, Col: 0}} {
		g, _ := minesweeper.FromLayout(layout)
		_ = g.Reveal(first.Row, first.Col)
		proof, err := solver.Walkthrough(context.Background(), g)
		if errors.Is(err, minesweeper.ErrUncertain) {
			fmt.Println("from", cellName(first), "it takes a guess")
		} else {
			fmt.Println("from", cellName(first), "it is", proof.Difficulty())
		}
	}
	// Output:
	// from A1 it is medium
	// from A4 it takes a guess
}

// Show an empty board, and deal once the player has picked a cell.
func ExampleSolver_Deal() {
	g, _ := minesweeper.Expert.New(0)
	clicked := minesweeper.Pos{Row: 7, Col: 12}

	var solver minesweeper.Solver
	if err := solver.Deal(context.Background(), g, clicked, 42, minesweeper.Hard); err != nil {
		log.Fatal(err)
	}
	proof, _ := solver.Walkthrough(context.Background(), g)
	fmt.Println(g.State(), g.At(7, 12), proof.Difficulty())
	// Output: playing 0 hard
}

// A daily puzzle. Share the save and not the seed: a save keeps its board in every
// release, and keeps the first cell, without which the board may need a guess.
func Example_dailyPuzzle() {
	var solver minesweeper.Solver
	day := time.Date(2026, 3, 14, 0, 0, 0, 0, time.UTC).Unix()
	g, _ := minesweeper.Beginner.New(0)
	if err := solver.Deal(context.Background(), g, minesweeper.Pos{Row: 4, Col: 4}, day, minesweeper.Evil); err != nil {
		log.Fatal(err)
	}
	save, _ := g.MarshalBinary()
	code := base64.RawURLEncoding.EncodeToString(save)

	// At the player's end:
	var puzzle minesweeper.Game
	save, _ = base64.RawURLEncoding.DecodeString(code)
	if err := puzzle.UnmarshalBinary(save); err != nil {
		log.Fatal(err)
	}
	proof, _ := solver.Walkthrough(context.Background(), &puzzle)
	fmt.Println(len(code), "characters:", puzzle.Moves(), proof.Difficulty())
	// Output:
	// 71 characters: [{reveal 4 4}] evil
}

// A chat bot that takes a cell such as "C5", or "hint", and posts the board as emoji.
func Example_chatBot() {
	layout, _ := minesweeper.ParseLayout("*...\n..*.\n....\n....\n....")
	g, _ := minesweeper.FromLayout(layout)
	var solver minesweeper.Solver

	reply := func(message string) string {
		var post strings.Builder
		if message == "hint" {
			proof, err := solver.Deduce(context.Background(), g.View())
			if err != nil {
				return "I have no safe cell for you."
			}
			for _, step := range proof {
				fmt.Fprintln(&post, step.Text(cellName))
			}
			return post.String()
		}
		var letter rune
		var row int
		if _, err := fmt.Sscanf(strings.ToUpper(message), "%c%d", &letter, &row); err != nil || g.Reveal(row-1, int(letter-'A')) != nil {
			return "Name a covered cell, such as C5.\n"
		}
		for p, cell := range g.All() {
			switch _, open := cell.Number(); {
			case open:
				post.WriteString(cell.String() + "\uFE0F\u20E3") // a digit on a key
			case cell == minesweeper.Flagged:
				post.WriteString("🚩")
			case cell.Covered():
				post.WriteString("🟦")
			default:
				post.WriteString("💣")
			}
			if p.Col == g.Cols()-1 {
				post.WriteString("\n")
			}
		}
		return post.String()
	}
	for _, message := range []string{"C5", "z9", "hint"} {
		fmt.Print(reply(message))
	}
	// Output:
	// 🟦🟦🟦🟦
	// 1️⃣2️⃣🟦🟦
	// 0️⃣1️⃣1️⃣1️⃣
	// 0️⃣0️⃣0️⃣0️⃣
	// 0️⃣0️⃣0️⃣0️⃣
	// Name a covered cell, such as C5.
	// The 1 at B3 needs one mine. It has only one cell left, so C2 is a mine.
	// The 1 at C3 already touches one known mine, so D2 is safe.
}
