package main

import (
	"context"

	"github.com/minesweeper/minesweeper"
)

// playRequest takes a new game or a saved one, goes back, and then makes its moves.
type playRequest struct {
	game
	New     *order             `json:"new"`
	Undo    int                `json:"undo"`
	Restart bool               `json:"restart"` // undoes all but the first reveal
	Move    *minesweeper.Move  `json:"move"`
	Batch   []minesweeper.Move `json:"batch"` // made before their results were seen, so those that the rules refuse are skipped
	Odds    bool               `json:"odds"`
}

// play answers a plain move at once. One that may set a solver to work waits for its turn in l.
func (l lane) play(ctx context.Context, in playRequest) (board, error) {
	g, err := in.start()
	if err != nil {
		return board{}, err
	}
	for ok := true; ok && in.Undo > 0; in.Undo-- {
		_, ok = g.Undo()
	}
	if in.Restart {
		restart(g)
	}
	job := func(ctx context.Context, solver *minesweeper.Solver, in playRequest) (board, error) {
		return in.playOn(ctx, solver, g)
	}
	_, noGuess := g.NoGuess()
	if in.Odds || g.Luck() != minesweeper.PlainLuck || g.State() == minesweeper.Ready && (noGuess || in.Deal != nil) {
		return inLane(l, job)(ctx, in)
	}
	return job(ctx, new(minesweeper.Solver), in)
}

func (in playRequest) start() (*minesweeper.Game, error) {
	if in.New != nil {
		return in.New.newGame(in.Deal)
	}
	return in.load()
}

func restart(g *minesweeper.Game) {
	for ahead := g.Clone(); ; g.Undo() {
		if _, ok := ahead.Undo(); !ok || ahead.State() == minesweeper.Ready {
			return
		}
	}
}

func (in playRequest) playOn(ctx context.Context, solver *minesweeper.Solver, g *minesweeper.Game) (board, error) {
	moves := in.Batch
	if in.Move != nil {
		moves = append([]minesweeper.Move{*in.Move}, moves...)
	}
	if len(g.Moves())+len(moves) > maxMoves {
		return board{}, errTooManyMoves
	}
	if in.New != nil && in.Deal != nil && len(moves) == 0 && levelOf(g) == "" {
		if err := in.checkDealable(ctx, solver, g); err != nil {
			return board{}, err
		}
	}
	var latest *fate
	for i, m := range moves {
		met, err := in.applyWithFate(ctx, solver, g, m)
		if isBatched := i > 0 || in.Move == nil; err != nil && (!isBatched || !isRefusedMove(err)) {
			return board{}, err
		}
		if met != nil {
			latest = met
		}
	}
	b, err := describe(g, in.game)
	b.Fate = latest
	if err == nil && in.Odds {
		err = b.addOdds(ctx, solver)
	}
	return b, err
}
