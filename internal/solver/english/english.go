// Package english puts the lines of an argument into words for a beginner. It sees a
// line's sides, what they need and the cells that they hold, and nothing of how it was found.
//
// A line knows only its undecided cells. So a sentence that counts cells, or speaks of them
// all, says "undecided": on the board there may be others, which are known to be safe or mines.
package english

import (
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// speaker tells the lines of one step.
type speaker struct {
	Clues []fact.Clue
	Name  func(fact.Cell) string
}

const (
	mostCellsNamed = 8
	mostCluesNamed = 12
)

// Texts returns the sentences of each line.
func Texts(step fact.Step, lines []argue.Line, name func(fact.Cell) string) []string {
	s, texts := speaker{Clues: step.Clues, Name: name}, make([]string, len(lines))
	var failed *comparison // the latest contradiction
	for i, l := range lines {
		c := s.newComparison(l)
		switch {
		case l.Kind == argue.Supposition && l.Depth == 0:
			texts[i] = "Suppose that " + s.verdict(l.Safe, l.Mines) + "."
		case l.Kind == argue.Supposition:
			texts[i] = "Suppose also that " + s.verdict(l.Safe, l.Mines) + "."
		case l.Kind == argue.Contradiction:
			texts[i], failed = c.contradiction(failed), c
		case l.Depth > 0:
			texts[i] = "Then " + c.reason()
		default:
			texts[i] = c.pattern() + capital(c.reason())
		}
	}
	return texts
}

// contradiction does not spell out a comparison that has just been made.
func (c *comparison) contradiction(latest *comparison) string {
	conclusion := c.verdict(c.Safe, c.Mines) + "."
	if c.Depth > 1 {
		conclusion = "in this case " + conclusion
	}
	terms := slices.Concat(c.More, c.Less)
	if latest == nil || len(terms) == 1 || !slices.Equal(c.More, latest.More) || !slices.Equal(c.Less, latest.Less) || c.room != latest.room {
		return "But " + c.reason() + " That cannot be, so " + conclusion
	}
	clues := shortList(len(terms), mostCluesNamed, func(i int) string { return c.clue(terms[i].Index) }, "clue")
	return "But " + clues + " clash just as before, so " + conclusion
}

// Unargued lists the clues and the verdict of a step, and claims no reason.
func Unargued(step fact.Step, name func(fact.Cell) string) string {
	s, safe, mines := speaker{Clues: step.Clues, Name: name}, step.Safe, step.Mines
	clues := "It has no clues."
	if len(s.Clues) > 0 {
		clues = "It cites " + shortList(len(s.Clues), mostCluesNamed, s.clue, "clue") + "."
	}
	if len(safe)+len(mines) == 0 {
		return "This step decides no cell. " + clues
	}
	return "This step says that " + s.verdict(safe, mines) + ". " + clues
}

func (s speaker) verdict(safe, mines []fact.Cell) string {
	var parts []string
	if len(mines) > 0 {
		parts = append(parts, s.list(mines)+areMines(len(mines)))
	}
	if len(safe) > 0 {
		parts = append(parts, s.list(safe)+areSafe(len(safe)))
	}
	return strings.Join(parts, ", and ")
}

func (s speaker) list(cells []fact.Cell) string {
	return shortList(len(cells), mostCellsNamed, func(i int) string { return s.Name(cells[i]) }, "cell")
}

func (s speaker) clue(i int) string {
	if s.Clues[i].Total {
		return "the count of mines"
	}
	return fmt.Sprintf("the %d at %s", s.Clues[i].Shows, s.Name(s.Clues[i].At))
}

func areMines(n int) string { return plural(n, " is a mine", " are mines") }
func areSafe(n int) string  { return plural(n, " is safe", " are safe") }

// cells is some of a line's cells.
type cells struct {
	count int
	names []string // row by row, or none if there are too many
}

// where returns the cells of the groups that pass a test.
func (c *comparison) where(test func(more, less int) bool) (found cells) {
	var few []fact.Cell
	for _, g := range c.Groups {
		if test(len(g.More), len(g.Less)) {
			found.count += len(g.Cells)
			if found.count <= mostCellsNamed {
				few = append(few, g.Cells...)
			}
		}
	}
	if found.count <= mostCellsNamed {
		slices.SortFunc(few, fact.Compare)
		for _, cell := range few {
			found.names = append(found.names, c.Name(cell))
		}
	}
	return found
}

func (c cells) pick(one, many string) string { return plural(c.count, one, many) }

// or returns "A, B and C" or, if the cells are too many to name, the description.
func (c cells) or(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "and")
}

// anyOf returns "A, B or C" or, if the cells are too many to name, the description.
func (c cells) anyOf(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "or")
}

// holding says where so many mines lie: "in A or B" for one, "among A, B and C" for more.
func (c cells) holding(mines int) string {
	switch {
	case c.names == nil:
		return "among " + undecided(c.count)
	case mines == 1:
		return "in " + join(c.names, "or")
	}
	return "among " + join(c.names, "and")
}
