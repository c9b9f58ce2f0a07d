package minesweeper

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/enum"
)

// Clue is one fact that a [Step] uses: exactly Mines of Cells are mines. It leaves out
// the cells that are settled, by an earlier step or by a flag that is certainly right.
type Clue struct {
	Total bool  `json:"total"` // it is the board's count of mines, not a number on the board
	At    Pos   `json:"at"`    // the open cell; zero for the count
	Shows int   `json:"shows"` // its number, or the board's mines
	Cells []Pos `json:"cells"` // its covered neighbours, or all covered cells, that are not settled
	Mines int   `json:"mines"` // Shows, less the settled mines
}

// Step is one inference. Safe and Mines are all the cells that its clues force, and
// without any one of the clues it would force fewer. Each list runs row by row, with
// the count of mines as the last clue, and none is nil.
type Step struct {
	Clues []Clue `json:"clues"`
	Safe  []Pos  `json:"safe"`
	Mines []Pos  `json:"mines"`
}

// Proof is steps, each of which may build on those before it.
type Proof []Step

// Difficulty grades a step, a proof or a board by the most clues that must be held in mind at once.
type Difficulty uint8

// The difficulties.
const (
	AnyDifficulty Difficulty = iota // no step, or no preference
	Easy                            // one clue
	Medium                          // two, as in the patterns 1-1 and 1-2
	Hard                            // three
	Evil                            // more
)

var difficultyNames = enum.New[Difficulty]("Difficulty", "any", "easy", "medium", "hard", "evil")

// String returns "any", "easy", "medium", "hard" or "evil".
func (d Difficulty) String() string { return difficultyNames.String(d) }

// MarshalText returns the difficulty's name, or [ErrFormat] for an unknown value.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames.Marshal(d, ErrFormat) }

// UnmarshalText reads a difficulty's name, in any letter case. Other text is [ErrFormat].
func (d *Difficulty) UnmarshalText(text []byte) error {
	return difficultyNames.Unmarshal(d, text, ErrFormat)
}

// Difficulty grades the step by its number of clues.
func (s Step) Difficulty() Difficulty { return Difficulty(min(len(s.Clues), int(Evil))) }

// Difficulty returns that of the hardest step, or [AnyDifficulty] if there is none.
func (p Proof) Difficulty() (d Difficulty) {
	for _, s := range p {
		d = max(d, s.Difficulty())
	}
	return d
}

// Text explains the step to a beginner, in English. It calls each cell what name
// returns; a nil name gives "row 2, column 3" for Pos{2, 3}. Long lists of cells are
// shortened, and the wording may change from one release to the next.
func (s Step) Text(name func(Pos) string) string {
	if name == nil {
		name = func(p Pos) string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }
	}
	step := english.Step[Pos]{Safe: s.Safe, Mines: s.Mines, Name: name}
	for _, c := range s.Clues {
		step.Clues = append(step.Clues, english.Clue[Pos](c))
	}
	return step.Text()
}
