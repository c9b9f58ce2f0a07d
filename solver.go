package minesweeper

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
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
// Its limits are counted, not timed, so on one platform the same view and effort always
// give the same answer; a later release may choose better moves.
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

// load starts a job on v.
func (s *Solver) load(ctx context.Context, v *View) error {
	if v.State().Over() {
		return errorOver(v.State())
	}
	if err := cmp.Or(checkSize(v.rows, v.cols, v.mines), s.checkEffort()); err != nil {
		return err
	}
	if s.owner != s || s.engine.isOversized(v.rows*v.cols) {
		s.engine = &engine{logic: new(logic.Solver), guesser: new(guess.Guesser), prover: new(proof.Prover)}
		s.owner = s
	}
	style := &guess.Strong
	if s.Effort == Fast {
		style = &guess.Fast
	}
	s.engine.guesser.Start(s.engine.logic, style)
	return logic.Load(ctx, s.engine.logic, v.rows, v.cols, v.mines, v.cells, Open0)
}

func (s *Solver) checkEffort() error { return effortNames.Check(s.Effort, ErrInvalidConfig) }

// public gives an error of the engine its sentinel.
func (s *Solver) public(err error, v *View) error {
	var broken position.Impossible
	switch {
	case errors.Is(err, budget.ErrExceeded):
		return fmt.Errorf("%w: too many ways to fit the numbers of this %d×%d board", ErrTooComplex, v.rows, v.cols)
	case !errors.As(err, &broken):
		return err
	}
	if at, ok := s.engine.logic.Blame(broken); ok {
		return fmt.Errorf("%w cannot be satisfied", errorAt(ErrContradiction, at.Row, at.Col))
	}
	return fmt.Errorf("%w: the numbers do not fit the total of mines, which is %d", ErrContradiction, v.mines)
}

// Analysis is the chance of a mine in each cell of one view. It never changes.
type Analysis struct {
	rows, cols int
	cells      []Cell // the view's
	risks      logic.Risks
}

// Analyze returns exact probabilities, counting every layout that fits the
// numbers and the total of mines as equally likely.
//
// Positions from real games take microseconds, but counting is hard at worst. Past
// a budget of about two seconds and 200 MB, beyond what the board's size needs, it
// returns [ErrTooComplex].
func (s *Solver) Analyze(ctx context.Context, v View) (*Analysis, error) {
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	risks, err := s.engine.logic.Risks()
	if err != nil {
		return nil, s.public(err, &v)
	}
	return &Analysis{rows: v.rows, cols: v.cols, cells: v.cells, risks: risks}, nil
}

// Probability returns the chance that a cell holds a mine. It is exactly 0 or 1
// only where that is certain, 1 for a [KnownMine], and 0 for a cell that is open or off the board.
func (a *Analysis) Probability(row, col int) float64 {
	if !grid.Within(a.rows, a.cols, row, col) {
		return 0
	}
	return a.risks.At(row*a.cols + col)
}

// MustGuess reports whether a cell may be safe or a mine, and waiting would not help. That
// is so if no cell of the board is certainly safe.
//
// It is also so in a walled-in 50/50. Leave out the certain mines, and link the other covered cells
// that are neighbours or touch the same open cell. Play elsewhere can teach nothing about such an
// area but how many mines it holds. So a guess is needed if its area has no cell that is certainly
// safe, and holds the same number of mines in every layout. A board that logic clears never needs one.
func (a *Analysis) MustGuess(row, col int) bool {
	return grid.Within(a.rows, a.cols, row, col) && a.risks.MustGuess(row*a.cols+col)
}

// SafeCells returns every covered cell that cannot be a mine, row by row.
func (a *Analysis) SafeCells() []Pos { return a.cellsWith(0) }

// MineCells returns every covered cell that must be a mine, flagged or not, row by row.
func (a *Analysis) MineCells() []Pos { return a.cellsWith(1) }

func (a *Analysis) cellsWith(probability float64) (cells []Pos) {
	for n, cell := range a.cells {
		if cell.Covered() && a.risks.At(n) == probability {
			cells = append(cells, Pos{n / a.cols, n % a.cols})
		}
	}
	return cells
}

// MarshalJSON writes each cell's [Analysis.Probability], in a list for each row:
//
//	{"rows":1,"cols":3,"probabilities":[[0.5,0,0.5]]}
func (a Analysis) MarshalJSON() ([]byte, error) { // by value, so that one held by value has it too
	all, rows := make([]float64, a.rows*a.cols), make([][]float64, a.rows)
	for n := range all {
		all[n] = a.risks.At(n)
	}
	for row := range rows {
		rows[row] = all[row*a.cols:][:a.cols]
	}
	return json.Marshal(struct {
		Rows          int         `json:"rows"`
		Cols          int         `json:"cols"`
		Probabilities [][]float64 `json:"probabilities"`
	}{Rows: a.rows, Cols: a.cols, Probabilities: rows})
}

// UnmarshalJSON always returns [ErrFormat], because the JSON has only the probabilities.
// Read those into a struct of your own, or send the [View] and analyze that.
func (*Analysis) UnmarshalJSON([]byte) error {
	return fmt.Errorf("%w: an Analysis cannot be read back: read its probabilities into a struct of your own",
		ErrFormat)
}

// Sample draws n independent layouts, each as likely as any other that fits the numbers
// of v and its total of mines. With [FromView] they let a bot try things out. Within one
// release the same arguments give the same layouts. Each brings its own draws for the rules
// of [Luck], so games from equal samples do not all go the same way.
//
// A negative n, or more than 1,000,000 layouts or 1,000,000,000 cells in all, is
// [ErrInvalidConfig]. Its other errors are those of [Solver.Analyze].
func (s *Solver) Sample(ctx context.Context, v View, seed int64, n int) ([]Layout, error) {
	const (
		mostLayouts = 1_000_000
		mostCells   = 1_000_000_000 // of all the layouts together
	)
	if most := min(mostLayouts, mostCells/max(v.rows*v.cols, 1)); n < 0 || n > most {
		return nil, fmt.Errorf("%w: %d samples, but a %d×%d board allows 0 to %d",
			ErrInvalidConfig, n, v.rows, v.cols, most)
	}
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	seeds := rng(seed)
	sampler, err := s.engine.logic.Sampler(rand.New(rand.NewPCG(seeds.next(), seeds.next())))
	if err != nil {
		return nil, s.public(err, &v)
	}
	settled := grid.NewBitmap(v.rows * v.cols)
	sampler.Settled(settled.Flip)
	layouts := make([]Layout, n)
	for k := range layouts {
		mines := grid.Layout{Rows: v.rows, Cols: v.cols, Mines: v.mines, Bits: slices.Clone(settled)}
		if err := sampler.Draw(mines.Bits.Flip); err != nil {
			return nil, err
		}
		layouts[k] = Layout{mines: mines, draws: int64(seeds.next())}
	}
	return layouts, nil
}
