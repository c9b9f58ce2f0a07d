package main

import "github.com/minesweeper/minesweeper"

// board is a game as it now stands.
type board struct {
	Save          []byte                  `json:"save"`
	View          minesweeper.View        `json:"view"`
	Moves         int                     `json:"moves"`
	StartsSafely  bool                    `json:"startsSafely"`
	Level         string                  `json:"level"` // or "", for a custom board
	NoGuess       *minesweeper.Difficulty `json:"noGuess"`
	Luck          minesweeper.Luck        `json:"luck"`
	Lives         int                     `json:"lives"`
	StartingLives int                     `json:"startingLives"`

	Odds    *odds            `json:"odds"`    // nil unless asked for, and if there are none to give
	First   *minesweeper.Pos `json:"first"`   // the cell of the first reveal, if that decided the board
	Sampled bool             `json:"sampled"` // the mines were drawn to fit a position that did not tell them
	Fate    *fate            `json:"fate"`    // the last that the moves of this request met
}

// fate is a move that luck has saved or punished.
type fate struct {
	Move  minesweeper.Move `json:"move"`
	Saved bool             `json:"saved"`
}

func describe(g *minesweeper.Game) (board, error) {
	save, err := g.MarshalBinary()
	view := g.View()
	b := board{
		Save:          save,
		View:          view,
		Moves:         len(g.Moves()),
		StartsSafely:  view.Start() != minesweeper.UnprotectedStart,
		Level:         levelOf(g),
		Luck:          g.Luck(),
		Lives:         g.Lives(),
		StartingLives: g.StartingLives(),
		First:         decidingReveal(g),
	}
	if d, ok := g.NoGuess(); ok {
		b.NoGuess = &d
	}
	return b, err
}

// decidingReveal returns the cell of the first reveal, if that has been made and could move mines.
func decidingReveal(g *minesweeper.Game) *minesweeper.Pos {
	if g.Start() == minesweeper.UnprotectedStart {
		return nil
	}
	for _, m := range g.Moves() {
		if m.Action == minesweeper.ActionReveal {
			first := placeOf(m)
			return &first
		}
	}
	return nil
}

func levelOf(g *minesweeper.Game) string {
	for level := minesweeper.Beginner; level <= minesweeper.Expert; level++ {
		if rows, cols, mines := level.Size(); rows == g.Rows() && cols == g.Cols() && mines == g.Mines() {
			return level.String()
		}
	}
	return ""
}
