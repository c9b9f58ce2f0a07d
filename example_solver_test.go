package minesweeper_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper"
)

// One move of a bot.
func ExampleSolver_Hint() {
	g, _ := minesweeper.Beginner.New(7)
	_ = g.Reveal(8, 0)

	var solver minesweeper.Solver
	hint, err := solver.Hint(context.Background(), g.View())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v with a risk of %.0f%%\n", hint.Move.Action, 100*hint.Risk)
	fmt.Println(g.Apply(hint.Move), g.State())
	// Output:
	// reveal with a risk of 0%
	// <nil> playing
}

// The risk of every cell.
func ExampleSolver_Analyze() {
	v, _ := minesweeper.ParseView(`5x3x4
		1....
		.2...
		.....`)
	var solver minesweeper.Solver
	analysis, err := solver.Analyze(context.Background(), v)
	if err != nil {
		log.Fatal(err)
	}
	for p, cell := range v.All() {
		if cell.Covered() {
			fmt.Printf("|%3.0f%%", 100*analysis.Probability(p.Row, p.Col))
		} else {
			fmt.Printf("|%4v", cell)
		}
		if p.Col == v.Cols()-1 {
			fmt.Println("|")
		}
	}
	// Output:
	// |   1| 50%| 20%| 33%| 33%|
	// | 50%|   2| 20%| 33%| 33%|
	// | 20%| 20%| 20%| 33%| 33%|
}

// A position as another program wrote it, with a flag that is wrong.
func ExampleAnalysis_SafeCells() {
	v, err := minesweeper.ParseView("5x2x2\r\nHHFHH\r\n11211\r\n\r\nExported at move 4")
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := new(minesweeper.Solver).Analyze(context.Background(), v)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("safe: ", analysis.SafeCells())
	fmt.Println("mines:", analysis.MineCells())
	// Output:
	// safe:  [{0 0} {0 2} {0 4}]
	// mines: [{0 1} {0 3}]
}

func ExampleSolver_Play() {
	solver := minesweeper.Solver{Effort: minesweeper.Fast}
	g, _ := minesweeper.Beginner.New(0)
	won := 0
	for seed := range int64(200) {
		g.Reset(seed)
		if err := solver.Play(context.Background(), g); err != nil {
			log.Fatal(err)
		}
		if g.State() == minesweeper.Won {
			won++
		}
	}
	fmt.Println("won more than 4 in 5:", won > 160)
	// Output: won more than 4 in 5: true
}

// A layout needs no guess only from the first cell that it was made for.
func ExampleNoGuessLayout() {
	ctx := context.Background()
	clicked := minesweeper.Pos{Row: 7, Col: 12}

	rows, cols, mines := minesweeper.Expert.Size()
	layout, err := minesweeper.NoGuessLayout(ctx, rows, cols, mines, 42, clicked)
	if err != nil {
		log.Fatal(err)
	}
	g, _ := minesweeper.FromLayout(layout)
	_ = g.Reveal(clicked.Row, clicked.Col)

	// From here there is always a safe move.
	var solver minesweeper.Solver
	risk := 0.0
	for !g.State().Over() {
		hint, _ := solver.Hint(ctx, g.View())
		risk += hint.Risk
		_ = g.Apply(hint.Move)
	}
	fmt.Println(g.State(), "with a total risk of", risk)
	// Output: won with a total risk of 0
}

func ExampleSolver_Rate() {
	v, _ := minesweeper.ParseView("5x4x5\n2....\n.....\n12221\n00000") // no cell is safe

	var solver minesweeper.Solver
	ratings, err := solver.Rate(context.Background(), v)
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range ratings[:3] {
		fmt.Printf("%s: risk %.0f%%, wins %d of %d\n", r.Pos.Name(), 100*r.Risk, r.Wins, r.Layouts)
	}
	printSentences(ratings.Text(minesweeper.Pos.Name))
	// Output:
	// B2: risk 50%, wins 3 of 6
	// E2: risk 50%, wins 3 of 6
	// C1: risk 33%, wins 2 of 6
	// The chance of a mine is 50% at B2 and 33% at C1.
	// Of 6 possible layouts, the best play clears 3 from B2 and 2 from C1, without hitting a mine.
}

// The whole proof of the easiest safe cell.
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
		fmt.Println(step.Text(minesweeper.Pos.Name))
	}
	fmt.Println(proof.Difficulty(), proof[len(proof)-1].Safe)
	// Output:
	// This is the 1-1 pattern.
	// The 1 at A2 needs one mine, in A1 or B1. That mine also touches the 1 at B2.
	// That 1 then has its mine, so C1 is safe.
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
		fmt.Println(step.Text(minesweeper.Pos.Name))
	}

	_, err := solver.Explain(context.Background(), v, 0, 0)
	fmt.Println(errors.Is(err, minesweeper.ErrUncertain))
	// Output:
	// This is the 1-2 pattern.
	// The 1 at A2 shares A1 and B1 with the 2 at B2. The 1 at A2 needs only one mine, so at most one of those shared cells is a mine.
	// The 2 at B2 needs two mines, and its only other place is C1. So C1 is a mine.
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
	lines, err := step.Lines(minesweeper.Pos.Name)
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
	fmt.Println(line.Text)
	// Output:
	// | *  .  .  s |
	// | . [3](1) s |
	// | . (1) s  s |
	// | s  s  s  . |
	// This is the 1-3-1 corner.
	// The 1 at C2 shares B1, C1 and C3 with the 3 at B2. The 1 at C2 needs only one mine, so at most one of those shared cells is a mine.
	// The 1 at B3 shares A2, A3 and C3 with the 3 at B2. The 1 at B3 needs only one mine, so at most one of those shared cells is a mine.
	// The 3 at B2 needs three mines, and its only other place is A1. So A1 is a mine.
	// The 3 at B2 still needs two mines, in the shared cells. That is enough for the 1 at C2 and the 1 at B3, so D1, D2, D3, A4, B4 and C4 are safe.
	// A mine in C3 would count for more than one of them, and leave too little room for the other mines. So C3 is safe.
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
			fmt.Println("from", first.Name(), "it takes a guess")
		} else {
			fmt.Println("from", first.Name(), "it is", proof.Difficulty())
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

// A chat bot that takes a cell such as "C5", or "hint", and posts the board as emoji.
func Example_chatBot() {
	layout, _ := minesweeper.ParseLayout("*...\n..*.\n....\n....\n....")
	g, _ := minesweeper.FromLayout(layout)
	var solver minesweeper.Solver

	reply := func(message string) string {
		if message == "hint" {
			advice, err := solver.Advise(context.Background(), g.View())
			if err != nil {
				return "The game is over."
			}
			return advice.Text(minesweeper.Pos.Name)
		}
		p, err := minesweeper.ParsePos(message)
		if err != nil || g.Reveal(p.Row, p.Col) != nil {
			return "Name a covered cell, such as C5."
		}
		return emoji(g)
	}
	for _, message := range []string{"C5", "z9", "hint"} {
		fmt.Println(reply(message))
	}
	// Output:
	// 🟦🟦🟦🟦
	// 1️⃣2️⃣🟦🟦
	// 0️⃣1️⃣1️⃣1️⃣
	// 0️⃣0️⃣0️⃣0️⃣
	// 0️⃣0️⃣0️⃣0️⃣
	// Name a covered cell, such as C5.
	// Open D2: it is safe. The 1 at B3 shows that C2 is a mine. The 1 at C3 already has its mine at C2, so D2 is safe.
}

// emoji draws a board for a chat.
func emoji(g *minesweeper.Game) string {
	rows := make([]string, g.Rows())
	for p, cell := range g.All() {
		switch _, open := cell.Number(); {
		case open:
			rows[p.Row] += cell.String() + "\uFE0F\u20E3" // a digit on a key
		case cell == minesweeper.Flagged:
			rows[p.Row] += "🚩"
		case cell.Covered():
			rows[p.Row] += "🟦"
		default:
			rows[p.Row] += "💣"
		}
	}
	return strings.Join(rows, "\n")
}

// The rule is part of the game, so it still applies after a save and after an undo.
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
		fmt.Println("from", first.Name(), "it is", proof.Difficulty())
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

// With lives, the game goes on after a mine. The solver then uses that mine as a fact.
func ExampleWithLives() {
	layout, _ := minesweeper.ParseLayout("..*.\n...*")
	g, _ := minesweeper.FromLayout(layout, minesweeper.WithLives(3))
	_ = g.Reveal(0, 2)
	fmt.Println(g.State(), g.Lives(), "of", g.StartingLives())
	_ = g.Reveal(0, 0)
	fmt.Println(g)

	var solver minesweeper.Solver
	odds, _ := solver.Analyze(context.Background(), g.View())
	fmt.Println(odds.SafeCells())
	// Output:
	// playing 2 of 3
	// 4x2x2
	// 01@.
	// 01..
	// [{1 2}]
}

// A game tells what luck did, so a UI need not compare layouts.
func ExampleGame_Fate() {
	layout, _ := minesweeper.ParseLayout("..*..\n....*\n.....")
	for _, luck := range []minesweeper.Luck{minesweeper.Strict, minesweeper.Lucky} {
		g, _ := minesweeper.FromLayout(layout, minesweeper.WithLuck(luck))
		_ = g.Reveal(0, 0)
		for row := 1; row <= 2; row++ { // each is a guess, while other cells are safe
			_ = g.Reveal(row, 4)
			fmt.Println(luck, "luck, row", row, "-", g.State(), g.Fate())
			g.Undo()
		}
	}
	// Output:
	// strict luck, row 1 - lost plain
	// strict luck, row 2 - lost punished
	// lucky luck, row 1 - playing saved
	// lucky luck, row 2 - playing plain
}

// A client that gets only views can tell that its first reveal is safe.
func ExampleView_Start() {
	g, _ := minesweeper.Beginner.New(1, minesweeper.WithStart(minesweeper.OpeningStart))
	hint, _ := new(minesweeper.Solver).Hint(context.Background(), g.View())
	fmt.Println(g.View().Start(), hint.Move, hint.Risk)
	_ = g.Apply(hint.Move)
	fmt.Println(g.View().Start())
	// Output:
	// opening {reveal 2 2} 0
	// unprotected
}

// No move on the right can decide the 50/50 on the left, so the player may as well guess now.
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
		fmt.Printf("move %d: %v, risk %.0f%%, needed: %v\n", guess.Index, guess.Move, 100*guess.Risk, guess.Needed)
	}
	// Output:
	// lost with 2 of 4 solved
	// move 1: {reveal 2 4}, risk 50%, needed: false
	// move 2: {reveal 1 4}, risk 100%, needed: false
}

// A Hint button, and the answer to "what about this cell?".
func ExampleSolver_Advise() {
	v, _ := minesweeper.ParseView("5x3x2\n01...\n0112.\n0001.")

	var solver minesweeper.Solver
	advice, err := solver.Advise(context.Background(), v)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Verdict, advice.Move) // Game.Apply takes this move
	printSentences(advice.Text(minesweeper.Pos.Name))
	// Output:
	// safe {reveal 0 3}
	// Open D1: it is safe.
	// The 1 at B1 shows that C1 is a mine.
	// The 1 at C2 already has its mine at C1, so D1 is safe.
}

// printSentences prints each sentence of a text on a line of its own.
func printSentences(text string) { fmt.Println(strings.ReplaceAll(text, ". ", ".\n")) }

// No cell is safe here. The player asks about C1, which has the lowest risk.
func ExampleSolver_AdviseOn() {
	v, _ := minesweeper.ParseView("5x4x5\n2....\n.....\n12221\n00000")

	advice, err := new(minesweeper.Solver).AdviseOn(context.Background(), v, 0, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Verdict)
	printSentences(advice.Text(minesweeper.Pos.Name))
	// Output:
	// worse
	// Do not guess C1: B2 is a better guess.
	// The chance of a mine is 50% at B2 and 33% at C1.
	// But with the best play, B2 is more likely to clear the board without hitting a mine: 50% against 33%.
}

// A hard hint, one line at a time. A UI would also mark the clues and the cells of each line.
func ExampleAdvice_Lines() {
	v, _ := minesweeper.ParseView(`7x7x6
		.......
		.111...
		.101...
		.101...
		.111...
		.......
		.......`)
	advice, err := new(minesweeper.Solver).Advise(context.Background(), v)
	if err != nil {
		log.Fatal(err)
	}
	for _, lines := range advice.Lines(minesweeper.Pos.Name) {
		for _, line := range lines {
			fmt.Printf("%-13v %s\n", line.Kind, line.Text)
		}
	}
	// Output:
	// supposition   Imagine a mine at C6.
	// deduction     The 1 at D5 would have its mine at C6, so E4 and E5 would be empty.
	// deduction     The 1 at D4 would have only E3 left for its mine, so E3 would be a mine.
	// deduction     The 1 at D2 would have its mine at E3, so C1 and D1 would be empty.
	// deduction     The 1 at C2 would have only B1 left for its mine, so B1 would be a mine.
	// deduction     The 1 at B2 would have its mine at B1, so A2 and A3 would be empty.
	// deduction     The 1 at B3 would have only A4 left for its mine, so A4 would be a mine.
	// contradiction The 1 at B5 would touch two mines, A4 and C6. That is impossible, so C6 is safe.
}

// Advice in another language comes from the fields, and not from the English text. This example covers the lines of
// one number. See [minesweeper.Line] for the others.
func ExampleAdvice_Lines_spanish() {
	v, _ := minesweeper.ParseView("5x3x2\n01...\n0112.\n0001.")
	advice, err := new(minesweeper.Solver).Advise(context.Background(), v)
	if err != nil {
		log.Fatal(err)
	}
	if advice.Verdict == minesweeper.CertainlySafe {
		fmt.Printf("Abre %s.\n", advice.Pos.Name())
	}
	for step, lines := range advice.Lines(nil) {
		for _, line := range lines {
			clue := advice.Proof[step].Clues[slices.Concat(line.More, line.Less)[0]]
			for _, p := range line.Mines {
				fmt.Printf("Por el %d de %s, hay una mina en %s.\n", clue.Shows, clue.At.Name(), p.Name())
			}
			for _, p := range line.Safe {
				fmt.Printf("Por el %d de %s, no hay mina en %s.\n", clue.Shows, clue.At.Name(), p.Name())
			}
		}
	}
	// Output:
	// Abre D1.
	// Por el 1 de B1, hay una mina en C1.
	// Por el 1 de C2, no hay mina en D1.
}

// A view has the luck of its game, so advice can say what will happen.
func ExampleView_Luck() {
	layout, _ := minesweeper.ParseLayout("..*\n...")
	g, _ := minesweeper.FromLayout(layout, minesweeper.WithLuck(minesweeper.Merciful))
	_ = g.Reveal(0, 0)

	advice, _ := new(minesweeper.Solver).Advise(context.Background(), g.View())
	fmt.Println(g.View().Luck(), advice.Risk, advice.ByLuck)
	printSentences(advice.Text(minesweeper.Pos.Name))
	// Output:
	// merciful 0.5 true
	// Guess C1, because no cell is certainly safe.
	// Under the Merciful rule, this guess will not hit a mine.
}
