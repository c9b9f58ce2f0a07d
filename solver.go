package minesweeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/solve"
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

// Solver finds probabilities and moves. It sees only what a player sees, and
// ignores marks, which may be wrong. Its limits are counted, not timed, so the
// same view and effort always give the same answer; a later release may choose
// better moves.
//
// The zero Solver is ready to use. It keeps its buffers from call to call, so
// reuse one, and give each goroutine its own.
//
// Its methods return [ErrGameOver] for a finished game, [ErrContradiction] for a
// view that no layout fits, [ErrInvalidConfig] for a 0×0 board or an unknown
// Effort, and the context's error soon after that is done.
type Solver struct {
	Effort Effort

	engine *solve.Solver
	owner  *Solver // so that a copy of a Solver gets buffers of its own
}

func (s *Solver) load(ctx context.Context, v *View) error {
	if v.State().Over() {
		return errorOver(v.State())
	}
	if err := cmp.Or(checkSize(v.rows, v.cols, v.mines, ErrInvalidConfig), effortNames.Check(s.Effort, ErrInvalidConfig)); err != nil {
		return err
	}
	if s.owner != s {
		s.engine, s.owner = new(solve.Solver), s
	}
	return solve.Load(ctx, s.engine, v.rows, v.cols, v.mines, v.cells, Open0)
}

func (s *Solver) style() *solve.Style {
	if s.Effort == Fast {
		return &solve.Fast
	}
	return &solve.Strong
}

// solverError gives an error of the engine its sentinel.
func solverError(err error, v *View) error {
	switch {
	case errors.Is(err, solve.ErrBudget):
		return fmt.Errorf("%w: too many ways to fit the numbers of this %d×%d board", ErrTooComplex, v.rows, v.cols)
	case errors.As(err, new(solve.Contradiction)):
		return fmt.Errorf("%w: %s (the total is %d)", ErrContradiction, err.Error(), v.mines)
	}
	return err
}

// Analysis is the chance of a mine in each cell of one view. It never changes.
type Analysis struct {
	rows, cols int
	risks      solve.Risks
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
	risks, err := s.engine.Risks()
	if err != nil {
		return nil, solverError(err, &v)
	}
	return &Analysis{v.rows, v.cols, risks}, nil
}

// Probability returns the chance that a cell holds a mine. It is exactly 0 or 1
// only where that is certain, and 0 for a cell that is open or off the board.
func (a *Analysis) Probability(row, col int) float64 {
	if !within(a.rows, a.cols, row, col) {
		return 0
	}
	risk, _ := a.risks.At(row*a.cols + col)
	return risk
}

// SafeCells returns every covered cell that cannot be a mine, row by row.
func (a *Analysis) SafeCells() []Pos { return a.cellsWith(0) }

// MineCells returns every cell that must be a mine, flagged or not, row by row.
func (a *Analysis) MineCells() []Pos { return a.cellsWith(1) }

func (a *Analysis) cellsWith(probability float64) (cells []Pos) {
	for n := range a.rows * a.cols {
		if risk, covered := a.risks.At(n); covered && risk == probability {
			cells = append(cells, Pos{n / a.cols, n % a.cols})
		}
	}
	return cells
}

// Hint is a move to make next.
type Hint struct {
	Move  Move    `json:"move"`
	Risk  float64 `json:"risk"`  // the chance that the cell to be opened is a mine
	Exact bool    `json:"exact"` // false if the position was too complex, and Risk is an estimate
}

// Hint returns a move that [Game.Apply] accepts: a safe reveal if there is one,
// and else the guess that looks most likely to win the game, which is not always
// the safest. If that cell is flagged the move is [ActionUnmark]. If only mines
// are left it is [ActionFlag], with no risk.
//
// Where [Solver.Analyze] would give up, Hint estimates. A view does not say
// whether the first reveal is protected, so the risk of that one assumes not.
func (s *Solver) Hint(ctx context.Context, v View) (Hint, error) {
	if err := s.load(ctx, &v); err != nil {
		return Hint{}, err
	}
	unflagged := func(p solve.Place) bool { return v.At(p.Row, p.Col) != Flagged }
	choice, found, err := s.engine.Advise(s.style(), unflagged)
	switch {
	case err != nil:
		return Hint{}, solverError(err, &v)
	case !found:
		n := slices.IndexFunc(v.cells, func(c Cell) bool { return c == Hidden || c == Questioned })
		return Hint{Move{ActionFlag, n / v.cols, n % v.cols}, 0, true}, nil
	case !unflagged(choice.Place):
		return Hint{Move{ActionUnmark, choice.Row, choice.Col}, choice.Risk, choice.Exact}, nil
	}
	return Hint{Move{ActionReveal, choice.Row, choice.Col}, choice.Risk, choice.Exact}, nil
}

// Play plays g on from where it stands until it is won or lost, guessing as
// [Solver.Hint] would. It opens in a corner, or at row 3, column 3 with
// [OpeningStart], and sets flags only if the win rule needs them.
//
// Afterwards [Game.Moves] lists what it did, and [Game.Changed] covers its last
// move alone. If ctx ends first, Play takes its moves back.
func (s *Solver) Play(ctx context.Context, g *Game) error {
	v := g.View()
	if err := s.load(ctx, &v); err != nil {
		return err
	}
	restore := g.checkpoint()
	err := s.playOut(g)
	if err != nil {
		restore()
	}
	return err
}

func (s *Solver) playOut(g *Game) (err error) {
	if g.state == Ready && g.Start() == OpeningStart {
		err = s.open(g, min(3, g.Rows()-1), min(3, g.Cols()-1))
	} else if g.state == Ready {
		err = s.open(g, 0, 0)
	}
	for err == nil && !g.state.Over() && g.SafeLeft() > 0 {
		var next solve.Choice
		if next, err = s.engine.Next(s.style()); err == nil {
			err = s.open(g, next.Row, next.Col)
		}
	}
	for n := 0; err == nil && !g.state.Over(); n++ { // only mines are left, and the rule wants them flagged
		if row, col := n/g.Cols(), n%g.Cols(); g.At(row, col).Covered() {
			err = g.SetMark(row, col, Flag)
		}
	}
	return err
}

// open reveals a cell, flagged or not, and tells the engine what that showed.
func (s *Solver) open(g *Game, row, col int) error {
	if g.At(row, col) == Flagged {
		if err := g.SetMark(row, col, NoMark); err != nil || g.state.Over() {
			return err
		}
	}
	if err := g.Reveal(row, col); err != nil || g.state.Over() {
		return err
	}
	for p, cell := range g.Changed() {
		if err := s.engine.Show(solve.Place(p), int(cell-Open0)); err != nil {
			return err
		}
	}
	return nil
}

// NoGuessLayout returns a layout that has a zero at first, and that logic alone
// clears from there: until the game is won, [Analysis.SafeCells] is never empty.
// Play it with [FromLayout]. Within one release the same arguments give the same
// layout; to keep a board, store the layout.
//
// At the three levels every such layout is equally likely. Where random boards
// are too seldom solvable it repairs one instead. If that fails within a budget
// that grows with the board, it returns [ErrNoLayout], never an ordinary board.
//
// A size that [New] would refuse is [ErrInvalidConfig]. So is a first cell off
// the board, which is also [ErrOutOfBounds], and a mine count that leaves no room
// for the zero, which is also ErrNoLayout. It returns the context's error soon
// after that is done.
func NoGuessLayout(ctx context.Context, rows, cols, mines int, seed int64, first Pos) (Layout, error) {
	if err := checkSize(rows, cols, mines, ErrInvalidConfig); err != nil {
		return Layout{}, err
	}
	if !within(rows, cols, first.Row, first.Col) {
		return Layout{}, fmt.Errorf("%w: %w on a %d×%d board", ErrInvalidConfig, errorAt(ErrOutOfBounds, first.Row, first.Col), rows, cols)
	}
	span := func(at, size int) int { return min(at+2, size) - max(at-1, 0) }
	if most := rows*cols - span(first.Row, rows)*span(first.Col, cols); mines > most {
		return Layout{}, fmt.Errorf("%w: %w: %d mines, but a zero at the first cell leaves room for %d", ErrNoLayout, ErrInvalidConfig, mines, most)
	}
	isMine, err := solve.Deal(ctx, rows, cols, mines, seed, solve.Place(first))
	if errors.Is(err, solve.ErrBudget) {
		err = fmt.Errorf("%w: every %d×%d board with %d mines that was tried needs a guess", ErrNoLayout, rows, cols, mines)
	}
	if err != nil {
		return Layout{}, err
	}
	l := Layout{rows, cols, mines, newBitmap(rows * cols)}
	for n := range rows * cols {
		if isMine(solve.Place{Row: n / cols, Col: n % cols}) {
			l.bits.flip(n)
		}
	}
	return l, nil
}
