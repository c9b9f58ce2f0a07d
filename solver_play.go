package minesweeper

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/history"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/referee"
)

// Hint is the solver's next move, without a reason. See [Solver.Hint].
type Hint struct {
	Move  Move    `json:"move"`
	Risk  float64 `json:"risk"`  // the chance that the cell to be opened is a mine
	Exact bool    `json:"exact"` // false if the view is too complex, and Risk is an estimate
}

// Hint gives a bot its next move. For a move with a reason, use [Solver.Advise]. [Game.Apply] accepts the move, with
// one exception: the first reveal of a game [WithNoGuess] may fail with [ErrNoLayout], as on a crowded board.
//
// The move reveals a certainly safe cell, if there is one. Otherwise it is the guess that seems most likely to win
// the game, which is not always the safest guess. There are three special cases:
//
//   - If the chosen cell has a flag, the move is [ActionUnmark].
//   - If only mines are left, the move is [ActionFlag], with no risk.
//   - Before the first reveal, it is the cell at which [Solver.Play] starts. It has no risk if [View.Start]
//     protects it.
//
// If the view is too complex, Hint looks for a safe cell in each part of the board. Only if it finds none does it
// estimate the risks. It ignores [Luck], and guesses as if it had one life.
//
// Each call reads the whole view, so calling it for every move of a large board is slow. There, use [Solver.Play],
// or reveal all of [Analysis.SafeCells] at once.
func (s *Solver) Hint(ctx context.Context, v View) (Hint, error) {
	if err := s.load(ctx, &v); err != nil {
		return Hint{}, err
	}
	choice, found, err := s.choose(&v)
	if err != nil {
		return Hint{}, s.public(err, &v)
	}
	if !found {
		return Hint{Move: v.moveToFlag(), Exact: true}, nil
	}
	return Hint{Move: v.moveToOpen(Pos(choice.At)), Risk: choice.Risk, Exact: choice.Exact}, nil
}

// moveToOpen returns the reveal of a covered cell or, if it is flagged, the move that must come first.
func (v *View) moveToOpen(p Pos) Move {
	if v.At(p.Row, p.Col) == Flagged {
		return Move{ActionUnmark, p.Row, p.Col}
	}
	return Move{ActionReveal, p.Row, p.Col}
}

// moveToFlag flags the first covered cell that has no flag. It is for when only mines are left.
func (v *View) moveToFlag() Move {
	n := slices.IndexFunc(v.cells, func(c Cell) bool { return c == Hidden || c == Questioned })
	return Move{ActionFlag, n / v.cols, n % v.cols}
}

// choose is the guesser's choice, but for a first reveal that is protected. It returns false if only mines are left.
func (s *Solver) choose(v *View) (guess.Choice, bool, error) {
	if v.isProtected() {
		return guess.Choice{At: position.Place(v.opening()), Exact: true}, true, nil
	}
	return s.engine.guesser.Advise(func(p position.Place) bool { return !v.isFlagged(p) })
}

// opening returns the protected first cell that wins the most. A corner is likeliest to be a zero, but if a zero is
// sure, a cell further in opens more.
func (v *View) opening() Pos {
	// Measured on eight boards: up to 17% mines the third row and column win more, and from 20% the fourth.
	const crowdedPercent = 18
	depth := 2
	if 100*int64(v.mines) >= crowdedPercent*int64(len(v.cells)) {
		depth = 3
	}
	inner := Pos{inward(depth, v.rows, v.cols), inward(depth, v.cols, v.rows)}
	if v.Start() == OpeningStart && v.mines <= grid.RoomBesideZero(v.rows, v.cols, inner.Row, inner.Col) {
		return inner
	}
	return Pos{}
}

// inward returns how far to go in along one side of a board: up to a depth, but never past the middle. Across a
// narrow strip, the edge wins more than the middle.
func inward(depth, side, otherSide int) int {
	const widestStrip = 4
	if side <= widestStrip && otherSide > 2*side {
		return 0
	}
	return min(depth, (side-1)/2)
}

// Play plays g until it is won or lost. It guesses as [Solver.Hint] does. It starts in a corner, or near one with
// [OpeningStart]. It sets flags only if the win rule needs them.
//
// Afterwards, [Game.Moves] lists its moves, and [Game.Changed] covers only the last one. If ctx ends first, Play
// takes all its moves back.
//
// It makes only needed guesses. So with any [Luck] but [PlainLuck] it always wins, unless its first reveal hits a
// mine or the view is too complex.
func (s *Solver) Play(ctx context.Context, g *Game) error {
	v := g.View()
	if err := s.load(ctx, &v); err != nil {
		return err
	}
	restore := g.checkpoint()
	err := s.playOut(ctx, g, v.opening())
	if err != nil {
		restore()
	}
	return err
}

func (s *Solver) playOut(ctx context.Context, g *Game, first Pos) error {
	if g.state == Ready && g.Start() != UnprotectedStart {
		if err := s.open(ctx, g, first.Row, first.Col); err != nil {
			return err
		}
	}
	for !g.state.Over() && g.SafeLeft() > 0 {
		next, err := s.engine.guesser.Next()
		if err != nil {
			return err
		}
		if err := s.open(ctx, g, next.At.Row, next.At.Col); err != nil {
			return err
		}
	}
	for n := 0; !g.state.Over(); n++ { // only mines are left, and the rule wants them flagged
		if row, col := n/g.Cols(), n%g.Cols(); g.At(row, col).Covered() {
			if err := g.SetMark(row, col, Flag); err != nil {
				return err
			}
		}
	}
	return nil
}

// open reveals a cell, flagged or not, and tells the engine what that showed.
func (s *Solver) open(ctx context.Context, g *Game, row, col int) error {
	if g.At(row, col) == Flagged {
		if err := g.SetMark(row, col, NoMark); err != nil || g.state.Over() {
			return err
		}
	}
	if err := g.reveal(ctx, row, col); err != nil || g.state.Over() {
		return err
	}
	_, runs := g.history.Last()
	return referee.Show(s.engine.logic, &g.grid, runs)
}

// Guess is a move that could have hit a mine, as far as the player could see. [Solver.Review] returns these.
type Guess struct {
	Index  int     `json:"index"` // in Game.Moves
	Move   Move    `json:"move"`
	Risk   float64 `json:"risk"`   // the chance that it opens a mine; exactly 1 only if that was certain
	Forced bool    `json:"forced"` // no cell of the whole board was certainly safe
	Needed bool    `json:"needed"` // waiting could not have helped; see Analysis.MustGuess. False if Risk is 1
	Fate   Fate    `json:"fate"`   // what luck did to it
}

// Review lists the guesses of a game, oldest first, to show a player which were mistakes. A loss on a needed guess
// is bad luck. That is so even if another cell had less risk, because the safest guess is not always the best.
//
// The list has every reveal and chord with a risk, except the first reveal. The risks are those of a game with
// [PlainLuck]. Review uses only what the player saw at the time, so you may show it during a game as well as after
// it. It does not change g.
//
// Each guess takes about as long as [Solver.Analyze]. If one was made in a view that is too complex, Review returns
// [ErrTooComplex].
func (s *Solver) Review(ctx context.Context, g *Game) ([]Guess, error) {
	guesses, v := []Guess{}, g.firstView()
	if g.state.Over() && !g.hasMoves() {
		return guesses, ctx.Err()
	}
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	index := 0
	for step, runs := range g.history.All {
		j, err := s.followMove(g, index, step, runs)
		if err != nil {
			return nil, s.public(err, &v)
		}
		if j.Risk > 0 {
			guesses = append(guesses, Guess{
				Index:  index,
				Move:   g.moveOf(step),
				Risk:   j.Risk,
				Forced: j.Forced,
				Needed: j.Needed,
				Fate:   g.fateOf(index, runs),
			})
		}
		index++
	}
	return guesses, nil
}

// followMove judges a past move of g, and then tells the engine what that move showed.
func (s *Solver) followMove(g *Game, index int, step history.Step, runs []grid.Run) (j referee.Judgement, err error) {
	l := s.engine.logic
	if err := l.Pass(); err != nil || !Action(step.Action).opens() {
		return j, err
	}
	if index >= g.firstReveal {
		if j, err = referee.Judge(l, &g.grid, int(step.Cell), runs); err != nil {
			return j, err
		}
	}
	return j, referee.Show(l, &g.grid, runs)
}
