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

// Deal turns a game that has not started into a no-guess game, and makes its first reveal. Use it if the game
// already exists. For a new game, [WithNoGuess] is simpler.
//
// The result is the game that [New] makes from seed and WithNoGuess(d), after a reveal of first. It keeps the size,
// the marks and the other rules of g.
//
// The errors are checked in this order: [ErrGameOver], [ErrOutOfBounds], [ErrInvalidMove] if the game has started,
// [ErrFlagged], [ErrInvalidConfig] for an unknown d, and those of [NoGuessLayout].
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

// NoGuessLayout returns the mines of a no-guess board, without a game. The cell first is a zero. From there, some
// cell is certainly safe at every point until the game is won. A layout does not remember that cell, so store it
// too. To play such a board or to choose a difficulty, use [WithNoGuess].
//
// At the size of a [Level], every such layout is equally likely. On more crowded boards it repairs a random layout,
// or at worst packs the mines along the edges. If all of that fails it returns [ErrNoLayout], and never a board
// that needs a guess. Within one release, the same arguments give the same layout.
//
// It returns [ErrInvalidConfig] for a size that [New] would refuse. If first is off the board, the error is both
// ErrInvalidConfig and [ErrOutOfBounds]. If the mines leave no room for the zero, it is both ErrInvalidConfig and
// ErrNoLayout. If ctx ends, it soon returns the context's error.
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

// WithNoGuess makes a game in which the player never has to guess. The first reveal deals the board, from the seed,
// the cell and d. That cell is always a zero.
//
// Unless d is [AnyDifficulty], the hardest step of the game has the difficulty d. A [Medium], [Hard] or [Evil]
// board is built to need such steps often: about twice on a Hard or Evil beginner board, and all through a larger
// one. No step takes more than 20 lines to explain. These boards are not all equally likely, and take longer to
// deal. See [the measured times].
//
// The first reveal may fail with [ErrNoLayout]. The game is then unchanged, and another cell may work: on a crowded
// board, only a corner may have room for a zero. A board that is small or has very few mines may have no Hard or
// Evil layout at all.
//
// With AnyDifficulty and the size of a [Level], the same seed and first cell give the same board in every release.
// Any other board may change in a later release, so store a save and not the seed. Save after the first reveal,
// because there is no board before it. If you undo the first reveal and reveal another cell, you get another board.
//
// With [WithLuck], a needless guess may move mines. The rest of the board may then need a guess, which is safe.
//
// The start is [OpeningStart]. An option for another start is [ErrInvalidConfig]. So is this option in [FromLayout]
// or [FromView].
//
// [the measured times]: https://github.com/minesweeper/minesweeper/blob/main/docs/performance.md
func WithNoGuess(d Difficulty) Option {
	return Option{rules: rules{noGuess: true, difficulty: d}, arbiter: (*solverArbiter)(nil)}
}

// NoGuess returns the difficulty given to [WithNoGuess], or false for a game without that option.
func (g *Game) NoGuess() (d Difficulty, ok bool) { return g.rules.difficulty, g.rules.noGuess }
