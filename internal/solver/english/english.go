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
	s := speaker{Clues: step.Clues, Name: name}
	texts := make([]string, len(lines))
	var failed *comparison // the latest contradiction
	for i, l := range lines {
		c := s.newComparison(l)
		switch {
		case l.Kind == argue.Supposition && l.Depth == 0:
			texts[i] = "Suppose that " + s.verdict(l.Safe, l.Mines) + "."
		case l.Kind == argue.Supposition:
			texts[i] = "Suppose also that " + s.verdict(l.Safe, l.Mines) + "."
		case l.Kind == argue.Contradiction:
			texts[i] = c.contradiction(failed)
			failed = c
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
	if len(terms) == 1 || !c.repeats(latest) {
		return "But " + c.reason() + " That cannot be, so " + conclusion
	}
	clues := shortList(len(terms), mostCluesNamed, func(i int) string { return c.clue(terms[i].Index) }, "clue")
	return "But " + clues + " clash just as before, so " + conclusion
}

func (c *comparison) repeats(other *comparison) bool {
	return other != nil && c.room == other.room && slices.Equal(c.More, other.More) && slices.Equal(c.Less, other.Less)
}

// Unargued lists the clues and the verdict of a step, and claims no reason.
func Unargued(step fact.Step, name func(fact.Cell) string) string {
	s := speaker{Clues: step.Clues, Name: name}
	clues := "It has no clues."
	if len(s.Clues) > 0 {
		clues = "It cites " + shortList(len(s.Clues), mostCluesNamed, s.clue, "clue") + "."
	}
	if len(step.Safe)+len(step.Mines) == 0 {
		return "This step decides no cell. " + clues
	}
	return "This step says that " + s.verdict(step.Safe, step.Mines) + ". " + clues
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
