package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper"
)

// A practice board fits a phone, and is as crowded as expert.
const (
	practiceSide  = 9
	practiceMines = 16
)

type practiceRequest struct {
	Difficulty minesweeper.Difficulty `json:"difficulty"`
}

// practice returns a position in which a safe cell takes a step of the given difficulty. The mines found so far are
// flagged.
func practice(ctx context.Context, solver *minesweeper.Solver, in practiceRequest) (board, error) {
	if in.Difficulty == minesweeper.AnyDifficulty {
		return board{}, fmt.Errorf("choose a difficulty from %v to %v", minesweeper.Easy, minesweeper.Evil)
	}
	for { // nearly every board has a stop, and the request's time limit ends the search
		g, err := dealPractice(ctx, in.Difficulty)
		if err != nil {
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

func dealPractice(ctx context.Context, d minesweeper.Difficulty) (*minesweeper.Game, error) {
	g, err := minesweeper.New(practiceSide, practiceSide, practiceMines, rand.Int64(), minesweeper.WithNoGuess(d))
	if err != nil {
		return nil, err
	}
	return g, g.ApplyContext(ctx, revealAt(rand.IntN(practiceSide), rand.IntN(practiceSide)))
}

// playToEachStop plays a walkthrough, and returns the views in which it first needs its
// hardest kind of step since it last opened a cell, and can do without the count of mines.
func playToEachStop(g *minesweeper.Game, proof minesweeper.Proof) (stops []minesweeper.View) {
	hardest := proof.Difficulty()
	safeLeftAtStop := 0
	for _, step := range proof {
		usesTotal := step.Clues[len(step.Clues)-1].Total
		if step.Difficulty() == hardest && !usesTotal && g.SafeLeft() != safeLeftAtStop {
			stops = append(stops, g.View())
			safeLeftAtStop = g.SafeLeft()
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
