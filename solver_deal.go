package minesweeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/plant"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// Deal makes the first reveal of a game that needs no luck. It turns the [Ready] game g into
// the one that [New] returns for seed and [WithNoGuess] of d, with g's size, other rules and
// marks, and reveals first. That lays the mines so that first is a zero and logic alone clears
// the board from there. Unless d is [AnyDifficulty], [Solver.Walkthrough] will grade it just d.
// Within one release the same arguments give the same board.
//
// A [Medium], [Hard] or [Evil] board is built to need steps of that difficulty as often, and as
// far apart, as a counted budget finds: about twice on a Hard or Evil beginner board, and all through a larger
// one. docs/performance.md has the figures. Such boards are not all equally likely, and take
// longer to deal than others. No step of one needs more than 20 lines.
//
// The errors are, in this order, [ErrGameOver], [ErrOutOfBounds], [ErrInvalidMove] for a
// game in play, [ErrFlagged], [ErrInvalidConfig] for an unknown d, and those of
// [NoGuessLayout]. A small or sparse board may have no layout of the harder kinds.
func (s *Solver) Deal(ctx context.Context, g *Game, first Pos, seed int64, d Difficulty) error {
	switch {
	case !g.canMove(first.Row, first.Col):
		return g.whyNoMove(first.Row, first.Col)
	case g.state != Ready:
		return fmt.Errorf("%w: only a game that is ready can be dealt, and this one is %v", ErrInvalidMove, g.state)
	case g.At(first.Row, first.Col) == Flagged:
		return errorAt(ErrFlagged, first.Row, first.Col)
	}
	if err := cmp.Or(difficultyNames.Check(d, ErrInvalidConfig), s.checkEffort()); err != nil {
		return err
	}
	if err := checkRoom(g.rows, g.cols, g.mines, first); err != nil {
		return err
	}
	dealt := g.Clone()
	dealt.rules.start = OpeningStart
	dealt.rules.noGuess = true
	dealt.rules.difficulty = d
	dealt.arbiter = new(solverArbiter)
	dealt.Reset(seed)
	reveal := Move{ActionReveal, first.Row, first.Col}
	for _, m := range slices.Concat(g.firstMarks(), g.Moves(), []Move{reveal}) {
		if err := dealt.apply(ctx, m); err != nil {
			return err
		}
	}
	*g = *dealt
	return nil
}

// firstMarks returns moves that set the marks with which a game from a view began.
func (g *Game) firstMarks() (moves []Move) {
	for p, cell := range g.firstView().All() {
		switch cell {
		case Flagged:
			moves = append(moves, Move{ActionFlag, p.Row, p.Col})
		case Questioned:
			moves = append(moves, Move{ActionQuestion, p.Row, p.Col})
		}
	}
	return moves
}

// NoGuessLayout returns a layout that has a zero at first, and that logic alone
// clears from there: until the game is won, [Analysis.SafeCells] is never empty.
// Within one release the same arguments give the same layout.
//
// A layout does not remember its first cell. To start a game, or to choose a
// difficulty, use [WithNoGuess] or [Solver.Deal].
//
// At the three levels every such layout is equally likely. Where random boards
// are too seldom solvable it repairs one instead, and as a last resort packs the
// mines along the edges. If all that fails within a budget that grows with the
// board, it returns [ErrNoLayout], never an ordinary board.
//
// A size that [New] would refuse is [ErrInvalidConfig]. So is a first cell off
// the board, which is also [ErrOutOfBounds], and a mine count that leaves no room
// for the zero, which is also ErrNoLayout. It returns the context's error soon
// after that is done.
func NoGuessLayout(ctx context.Context, rows, cols, mines int, seed int64, first Pos) (Layout, error) {
	if err := checkSize(rows, cols, mines); err != nil {
		return Layout{}, err
	}
	if !grid.Within(rows, cols, first.Row, first.Col) {
		return Layout{}, fmt.Errorf("%w: %w", ErrInvalidConfig, errorOffBoard(first.Row, first.Col, rows, cols))
	}
	return dealLayout(ctx, rows, cols, mines, seed, first, AnyDifficulty)
}

func checkRoom(rows, cols, mines int, first Pos) error {
	if most := grid.RoomBesideZero(rows, cols, first.Row, first.Col); mines > most {
		return fmt.Errorf("%w: %w: %s, but a zero at the first cell leaves room for %d",
			ErrNoLayout, ErrInvalidConfig, plural.Count(mines, "mine"), most)
	}
	return nil
}

func dealLayout(ctx context.Context, rows, cols, mines int, seed int64, first Pos, d Difficulty) (Layout, error) {
	if err := checkRoom(rows, cols, mines, first); err != nil {
		return Layout{}, err
	}
	order := deal.Order{
		Rows: rows, Cols: cols, Mines: mines,
		First: position.Place(first),
		Seed:  seed,
		Grade: proof.Grade(d),
	}
	l := grid.NewLayout(rows, cols, mines)
	err := plant.Deal(ctx, order, l.Bits.Flip)
	if errors.Is(err, budget.ErrExceeded) {
		err = fmt.Errorf("%w: every %d×%d board with %s that was tried needs a guess",
			ErrNoLayout, rows, cols, plural.Count(mines, "mine"))
		if d != AnyDifficulty {
			err = fmt.Errorf("%w or is not %v", err, d)
		}
	}
	if err != nil {
		return Layout{}, err
	}
	return Layout{mines: l}, nil
}

// WithNoGuess makes a game that logic alone can clear, so that the player never has to guess. The first reveal
// lays the mines, from the game's seed, that cell and d. See [Difficulty], and [Solver.Deal] for what the harder
// boards are like.
//
// The first reveal may fail with [ErrNoLayout]. The game is then unchanged, and another cell may work: on a
// crowded board, perhaps only a corner has room for a zero. After an undo of the first reveal, a reveal of another
// cell deals another board.
//
// At the three levels, with [AnyDifficulty], the same seed and first cell give the same board in every release.
// Any other board may change in a later release, so store a save and not the seed. Save it after the first
// reveal: before that there is no board yet.
//
// With [WithLuck], a needless guess may move mines. The rest of the board may then need a guess, which survives.
//
// The start is [OpeningStart]. Another start is [ErrInvalidConfig], and so is this option for [FromLayout] or
// [FromView].
func WithNoGuess(d Difficulty) Option {
	return Option{rules: rules{noGuess: true, difficulty: d}, arbiter: (*solverArbiter)(nil)}
}

// NoGuess returns the difficulty given to [WithNoGuess], or false for a game without that option.
func (g *Game) NoGuess() (d Difficulty, ok bool) { return g.rules.difficulty, g.rules.noGuess }
