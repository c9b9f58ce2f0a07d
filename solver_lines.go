package minesweeper

import (
	"errors"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/argue"
	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/enum"
)

// Line is one move in the argument for a [Step], small enough to check by eye. All lines
// follow one rule, which compares two sides of clues:
//
//   - A cell is decided once an earlier line has it in Safe or Mines. A clue needs its
//     Mines, less the decided mines among its cells.
//   - The gap is what the More clues need, less what the Less clues need.
//   - An undecided cell weighs the number of More clues that hold it, less the number of Less
//     clues that do. A mine there adds its weight to the gap.
//   - So the gap is at most the room, which is the sum of the positive weights.
//
// [LineKind] says what follows. No list is nil.
type Line struct {
	Kind  LineKind `json:"kind"`
	More  []int    `json:"more"` // indexes in the step's Clues, rising
	Less  []int    `json:"less"` // the same, and none of them is in More
	Safe  []Pos    `json:"safe"`
	Mines []Pos    `json:"mines"`
	Text  string   `json:"text"` // the line in English
}

// LineKind says what a [Line] does.
type LineKind uint8

// The kinds of line.
const (
	// Deduction has a gap that fills its room. Mines are its cells of positive weight, and
	// Safe those of negative weight. The 1-2 pattern is one, with the 2 in More and the 1 in Less.
	Deduction LineKind = iota
	// Supposition has no clues, and assumes that one cell is safe or a mine. Suppositions may nest.
	Supposition
	// Contradiction has a gap above its room. It takes back the latest open supposition and all
	// that was decided since. Its Safe or Mines has the supposed cell, the other way round.
	Contradiction
)

var lineKindNames = enum.New[LineKind]("LineKind", "deduction", "supposition", "contradiction")

// String returns "deduction", "supposition" or "contradiction".
func (k LineKind) String() string { return lineKindNames.String(k) }

// MarshalText returns the kind's name, or [ErrFormat] for an unknown value.
func (k LineKind) MarshalText() ([]byte, error) { return lineKindNames.Marshal(k, ErrFormat) }

// UnmarshalText reads a kind's name, in any letter case. Other text is [ErrFormat].
func (k *LineKind) UnmarshalText(text []byte) error {
	return lineKindNames.Unmarshal(k, text, ErrFormat)
}

// Lines returns the argument for the step: lines that decide just its Safe and Mines, with
// a supposition only where no comparison is found. Most steps take one line. The texts call
// each cell what name returns; a nil name gives "row 2, column 3" for Pos{2, 3}.
//
// The lines depend on the step alone, and they and their wording may change from one release
// to the next. A step that its clues do not bear out is [ErrUncertain], and one that takes
// more than a counted budget is [ErrTooComplex].
func (s Step) Lines(name func(Pos) string) ([]Line, error) {
	step := argue.Step{Clues: make([]argue.Clue, len(s.Clues)), Safe: argueCells(s.Safe), Mines: argueCells(s.Mines)}
	for i, c := range s.Clues {
		step.Clues[i] = argue.Clue{Total: c.Total, Cells: argueCells(c.Cells), Mines: c.Mines}
	}
	found, err := argue.Lines(step)
	if errors.Is(err, argue.ErrFalse) {
		return nil, fmt.Errorf("%w: the step does not follow from its %s", ErrUncertain, english.Count(len(s.Clues), "clue"))
	} else if err != nil {
		return nil, fmt.Errorf("%w: found no argument from %s", ErrTooComplex, english.Count(len(s.Clues), "clue"))
	}
	texts, lines := s.speaker(name).Texts(found), make([]Line, len(found))
	for i, l := range found {
		lines[i] = Line{LineKind(l.Kind), indexes(l.More), indexes(l.Less), publicPlaces(l.Safe), publicPlaces(l.Mines), texts[i]}
	}
	return lines, nil
}

// Text explains the step to a beginner, in English: it is the texts of [Step.Lines], joined
// by spaces. Where that fails it only lists the step's verdict and its clues.
func (s Step) Text(name func(Pos) string) string {
	lines, err := s.Lines(name)
	if err != nil {
		return s.speaker(name).Unargued(argueCells(s.Safe), argueCells(s.Mines))
	}
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Text
	}
	return strings.Join(texts, " ")
}

func (s Step) speaker(name func(Pos) string) english.Speaker {
	if name == nil {
		name = func(p Pos) string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }
	}
	clues := make([]english.Clue, len(s.Clues))
	for i, c := range s.Clues {
		clues[i] = english.Clue{Total: c.Total, At: argue.Cell(c.At), Shows: c.Shows}
	}
	return english.Speaker{Clues: clues, Name: func(c argue.Cell) string { return name(Pos(c)) }}
}

func argueCells(places []Pos) []argue.Cell {
	cells := make([]argue.Cell, len(places))
	for i, p := range places {
		cells[i] = argue.Cell(p)
	}
	return cells
}

func indexes(terms []argue.Term) []int {
	all := make([]int, len(terms))
	for i, t := range terms {
		all[i] = t.Index
	}
	return all
}
