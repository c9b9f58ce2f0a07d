package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper"
)

// A practice board fits a phone, and is as crowded as expert.
const practiceSide, practiceMines = 9, 16

type practiceRequest struct {
	Difficulty minesweeper.Difficulty `json:"difficulty"`
}

// practice returns a position in which a safe cell takes a step of the given difficulty. The mines found so far are flagged.
func practice(ctx context.Context, solver *minesweeper.Solver, in practiceRequest) (board, error) {
	if in.Difficulty == minesweeper.AnyDifficulty {
		return board{}, fmt.Errorf("choose a difficulty from %v to %v", minesweeper.Easy, minesweeper.Evil)
	}
	for { // nearly every board has a stop, and the request's time limit ends the search
		g, err := minesweeper.New(practiceSide, practiceSide, practiceMines, rand.Int64(), minesweeper.WithNoGuess(in.Difficulty))
		if err != nil {
			return board{}, err
		}
		first := minesweeper.Move{Action: minesweeper.ActionReveal, Row: rand.IntN(practiceSide), Col: rand.IntN(practiceSide)}
		if err := g.ApplyContext(ctx, first); err != nil {
			return board{}, err
		}
		proof, err := solver.Walkthrough(ctx, g)
		if err != nil {
			return board{}, err
		}
		if stops := playToEachStop(g, proof); len(stops) > 0 {
			if g, err = minesweeper.FromView(stops[rand.IntN(len(stops))], g.Layout()); err != nil {
				return board{}, err
			}
			return describe(g)
		}
	}
}

// playToEachStop plays a walkthrough, and returns the views in which it first needs its
// hardest kind of step since it last opened a cell, and can do without the count of mines.
func playToEachStop(g *minesweeper.Game, proof minesweeper.Proof) (stops []minesweeper.View) {
	hardest, latest := proof.Difficulty(), 0
	for _, step := range proof {
		if step.Difficulty() == hardest && !step.Clues[len(step.Clues)-1].Total && latest != g.SafeLeft() {
			stops, latest = append(stops, g.View()), g.SafeLeft()
		}
		for _, p := range step.Mines {
			_ = g.SetMark(p.Row, p.Col, minesweeper.Flag) // a mine is covered
		}
		for _, p := range step.Safe {
			_ = g.Reveal(p.Row, p.Col) // a flood may have opened it
		}
	}
	return stops
}
