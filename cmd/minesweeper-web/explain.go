package main

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper"
)

// explainRequest asks why a cell is what it is or, with no cell, for a hint.
type explainRequest struct {
	game
	Cell *minesweeper.Pos `json:"cell"`
}

type verdict string

const (
	firstReveal verdict = "first"     // every cell is safe
	safe        verdict = "safe"      // by the steps, if there are any
	mine        verdict = "mine"      // likewise
	uncertain   verdict = "uncertain" // the cell asked about may be either
	bestGuess   verdict = "guess"     // no cell is known to be safe
)

// lesson is what there is to say about one cell.
type lesson struct {
	Verdict    verdict                `json:"verdict"`
	Cell       minesweeper.Pos        `json:"cell"`
	Risk       float64                `json:"risk"`
	Exact      bool                   `json:"exact"`
	Difficulty minesweeper.Difficulty `json:"difficulty"`
	Steps      []step                 `json:"steps"`
}

type step struct {
	minesweeper.Step
	Text string `json:"text"`
}

func explain(ctx context.Context, solver *minesweeper.Solver, in explainRequest) (lesson, error) {
	g, err := in.load()
	switch {
	case err != nil:
		return lesson{}, err
	case in.startsSafely(g):
		return lesson{Verdict: firstReveal, Exact: true, Steps: []step{}}, nil
	case in.Cell != nil:
		return why(ctx, solver, g.View(), *in.Cell)
	}
	return hint(ctx, solver, g.View())
}

func hint(ctx context.Context, solver *minesweeper.Solver, v minesweeper.View) (lesson, error) {
	if proof, err := solver.Deduce(ctx, v); err == nil {
		return proven(proof, proof[len(proof)-1].Safe[0]), nil
	}
	h, err := solver.Hint(ctx, v) // which meets any fault that matters again
	l := lesson{Verdict: bestGuess, Cell: minesweeper.Pos{Row: h.Move.Row, Col: h.Move.Col}, Risk: h.Risk, Exact: h.Exact, Steps: []step{}}
	if h.Move.Action == minesweeper.ActionFlag {
		l.Verdict, l.Risk = mine, 1
	} else if h.Risk == 0 {
		l.Verdict = safe
	}
	return l, err
}

func why(ctx context.Context, solver *minesweeper.Solver, v minesweeper.View, cell minesweeper.Pos) (lesson, error) {
	proof, err := solver.Explain(ctx, v, cell.Row, cell.Col)
	if err == nil {
		return proven(proof, cell), nil
	} else if !errors.Is(err, minesweeper.ErrUncertain) {
		return lesson{}, err
	}
	odds, err := solver.Analyze(ctx, v)
	if err != nil {
		return lesson{}, err
	}
	return lesson{Verdict: uncertain, Cell: cell, Risk: odds.Probability(cell.Row, cell.Col), Exact: true, Steps: []step{}}, nil
}

func proven(proof minesweeper.Proof, cell minesweeper.Pos) lesson {
	l := lesson{Verdict: safe, Cell: cell, Exact: true, Difficulty: proof.Difficulty()}
	if slices.Contains(proof[len(proof)-1].Mines, cell) {
		l.Verdict, l.Risk = mine, 1
	}
	for _, s := range proof {
		l.Steps = append(l.Steps, step{s, s.Text(cellName)})
	}
	return l
}

// cellName names a cell as a spreadsheet does, and as page/names.js labels the board.
func cellName(p minesweeper.Pos) string {
	name := string(rune('A'+p.Col%26)) + strconv.Itoa(p.Row+1)
	if p.Col >= 26 {
		name = string(rune('A'+p.Col/26-1)) + name
	}
	return name
}
