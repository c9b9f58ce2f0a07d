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
// Where [Solver.Analyze] would give up, Hint plays what the parts of the board
// prove by themselves, and only then estimates. Risks are as under [PlainLuck],
// and each guess is chosen as if on the last life.
//
// Before the first reveal it is the cell at which [Solver.Play] opens, and has no
// risk if [View.Start] protects it.
//
// Each call reads the whole view, so a hint for every move of a large board is
// slow. There use [Solver.Play], or reveal all of [Analysis.SafeCells] at a time.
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
	if v.Start() != UnprotectedStart {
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
	inner := Pos{min(depth, v.rows-1), min(depth, v.cols-1)}
	if v.Start() == OpeningStart && v.mines <= grid.RoomBesideZero(v.rows, v.cols, inner.Row, inner.Col) {
		return inner
	}
	return Pos{}
}

// Play plays g on from where it stands until it is won or lost, guessing as [Solver.Hint] would. It opens in a
// corner, or a few cells from one with [OpeningStart]. It goes on after a hit while it has lives, and sets flags
// only if the win rule needs them.
//
// Afterwards [Game.Moves] lists what it did, and [Game.Changed] covers its last
// move alone. If ctx ends first, Play takes its moves back. It makes only needed guesses, so with
// any [Luck] but the plain one it wins whenever its first reveal survives and the board can be counted.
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

// Guess is a move that might have hit a mine, for all that the player could see.
type Guess struct {
	Index  int     `json:"index"` // in Game.Moves
	Move   Move    `json:"move"`
	Risk   float64 `json:"risk"`   // the chance that it opens a mine; exactly 1 only if that was certain
	Forced bool    `json:"forced"` // no cell of the whole board was certainly safe
	Needed bool    `json:"needed"` // waiting could not have helped, as Analysis.MustGuess says; never for a certain hit
	Fate   Fate    `json:"fate"`   // what luck did to it
}

// Review returns the reveals and chords of g that had any risk, oldest first. A loss on
// a needed guess is bad luck, whether or not a safer cell was there: the safest is not
// always the best. The first reveal is not judged, and the risks are as under [PlainLuck].
//
// It goes only by what the player saw at the time, so it may be shown during a game,
// and a finished game is no error. It leaves g unchanged, and returns [ErrTooComplex]
// if a move in doubt was made in a position that [Solver.Analyze] would refuse. Each
// guess costs a count of the board, as one call of Analyze does.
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
