package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper"
)

// game is what the browser holds, and sends with each request.
type game struct {
	Save []byte `json:"save"`
	// Deal gives the no-guess rule to a game that is ready and has none. Only withRule looks at it.
	Deal *minesweeper.Difficulty `json:"deal"`
	// Dealt is a later save of a game that is ready. It holds the board, which Save does not.
	Dealt []byte `json:"dealt,omitempty"`
}

var (
	errTooManyMoves = fmt.Errorf("a game may have at most %d moves", maxMoves)
	errBadSave      = errors.New("this save is damaged or cut short, or it comes from a newer version of the game")
)

func (h game) load() (*minesweeper.Game, error) {
	g := new(minesweeper.Game)
	if err := g.UnmarshalBinary(h.Save); err != nil {
		return nil, errBadSave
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
	rules := []minesweeper.Option{
		minesweeper.WithNoGuess(*h.Deal),
		minesweeper.WithLuck(g.Luck()),
		minesweeper.WithWinRule(g.WinRule()),
		minesweeper.WithLives(g.Lives()),
	}
	ruled, err := minesweeper.New(g.Rows(), g.Cols(), g.Mines(), rand.Int64(), rules...)
	if err != nil { // all else was accepted when g was made
		const why = "which has none at or around its first cell"
		return nil, fmt.Errorf("too many mines for a no-guess board of %d×%d, %s", g.Rows(), g.Cols(), why)
	}
	for p, c := range g.All() {
		if err := ruled.SetMark(p.Row, p.Col, markOf(c)); err != nil {
			return nil, err
		}
	}
	return ruled, nil
}

func markOf(c minesweeper.Cell) minesweeper.Mark {
	switch c {
	case minesweeper.Flagged:
		return minesweeper.Flag
	case minesweeper.Questioned:
		return minesweeper.Question
	}
	return minesweeper.NoMark
}

func placeOf(m minesweeper.Move) minesweeper.Pos { return minesweeper.Pos{Row: m.Row, Col: m.Col} }

func revealAt(row, col int) minesweeper.Move {
	return minesweeper.Move{Action: minesweeper.ActionReveal, Row: row, Col: col}
}

func checkSize(rows, cols int) error {
	if max(rows, cols) > maxSide {
		return fmt.Errorf("the board is %d×%d, but here a side may have at most %d cells", rows, cols, maxSide)
	}
	return nil
}

// withBoard returns g, which is ready, with the board of Dealt. A move that was undone deals the same board again.
func (h game) withBoard(g *minesweeper.Game) (*minesweeper.Game, error) {
	dealt, err := game{Save: h.Dealt}.load()
	if err != nil {
		return nil, err
	}
	for range dealt.Moves() {
		dealt.Undo()
	}
	for _, m := range g.Moves() {
		if err := dealt.Apply(m); err != nil {
			return nil, err
		}
	}
	return dealt, nil
}
