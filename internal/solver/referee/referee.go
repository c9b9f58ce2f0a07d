// Package referee follows a game, and decides what luck does to a guess.
// It knows the mines, and tells logic only the cells that are open.
package referee

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Game is a game in play.
type Game struct {
	Board *grid.Grid
	Mines int
	Runs  []grid.Run // the cells that its moves have changed, oldest first
	Luck  fact.Luck
}

// Referee follows one game, so that a move that is known to be safe costs no count. The zero Referee is ready.
type Referee struct {
	logic     *logic.Solver
	following bool
	seen      int // runs
}

// Forget tells r that the game has gone back to so many runs, or with -1 that it has started anew.
func (r *Referee) Forget(runs int) { r.following = r.following && r.seen <= runs }

// What a Referee may hold between moves: enough that it need not start over on a real board.
const (
	keptBytes   = 128 << 10
	keptPerCell = 4 * position.BytesPerCell
)

// Decide returns the cells, by their rising numbers, that must gain or lose a mine before a move
// opens some places. It calls draws at most once. Its only error is that of the context.
func (r *Referee) Decide(ctx context.Context, g Game, places []position.Place, draws func() *rand.Rand) ([]int, error) {
	m := move{places: places, hits: Hits(g.Board, places), draws: draws}
	// A move that can be cancelled must always be judged, or the error would tell that it was about to hit.
	if !m.hits && g.Luck != fact.Strict && ctx == context.Background() {
		return nil, nil
	}
	flips, err := r.decide(ctx, g, m)
	if err != nil || r.logic.Bytes() > keptBytes+keptPerCell*int64(len(g.Board.Cells)) {
		*r = Referee{}
	}
	if errors.Is(err, budget.ErrExceeded) {
		return nil, nil
	}
	return flips, err
}

// move is a reveal or a chord that is about to be made.
type move struct {
	places []position.Place // that it opens
	hits   bool             // as the mines lie now
	draws  func() *rand.Rand
}

// Hits reports whether any of some places holds a mine.
func Hits(board *grid.Grid, places []position.Place) bool {
	for _, at := range places {
		if board.HasMine(at.Row*board.Cols + at.Col) {
			return true
		}
	}
	return false
}

// outcome is what luck wants of a guess.
type outcome int

const (
	asTheMinesLie outcome = iota
	survives
	hitsAMine
)

// outcomeOf is the rule of luck, with a case for each row of its table.
func outcomeOf(luck fact.Luck, needed bool) outcome {
	switch {
	case needed: // under every rule
		return survives
	case luck == fact.Lucky:
		return survives
	case luck == fact.Strict:
		return hitsAMine
	default: // Merciful leaves a needless guess to chance
		return asTheMinesLie
	}
}

func (r *Referee) decide(ctx context.Context, g Game, m move) ([]int, error) {
	if err := r.follow(ctx, g); err != nil {
		return nil, err
	}
	risk, _, err := r.logic.Judge(m.places)
	if err == nil && (risk == 0 || risk == 1) { // it is no guess
		return nil, nil
	}
	needed := false
	if err == nil && g.Luck != fact.Lucky { // under which it makes no difference
		needed, err = r.logic.IsNeeded(m.places[0])
	}
	tooComplex := errors.Is(err, budget.ErrExceeded)
	if err != nil && !tooComplex {
		return nil, err
	}
	wanted := outcomeOf(g.Luck, needed || tooComplex)
	mustHit := wanted == hitsAMine
	if wanted == asTheMinesLie || mustHit == m.hits {
		return nil, nil
	}

	_ = r.logic.Start(context.WithoutCancel(ctx)) // a cancel from here on would tell that mines had to move
	if !tooComplex {
		flips, err := r.logic.Redraw(m.places, risk, mustHit, g.Board.HasMine, m.draws())
		if mustHit || !errors.Is(err, budget.ErrExceeded) {
			return flips, err
		}
	}
	return r.logic.SpareNearby(m.places, g.Board.HasMine, m.draws())
}

// follow tells logic what the player has seen since the last call.
func (r *Referee) follow(ctx context.Context, g Game) error {
	if r.logic == nil {
		r.logic = new(logic.Solver)
	}
	seen, following := r.seen, r.following
	r.seen, r.following = len(g.Runs), true
	if !following {
		return r.load(ctx, g)
	}
	if err := r.logic.Start(ctx); err != nil {
		return err
	}
	return Show(r.logic, g.Board, g.Runs[seen:])
}

// load tells logic the whole board, as the player sees it.
func (r *Referee) load(ctx context.Context, g Game) error {
	// The faces of cells, in the order that logic.Load wants.
	const (
		covered   = 0
		zero      = 1
		knownMine = zero + 9
	)
	cells := make([]uint8, 0, g.Board.Rows*g.Board.Cols)
	for row := range g.Board.Rows {
		for _, cell := range g.Board.Row(row) {
			face := uint8(covered)
			if cell&grid.KnownMine == grid.KnownMine {
				face = knownMine
			} else if cell&grid.Open != 0 {
				face = zero + cell&grid.Count
			}
			cells = append(cells, face)
		}
	}
	return logic.Load(ctx, r.logic, g.Board.Rows, g.Board.Cols, g.Mines, cells, zero)
}

// Show tells l what the open cells of some runs show.
func Show(l *logic.Solver, board *grid.Grid, runs []grid.Run) error {
	for _, run := range runs {
		row, col := board.RowCol(int(run.Start))
		for n, cell := range board.Cells[run.Start:run.End] {
			switch at := (position.Place{Row: row, Col: col + n}); cell & (grid.Open | grid.Mine) {
			case grid.Open | grid.Mine:
				l.ShowMine(at)
			case grid.Open:
				if err := l.Show(at, int(cell&grid.Count)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
