package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper"
)

// playRequest takes a new game or a saved one, goes back, and then makes its moves.
type playRequest struct {
	game
	New     *order            `json:"new"`
	Undo    int               `json:"undo"`
	Restart bool              `json:"restart"` // undoes all but the first reveal
	Move    *minesweeper.Move `json:"move"`
	// Batch is moves that were made before their results were seen, so those that the rules refuse are skipped.
	Batch []minesweeper.Move `json:"batch"`
	Odds  bool               `json:"odds"`
}

var errSlowDeal = errors.New(
	"dealing that board took too long: try again, or take a smaller board, fewer mines or an easier difficulty")

// play answers a plain move at once. One that may set a solver to work waits for its turn in l.
func (l lane) play(ctx context.Context, in playRequest) (board, error) {
	g, err := in.start()
	if err != nil {
		return board{}, err
	}
	job := func(ctx context.Context, solver *minesweeper.Solver, in playRequest) (board, error) {
		return in.playOn(ctx, solver, g)
	}
	if !in.Odds && g.Luck() == minesweeper.PlainLuck && !awaitsDeal(g) {
		return job(ctx, new(minesweeper.Solver), in)
	}
	b, err := inLane(l, job)(ctx, in)
	if errors.Is(err, context.DeadlineExceeded) && awaitsDeal(g) {
		err = fmt.Errorf("%w: %w", errSlowDeal, err)
	}
	return b, err
}

func awaitsDeal(g *minesweeper.Game) bool {
	_, noGuess := g.NoGuess()
	return noGuess && g.State() == minesweeper.Ready
}

// start returns the game in which to make the moves.
func (in playRequest) start() (g *minesweeper.Game, err error) {
	if in.New != nil {
		g, err = in.New.newGame()
	} else {
		g, err = in.load()
	}
	if err != nil {
		return nil, err
	}
	for range min(in.Undo, maxMoves) {
		g.Undo()
	}
	if in.Restart {
		restart(g)
	}
	if in.Dealt != nil && g.State() == minesweeper.Ready {
		return in.withBoard(g)
	}
	return in.withRule(g)
}

// restart undoes every move after the first reveal, and that too if it hit a mine. A clone goes one move ahead, to see
// where the first reveal is.
func restart(g *minesweeper.Game) {
	ahead := g.Clone()
	for {
		if _, ok := ahead.Undo(); !ok {
			return
		}
		isFirstReveal := ahead.State() == minesweeper.Ready
		if isFirstReveal && g.Lives() == g.StartingLives() {
			return
		}
		g.Undo()
	}
}

func (in playRequest) playOn(ctx context.Context, solver *minesweeper.Solver, g *minesweeper.Game) (board, error) {
	if in.New != nil && in.Move == nil && len(in.Batch) == 0 {
		if err := checkDealable(ctx, g); err != nil {
			return board{}, err
		}
	}
	latest, err := in.makeMoves(ctx, g)
	if err != nil {
		return board{}, err
	}
	b, err := describe(g)
	b.Fate = latest
	if err == nil && in.Odds {
		err = b.addOdds(ctx, solver)
	}
	return b, err
}

// makeMoves makes the request's move and then its batch. It returns the last of them that luck decided.
func (in playRequest) makeMoves(ctx context.Context, g *minesweeper.Game) (latest *fate, err error) {
	moves := in.Batch
	if in.Move != nil {
		moves = append([]minesweeper.Move{*in.Move}, moves...)
	}
	if len(g.Moves())+len(moves) > maxMoves {
		return nil, errTooManyMoves
	}
	for i, m := range moves {
		isBatched := i > 0 || in.Move == nil
		opens := m.Action == minesweeper.ActionReveal || m.Action == minesweeper.ActionChord
		switch err := g.ApplyContext(ctx, m); {
		case isBatched && isRefusedMove(err):
		case err != nil:
			return nil, err
		case opens && g.Fate() != minesweeper.PlainFate:
			latest = &fate{Move: m, Saved: g.Fate() == minesweeper.Saved}
		}
	}
	return latest, nil
}
