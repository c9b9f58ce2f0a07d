package minesweeper

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/enum"
)

// Action is the kind of a move.
type Action uint8

// The actions. The zero Action is none of them.
const (
	ActionReveal   Action = iota + 1 // Reveal
	ActionChord                      // Chord
	ActionFlag                       // SetMark with Flag
	ActionQuestion                   // SetMark with Question
	ActionUnmark                     // SetMark with NoMark
)

var actionNames = enum.New[Action]("Action", "", "reveal", "chord", "flag", "question", "unmark")

// String returns "reveal", "chord", "flag", "question" or "unmark".
func (a Action) String() string { return actionNames.String(a) }

// MarshalText returns the action's name, or [ErrFormat] for an unknown value.
func (a Action) MarshalText() ([]byte, error) { return actionNames.Marshal(a, ErrFormat) }

// UnmarshalText reads an action's name, in any letter case. Other text is [ErrFormat].
func (a *Action) UnmarshalText(text []byte) error { return actionNames.Unmarshal(a, text, ErrFormat) }

func (a Action) opens() bool { return a == ActionReveal || a == ActionChord }

// Move is an action on a cell. Its JSON is {"action":"reveal","row":3,"col":4}.
//
// A missing row or col decodes as 0, so {"action":"reveal","x":3,"y":4} is a move on the
// top left cell. A server should refuse unknown fields, as the server example does.
type Move struct {
	Action Action `json:"action"`
	Row    int    `json:"row"`
	Col    int    `json:"col"`
}

// Apply makes a move by the method that its action names, with that method's
// errors. An unknown action is [ErrInvalidMove].
func (g *Game) Apply(m Move) error { return g.apply(context.Background(), m) }

// ApplyContext is [Game.Apply] for a game whose moves may take time: one [WithNoGuess] or
// [WithLuck]. If ctx has ended, or ends while a board is dealt or a guess is judged, it returns
// the context's error and changes nothing. Once mines have to move, the move is finished,
// so that the error says nothing about where they lay.
func (g *Game) ApplyContext(ctx context.Context, m Move) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return g.apply(ctx, m)
}

func (g *Game) apply(ctx context.Context, m Move) error {
	switch m.Action {
	case ActionReveal:
		return g.reveal(ctx, m.Row, m.Col)
	case ActionChord:
		return g.chord(ctx, m.Row, m.Col)
	case ActionFlag:
		return g.SetMark(m.Row, m.Col, Flag)
	case ActionQuestion:
		return g.SetMark(m.Row, m.Col, Question)
	case ActionUnmark:
		return g.SetMark(m.Row, m.Col, NoMark)
	}
	if !g.canMove(m.Row, m.Col) {
		return g.whyNoMove(m.Row, m.Col)
	}
	return actionNames.Check(m.Action, ErrInvalidMove)
}

// Moves returns a copy of the moves made and not undone, oldest first. Applying
// them to a game that was made with the same arguments reproduces this one. A
// toggle or a cycle is listed as the mark that it left.
func (g *Game) Moves() []Move {
	moves := make([]Move, len(g.history.steps))
	for i, s := range g.history.steps {
		moves[i] = g.moveOf(s)
	}
	return moves
}

func (g *Game) moveOf(s step) Move {
	row, col := g.grid.RowCol(int(s.cell))
	return Move{s.action, row, col}
}
