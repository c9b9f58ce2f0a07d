package minesweeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/guess"
	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/proof"
	"github.com/minesweeper/minesweeper/internal/work"
)

// Effort says how hard a [Solver] thinks when it has to guess. Certain moves and
// probabilities are the same at every effort.
type Effort uint8

// The efforts. Strong is the default.
const (
	Strong Effort = iota // wins the most games
	Fast                 // wins a little less often, in a fraction of the time
)

var effortNames = enum.New[Effort]("Effort", "strong", "fast")

// String returns "strong" or "fast".
func (e Effort) String() string { return effortNames.String(e) }

// Set reads what String writes, in any letter case, so that a *Effort is a [flag.Value].
// Other text is [ErrInvalidConfig].
func (e *Effort) Set(name string) error {
	return effortNames.Unmarshal(e, []byte(name), ErrInvalidConfig)
}

// Solver finds probabilities, moves and proofs, and deals boards. It reasons from what a
// player sees; only [Solver.Walkthrough] and [Solver.Deal] handle a game's mines. Marks may
// be wrong, so they change no odds, and a proof uses only the flags that are certain.
// Its limits are counted, not timed, so the same view and effort always give the same
// answer; a later release may choose better moves.
//
// The zero Solver is ready to use. It keeps its buffers from call to call, so
// reuse one, and give each goroutine its own. The buffers of a large or hard job
// are dropped at the next small one.
//
// Its methods return [ErrGameOver] for a finished game, [ErrContradiction] for a
// view that no layout fits, [ErrInvalidConfig] for a 0×0 board or an unknown
// Effort, and the context's error soon after that is done.
type Solver struct {
	Effort Effort

	engine *engine
	owner  *Solver // so that a copy of a Solver gets buffers of its own
}

// engine is the parts of the solver, which all work on the position that logic holds.
// That may tell where mines are, so each is a pointer: fmt follows only the first.
type engine struct {
	logic   *logic.Solver
	guesser *guess.Guesser
	prover  *proof.Prover
}

// isOversized reports whether an earlier job left far more memory than a board of so many cells needs.
func (e *engine) isOversized(cells int) bool {
	const slack = 8 << 20
	held := e.logic.Bytes() + int64(e.guesser.Bytes()) + int64(e.prover.Bytes())
	return held > slack+4*position.BytesPerCell*int64(cells)
}

// prepare gives s an engine for a board of so many cells.
func (s *Solver) prepare(cells int) {
	if s.owner != s || s.engine.isOversized(cells) {
		s.engine, s.owner = &engine{new(logic.Solver), new(guess.Guesser), new(proof.Prover)}, s
	}
}

// load starts a job on v.
func (s *Solver) load(ctx context.Context, v *View) error {
	if v.State().Over() {
		return errorOver(v.State())
	}
	if err := cmp.Or(checkSize(v.rows, v.cols, v.mines, ErrInvalidConfig), effortNames.Check(s.Effort, ErrInvalidConfig)); err != nil {
		return err
	}
	s.prepare(v.rows * v.cols)
	style := &guess.Strong
	if s.Effort == Fast {
		style = &guess.Fast
	}
	s.engine.guesser.Start(s.engine.logic, style)
	return logic.Load(ctx, s.engine.logic, v.rows, v.cols, v.mines, v.cells, Open0)
}

// public gives an error of the engine its sentinel.
func (s *Solver) public(err error, v *View) error {
	var broken position.Impossible
	switch {
	case errors.Is(err, work.ErrBudget):
		return fmt.Errorf("%w: too many ways to fit the numbers of this %d×%d board", ErrTooComplex, v.rows, v.cols)
	case !errors.As(err, &broken):
		return err
	}
	if at, ok := s.engine.logic.Blame(broken); ok {
		return fmt.Errorf("%w cannot be satisfied", errorAt(ErrContradiction, at.Row, at.Col))
	}
	return fmt.Errorf("%w: the numbers do not fit the total of mines, which is %d", ErrContradiction, v.mines)
}
