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
	New     *order             `json:"new"`
	Undo    int                `json:"undo"`
	Restart bool               `json:"restart"` // undoes all but the first reveal
	Move    *minesweeper.Move  `json:"move"`
	Batch   []minesweeper.Move `json:"batch"` // made before their results were seen, so those that the rules refuse are skipped
	Odds    bool               `json:"odds"`
}

var errSlowDeal = errors.New("dealing that board took too long: try again, or take a smaller board, fewer mines or an easier difficulty")

// play answers a plain move at once. One that may set a solver to work waits for its turn in l.
func (l lane) play(ctx context.Context, in playRequest) (board, error) {
	g, err := in.start()
	if err != nil {
		return board{}, err
	}
	job := func(ctx context.Context, solver *minesweeper.Solver, in playRequest) (board, error) {
		return in.playOn(ctx, solver, g)
	}
	_, noGuess := g.NoGuess()
	if in.Odds || g.Luck() != minesweeper.PlainLuck || g.State() == minesweeper.Ready && noGuess {
		b, err := inLane(l, job)(ctx, in)
		if errors.Is(err, context.DeadlineExceeded) && noGuess && g.State() == minesweeper.Ready {
			err = fmt.Errorf("%w: %w", errSlowDeal, err)
		}
		return b, err
	}
	return job(ctx, new(minesweeper.Solver), in)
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
	for ok := true; ok && in.Undo > 0; in.Undo-- {
		_, ok = g.Undo()
	}
	if in.Restart {
		restart(g)
	}
	return in.withRule(g)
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
	if in.New != nil && len(moves) == 0 {
		if err := checkDealable(ctx, g); err != nil {
			return board{}, err
		}
	}
	var latest *fate
	for i, m := range moves {
		err := g.ApplyContext(ctx, m)
		if isBatched := i > 0 || in.Move == nil; err != nil && (!isBatched || !isRefusedMove(err)) {
			return board{}, err
		}
		if opens := m.Action == minesweeper.ActionReveal || m.Action == minesweeper.ActionChord; err == nil && opens && g.Fate() != minesweeper.PlainFate {
			latest = &fate{Move: m, Saved: g.Fate() == minesweeper.Saved}
		}
	}
	b, err := describe(g)
	b.Fate = latest
	if err == nil && in.Odds {
		err = b.addOdds(ctx, solver)
	}
	return b, err
}
