package minesweeper

import (
	"context"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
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
type Move struct {
	Action Action `json:"action"`
	Row    int    `json:"row"`
	Col    int    `json:"col"`
}

// UnmarshalJSON reads a move. If a field is missing or unknown, it returns [ErrFormat] and leaves m unchanged. For
// that reason, do not embed a Move in a struct that you read from JSON. Give the field a name.
func (m *Move) UnmarshalJSON(data []byte) error {
	if m == nil {
		return errorEmbedded("Move")
	}
	var j struct {
		Action   Action
		Row, Col *int
	}
	if err := readStrictly("Move", data, &j); err != nil {
		return err
	}
	if j.Action == 0 || j.Row == nil || j.Col == nil {
		return fmt.Errorf(`%w: a move needs "action", "row" and "col"`, ErrFormat)
	}
	*m = Move{j.Action, *j.Row, *j.Col}
	return nil
}

// Apply makes a move that you hold as a value, such as one from a client, a replay or the solver. It calls
// [Game.Reveal], [Game.Chord] or [Game.SetMark], and returns their errors. An unknown action is [ErrInvalidMove].
func (g *Game) Apply(m Move) error { return g.apply(context.Background(), m) }

// ApplyContext is [Game.Apply] with a time limit. Use it with [WithNoGuess] or [WithLuck], where a move may be slow
// on a large board.
//
// If ctx ends first, it returns the context's error and changes nothing. But once the game has found that mines
// must move, it finishes the move. Otherwise the error would tell the player where a mine was.
func (g *Game) ApplyContext(ctx context.Context, m Move) error {
	if err := budget.Ended(ctx); err != nil {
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

// appendOpened appends the cells that a reveal or a chord would open before any flood.
func (g *Game) appendOpened(cells []position.Place, m Move) []position.Place {
	if m.Action == ActionReveal {
		return append(cells, position.Place{Row: m.Row, Col: m.Col})
	}
	for p, cell := range g.Neighbors(m.Row, m.Col) {
		if cell.Covered() && cell != Flagged {
			cells = append(cells, position.Place(p))
		}
	}
	return cells
}
