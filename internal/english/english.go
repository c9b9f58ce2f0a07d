// Package english puts the lines of an argument into words for a beginner. It sees a
// line's sides, what they need and the cells that they hold, and nothing of how it was found.
package english

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/argue"
)

// Clue is how a clue looks on the board.
type Clue struct {
	Total bool
	At    argue.Cell
	Shows int
}

// Speaker tells the lines of one step.
type Speaker struct {
	Clues []Clue
	Name  func(argue.Cell) string
}

const (
	mostCellsNamed = 8
	mostCluesNamed = 12
)

// Texts returns the sentences of each line.
func (s Speaker) Texts(lines []argue.Line) []string {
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
func (s Speaker) Unargued(safe, mines []argue.Cell) string {
	clues := "It has no clues."
	if len(s.Clues) > 0 {
		clues = "It cites " + shortList(len(s.Clues), mostCluesNamed, s.clue, "clue") + "."
	}
	if len(safe)+len(mines) == 0 {
		return "This step decides no cell. " + clues
	}
	return "This step says that " + s.verdict(safe, mines) + ". " + clues
}

func (s Speaker) verdict(safe, mines []argue.Cell) string {
	var parts []string
	if len(mines) > 0 {
		parts = append(parts, s.list(mines)+areMines(len(mines)))
	}
	if len(safe) > 0 {
		parts = append(parts, s.list(safe)+areSafe(len(safe)))
	}
	return strings.Join(parts, ", and ")
}

func (s Speaker) list(cells []argue.Cell) string {
	return shortList(len(cells), mostCellsNamed, func(i int) string { return s.Name(cells[i]) }, "cell")
}

func (s Speaker) clue(i int) string {
	if s.Clues[i].Total {
		return "the count of mines"
	}
	return fmt.Sprintf("the %d at %s", s.Clues[i].Shows, s.Name(s.Clues[i].At))
}

func areMines(n int) string { return plural(n, " is a mine", " are mines") }
func areSafe(n int) string  { return plural(n, " is safe", " are safe") }

// side is the clues on one side of a line.
type side struct {
	numbers []argue.Term
	names   string // of the numbers
	needs   int    // what the numbers need
	reduced bool   // which is not what they show
	totals  int    // counts of mines: one at most, but in a step made by hand
	left    int    // what those need
}

func (s Speaker) newSide(terms []argue.Term, countThem bool) (d side) {
	var names []string
	for _, t := range terms {
		if s.Clues[t.Index].Total {
			d.totals, d.left = d.totals+1, d.left+t.Needs
			continue
		}
		d.numbers, d.needs = append(d.numbers, t), d.needs+t.Needs
		d.reduced = d.reduced || t.Needs != s.Clues[t.Index].Shows
		if len(names) < mostCluesNamed {
			names = append(names, s.clue(t.Index))
		}
	}
	d.names = join(names, "and")
	if countThem && len(d.numbers) > mostCluesNamed/2 {
		first, last := d.numbers[0].Index, d.numbers[len(d.numbers)-1].Index
		d.names = fmt.Sprintf("%s numbers, from %s to %s,", number(len(d.numbers)), s.clue(first), s.clue(last))
	}
	return d
}

// pick returns the word that agrees with the side's numbers.
func (d side) pick(one, many string) string { return plural(len(d.numbers), one, many) }

// need says, for example, "needs two mines" or "need three more mines (1+2)".
func (d side) need() string { return d.needJust("") }

func (d side) needJust(only string) string {
	noun := "mine"
	if d.reduced {
		noun = "more mine"
	}
	return d.pick("needs ", "need ") + only + counted(d.needs, noun) + d.sum()
}

// sum shows how the needs add up, where they cannot be read off the numbers.
func (d side) sum() string {
	if !d.reduced || len(d.numbers) < 2 || len(d.numbers) > mostCluesNamed {
		return ""
	}
	var needs []string
	for _, t := range d.numbers {
		needs = append(needs, strconv.Itoa(t.Needs))
	}
	return " (" + strings.Join(needs, "+") + ")"
}

// needOnly is need for a second side, whose noun goes without saying.
func (d side) needOnly(only string) string {
	text := d.pick("needs ", "need ") + only + number(d.needs)
	if d.reduced {
		text += " more"
	}
	return text + d.sum()
}

// cells is some of a line's cells.
type cells struct {
	count int
	names []string // row by row, or none if there are too many
}

// where returns the cells of the groups that pass a test.
func (c *comparison) where(test func(more, less int) bool) (found cells) {
	var few []argue.Cell
	for _, g := range c.Groups {
		if test(len(g.More), len(g.Less)) {
			found.count += len(g.Cells)
			if found.count <= mostCellsNamed {
				few = append(few, g.Cells...)
			}
		}
	}
	if found.count <= mostCellsNamed {
		slices.SortFunc(few, argue.Cell.Compare)
		for _, cell := range few {
			found.names = append(found.names, c.Name(cell))
		}
	}
	return found
}

func (c cells) pick(one, many string) string { return plural(c.count, one, many) }

// or names the cells or, if they are too many, describes them.
func (c cells) or(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "and")
}

// anyOf is or for one cell out of them all: "A or B".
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
		return "among " + counted(c.count, "cell")
	case mines == 1:
		return "in " + join(c.names, "or")
	}
	return "among " + join(c.names, "and")
}
