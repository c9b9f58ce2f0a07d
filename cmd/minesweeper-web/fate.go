package main

import (
	"context"

	"github.com/minesweeper/minesweeper"
)

// fate is what a rule of luck did to a guess.
type fate struct {
	Move  minesweeper.Move `json:"move"`
	Saved bool             `json:"saved"` // or else punished
}

// applyWithFate makes a move, and returns its fate if it met one.
func (h game) applyWithFate(ctx context.Context, solver *minesweeper.Solver, g *minesweeper.Game, m minesweeper.Move) (*fate, error) {
	if g.Luck() == minesweeper.PlainLuck || g.State() != minesweeper.Playing {
		return nil, h.apply(ctx, solver, g, m)
	}
	view, layout := g.View(), g.Layout()
	if err := h.apply(ctx, solver, g, m); err != nil {
		return nil, err
	}
	if g.State() != minesweeper.Lost && !layout.Equal(g.Layout()) {
		return &fate{m, true}, nil
	}
	if g.State() == minesweeper.Lost && g.Luck() == minesweeper.Strict && wasGuess(ctx, solver, view, m) {
		return &fate{m, false}, nil
	}
	return nil, nil
}

// wasGuess reports whether a move that lost opened no certain mine, in a position that can be counted.
func wasGuess(ctx context.Context, solver *minesweeper.Solver, before minesweeper.View, m minesweeper.Move) bool {
	odds, err := solver.Analyze(ctx, before)
	if err != nil {
		return false
	}
	for _, p := range opens(before, m) {
		if odds.Probability(p.Row, p.Col) == 1 {
			return false
		}
	}
	return true
}

// opens returns the cells that a reveal or a chord opens, before any flood.
func opens(v minesweeper.View, m minesweeper.Move) (cells []minesweeper.Pos) {
	if m.Action != minesweeper.ActionChord {
		return []minesweeper.Pos{placeOf(m)}
	}
	for p, c := range v.Neighbors(m.Row, m.Col) {
		if c.Covered() && c != minesweeper.Flagged {
			cells = append(cells, p)
		}
	}
	return cells
}
