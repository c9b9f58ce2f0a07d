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

// Effort says how long a [Solver] thinks when it has to guess. It does not affect risks or safe moves.
type Effort uint8

// The efforts. Strong is the default.
const (
	Strong Effort = iota // wins the most games
	Fast                 // wins a little less often, in a fraction of the time
)

var effortNames = enum.New[Effort]("Effort", "strong", "fast")

// String returns "strong" or "fast".
func (e Effort) String() string { return effortNames.String(e) }

// MarshalText returns the effort's name, or [ErrFormat] for an unknown value.
func (e Effort) MarshalText() ([]byte, error) { return effortNames.Marshal(e, ErrFormat) }

// UnmarshalText reads the effort's name, in any letter case, or its number. Other text is [ErrFormat].
func (e *Effort) UnmarshalText(text []byte) error {
	return effortNames.UnmarshalStored(e, text, ErrFormat)
}

// UnmarshalJSON reads what UnmarshalText does, and also a number without quotes. For null, e is unchanged.
func (e *Effort) UnmarshalJSON(data []byte) error {
	return effortNames.UnmarshalStoredJSON(e, data, ErrFormat)
}

// Set lets you use an *Effort as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (e *Effort) Set(name string) error {
	return effortNames.Unmarshal(e, []byte(name), ErrInvalidConfig)
}

// Solver gives hints, risks and proofs, plays games, and deals boards. The package overview says which method to
// use for what.
//
// The zero Solver is ready to use. Reuse it, because it keeps its memory from call to call. After a large job, the
// next small one frees that memory. Give each goroutine its own Solver.
//
// It works from what the player sees. Only [Solver.Walkthrough] and [Solver.Deal] use the mines of a game. Flags
// may be wrong, so it does not trust them. It limits its work by counting, not by a clock. So on one platform, the
// same view and [Effort] always give the same answer. A later release may choose better moves.
//
// Its methods share these errors:
//
//   - [ErrGameOver] for a finished game
//   - [ErrContradiction] for a view that no layout fits
//   - [ErrInvalidConfig] for a 0×0 board or an unknown Effort
//   - the context's error, soon after the context ends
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
	const slack = 8 << 20 // bytes, so that a Solver that meets boards of several sizes keeps its buffers
	held := e.logic.Bytes() + int64(e.guesser.Bytes()) + int64(e.prover.Bytes())
	return held > slack+4*position.BytesPerCell*int64(cells)
}

// load starts a job on v.
func (s *Solver) load(ctx context.Context, v *View) error {
	if err := s.prepare(v); err != nil {
		return err
	}
	return s.restart(ctx, v)
}

// prepare checks that there is a job to do on v, and gives s an engine for it.
func (s *Solver) prepare(v *View) error {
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
	return nil
}

// restart sets a prepared engine to v.
func (s *Solver) restart(ctx context.Context, v *View) error {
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

// Analysis holds the risk of each cell of one view. Get one from [Solver.Analyze]. It never changes.
type Analysis struct {
	rows, cols  int
	cells       []Cell // the view's
	risks       logic.Risks
	isProtected bool // the next reveal is a first one that cannot lose
}

// Analyze computes the exact chance of a mine in every cell. It counts all the layouts that fit the view, and
// treats them as equally likely. The view's total of mines is part of that, so it must be right.
//
// Before the first reveal, it says where the mines lie until that reveal moves any. So it finds no safe cell, even
// if the reveal is protected. For the risk of that move, ask [View.Start] or [Solver.Hint].
//
// A view from a real game takes microseconds. A view that was built to be hard may take far longer. Analyze then
// gives up after about two seconds or 200 MB, and returns [ErrTooComplex].
func (s *Solver) Analyze(ctx context.Context, v View) (*Analysis, error) {
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	risks, err := s.engine.logic.Risks()
	if err != nil {
		return nil, s.public(err, &v)
	}
	return &Analysis{rows: v.rows, cols: v.cols, cells: v.cells, risks: risks, isProtected: v.isProtected()}, nil
}

// Probability returns the risk of a cell, from 0 to 1. It is exactly 0 or 1 only if that is certain. It is 1 for a
// [KnownMine], and 0 for a cell that is open or off the board.
//
// It is the chance that a mine lies in the cell now, and a rule may still move that mine. On a new beginner board it
// is 12% everywhere, but a protected first reveal never hits. For the chance of losing, first ask [View.Start] and
// [View.Luck], or use [Solver.AdviseOn].
func (a *Analysis) Probability(row, col int) float64 {
	if !grid.Within(a.rows, a.cols, row, col) {
		return 0
	}
	return a.risks.At(row*a.cols + col)
}

// MustGuess reports whether a guess at a cell is needed, so that the player may as well make it now. This board has
// two mines:
//
//	.101..
//	.101..
//
// One mine is on the left, and nothing can ever tell in which cell. MustGuess is true for both. The other mine is
// next to the 1s on the right. There MustGuess is false, because the cells of the last column are certainly safe,
// and their numbers might help.
//
// MustGuess is false for a cell that is certainly safe or certainly a mine, and before a first reveal that is
// protected. For any other covered cell, it is true in two cases:
//
//   - No cell of the board is certainly safe.
//   - The cell is walled in: its area has no certainly safe cell, and holds the same number of mines in every
//     layout that fits. Then no move elsewhere can tell anything about it.
//
// An area is a group of covered cells that are linked, as neighbours or by touching the same number. Certain mines
// belong to no area. A no-guess board never needs a guess.
func (a *Analysis) MustGuess(row, col int) bool {
	return !a.isProtected && grid.Within(a.rows, a.cols, row, col) && a.risks.MustGuess(row*a.cols+col)
}

// SafeCells returns the covered cells that are certainly safe, row by row.
func (a *Analysis) SafeCells() []Pos { return a.cellsWith(0) }

// MineCells returns the covered cells that are certainly mines, flagged or not, row by row.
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

// Sample returns n random layouts that fit v. Use them with [FromView] to try a move out, or to play on from a
// view. Every layout that fits is equally likely, and the same one may come twice. Within one release, the same
// arguments give the same layouts.
//
// Each sample has its own random numbers for [WithLuck]. So two games from equal samples may go differently.
//
// It returns [ErrInvalidConfig] if n is negative or over 1,000,000, or if the layouts would have more than
// 1,000,000,000 cells in all. The other errors are those of [Solver.Analyze].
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
