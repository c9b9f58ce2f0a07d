package main

import (
	"context"
	"runtime"

	"github.com/minesweeper/minesweeper"
)

// lane has a solver for each request that may work at once, which bounds their memory.
type lane chan *minesweeper.Solver

// answerer answers a request, and solverJob does so with a solver.
type (
	answerer[In, Out any]  func(context.Context, In) (Out, error)
	solverJob[In, Out any] func(context.Context, *minesweeper.Solver, In) (Out, error)
)

func newLane() lane {
	l := make(lane, max(runtime.GOMAXPROCS(0), 2))
	for range cap(l) {
		l <- new(minesweeper.Solver)
	}
	return l
}

// inLane returns an answerer that waits for one of l's solvers, and does the job with it.
func inLane[In, Out any](l lane, job solverJob[In, Out]) answerer[In, Out] {
	return func(ctx context.Context, in In) (out Out, err error) {
		select {
		case solver := <-l:
			defer func() { l <- solver }()
			return job(ctx, solver, in)
		case <-ctx.Done():
			return out, ctx.Err()
		}
	}
}
