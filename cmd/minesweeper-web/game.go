package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper"
)

// game is what the browser holds, and sends with each request.
type game struct {
	Save []byte `json:"save"`
	// Deal gives the no-guess rule to a game that is ready and has none. Only withRule looks at it.
	Deal *minesweeper.Difficulty `json:"deal"`
}

var errTooManyMoves = fmt.Errorf("a game may have at most %d moves", maxMoves)

func (h game) load() (*minesweeper.Game, error) {
	g := new(minesweeper.Game)
	if err := g.UnmarshalBinary(h.Save); err != nil {
		return nil, err
	}
	if len(g.Moves()) > maxMoves {
		return nil, errTooManyMoves
	}
	return g, checkSize(g.Rows(), g.Cols())
}

// open is load, and gives a game the rule that Deal asks for.
func (h game) open() (*minesweeper.Game, error) {
	g, err := h.load()
	if err != nil {
		return nil, err
	}
	return h.withRule(g)
}

func (h game) withRule(g *minesweeper.Game) (*minesweeper.Game, error) {
	if _, hasRule := g.NoGuess(); h.Deal == nil || hasRule || g.State() != minesweeper.Ready {
		return g, nil
	}
	ruled, err := minesweeper.New(g.Rows(), g.Cols(), g.Mines(), rand.Int64(), append(rulesOf(g), minesweeper.WithNoGuess(*h.Deal), minesweeper.WithLives(g.Lives()))...)
	marks := map[minesweeper.Cell]minesweeper.Mark{minesweeper.Flagged: minesweeper.Flag, minesweeper.Questioned: minesweeper.Question}
	for p, c := range g.All() {
		if err == nil {
			err = ruled.SetMark(p.Row, p.Col, marks[c])
		}
	}
	return ruled, err
}

// rulesOf returns the rules that go with a game to another board or position.
func rulesOf(g *minesweeper.Game) []minesweeper.Option {
	return []minesweeper.Option{minesweeper.WithLuck(g.Luck()), minesweeper.WithWinRule(g.WinRule())}
}

func placeOf(m minesweeper.Move) minesweeper.Pos { return minesweeper.Pos{Row: m.Row, Col: m.Col} }

func checkSize(rows, cols int) error {
	if max(rows, cols) > maxSide {
		return fmt.Errorf("the board is %d×%d, but here a side may have at most %d cells", rows, cols, maxSide)
	}
	return nil
}

// order is a new game: a level by name, or else a custom board.
type order struct {
	Level string `json:"level"`
	Rows  int    `json:"rows"`
	Cols  int    `json:"cols"`
	Mines int    `json:"mines"`
	Luck  string `json:"luck"`
	Lives *int   `json:"lives"`
}

func (o order) newGame() (*minesweeper.Game, error) {
	if o.Level != "" {
		var level minesweeper.Level
		if err := level.Set(o.Level); err != nil {
			return nil, err
		}
		o.Rows, o.Cols, o.Mines = level.Size()
	}
	if err := checkSize(o.Rows, o.Cols); err != nil {
		return nil, err
	}
	var luck minesweeper.Luck
	if o.Luck != "" {
		if err := luck.Set(o.Luck); err != nil {
			return nil, err
		}
	}
	var lives minesweeper.Option
	if o.Lives != nil {
		lives = minesweeper.WithLives(*o.Lives)
	}
	return minesweeper.New(o.Rows, o.Cols, o.Mines, rand.Int64(), minesweeper.WithLuck(luck), lives)
}

// checkDealable deals a copy of a new no-guess game, so that one which cannot start is refused before it replaces another.
func checkDealable(ctx context.Context, g *minesweeper.Game) error {
	difficulty, noGuess := g.NoGuess()
	if !noGuess || levelOf(g) != "" {
		return nil
	}
	for _, first := range []minesweeper.Pos{{Row: g.Rows() / 2, Col: g.Cols() / 2}, {}} {
		err := g.Clone().ApplyContext(ctx, minesweeper.Move{Action: minesweeper.ActionReveal, Row: first.Row, Col: first.Col})
		if !errors.Is(err, minesweeper.ErrNoLayout) {
			return err
		}
	}
	return fmt.Errorf("found no %v no-guess board of this size: try more cells, about one mine in five, or another difficulty", difficulty)
}

// board is a game as it now stands.
type board struct {
	Save          []byte                  `json:"save"`
	View          minesweeper.View        `json:"view"`
	Moves         int                     `json:"moves"`
	StartsSafely  bool                    `json:"startsSafely"`
	Level         string                  `json:"level"` // or "", for a custom board
	NoGuess       *minesweeper.Difficulty `json:"noGuess"`
	Luck          string                  `json:"luck"`
	Lives         int                     `json:"lives"`
	StartingLives int                     `json:"startingLives"`
	Odds          *minesweeper.Analysis   `json:"odds"`    // nil unless asked for, and if there are none to give
	First         *minesweeper.Pos        `json:"first"`   // the cell of the first reveal, if that decided the board
	Sampled       bool                    `json:"sampled"` // the mines were drawn to fit a position that did not tell them
	Fate          *fate                   `json:"fate"`    // the last that the moves of this request met
}

// fate is a move that luck has saved or punished.
type fate struct {
	Move  minesweeper.Move `json:"move"`
	Saved bool             `json:"saved"`
}

func describe(g *minesweeper.Game) (board, error) {
	save, err := g.MarshalBinary()
	moves := g.Moves()
	b := board{Save: save, View: g.View(), Moves: len(moves), Level: levelOf(g), Luck: g.Luck().String(), Lives: g.Lives(), StartingLives: g.StartingLives()}
	b.StartsSafely = b.View.Start() != minesweeper.UnprotectedStart
	if i := slices.IndexFunc(moves, func(m minesweeper.Move) bool { return m.Action == minesweeper.ActionReveal }); i >= 0 && g.Start() != minesweeper.UnprotectedStart {
		first := placeOf(moves[i])
		b.First = &first
	}
	if d, ok := g.NoGuess(); ok {
		b.NoGuess = &d
	}
	return b, err
}

func levelOf(g *minesweeper.Game) string {
	for level := minesweeper.Beginner; level <= minesweeper.Expert; level++ {
		if rows, cols, mines := level.Size(); rows == g.Rows() && cols == g.Cols() && mines == g.Mines() {
			return level.String()
		}
	}
	return ""
}

// addOdds leaves them out where there are none, or they are too complex: the move still counts.
func (b *board) addOdds(ctx context.Context, solver *minesweeper.Solver) (err error) {
	if b.StartsSafely || b.View.State().Over() {
		return nil
	}
	if b.Odds, err = solver.Analyze(ctx, b.View); errors.Is(err, minesweeper.ErrTooComplex) {
		return nil
	}
	return err
}
