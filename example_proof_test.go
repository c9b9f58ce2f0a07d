package minesweeper_test

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"log"
	"slices"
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
	// This is the 1-1 pattern. The 1 at A2 needs one mine, in A1 or B1. The 1 at B2 touches those cells too, and needs only one. So C1 is safe.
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
	// This is the 1-2 pattern. The 1 at A2 needs only one mine, so at most one of A1 and B1 is a mine. The 2 at B2 needs two, with only one cell besides, so C1 is a mine.
	// true
}

// Drawing a line's two sides. The numbers of More are in brackets, and those of Less in parentheses.
func ExampleStep_Lines() {
	v, _ := minesweeper.ParseView(`4x4x4
		....
		.31.
		.1..
		....`)
	proof, _ := new(minesweeper.Solver).Explain(context.Background(), v, 0, 0)
	step := proof[0]
	lines, err := step.Lines(cellName)
	if err != nil {
		log.Fatal(err)
	}
	line := lines[0]
	formats := map[minesweeper.Pos]string{}
	for format, side := range map[string][]int{"[%v]": line.More, "(%v)": line.Less} {
		for _, i := range side {
			if clue := step.Clues[i]; !clue.Total {
				formats[clue.At] = format
			}
		}
	}
	for p, cell := range v.All() {
		if p.Col == 0 {
			fmt.Print("|")
		}
		switch {
		case slices.Contains(line.Safe, p):
			fmt.Print(" s ")
		case slices.Contains(line.Mines, p):
			fmt.Print(" * ")
		default:
			fmt.Printf(cmp.Or(formats[p], " %v "), cell)
		}
		if p.Col == v.Cols()-1 {
			fmt.Println("|")
		}
	}
	fmt.Println(line.Kind, "-", line.Text)
	// Output:
	// | *  .  .  s |
	// | . [3](1) s |
	// | . (1) s  s |
	// | s  s  s  . |
	// deduction - This is the 1-3-1 corner. The 1 at C2 and the 1 at B3 need only two mines, so at most two of B1, C1, A2, A3 and C3 are mines. The 3 at B2 needs three, with only one cell besides, so A1 is a mine. Its other mines satisfy the first two numbers, so D1, D2, D3, A4, B4 and C4 are safe. A mine in C3 would count twice and give them too many, so that cell is safe.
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
	// The 1 at B3 needs one mine and has only one cell left, so C2 is a mine.
	// The 1 at C3 already has its mine, so D2 is safe.
}
