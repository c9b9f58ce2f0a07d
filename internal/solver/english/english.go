// Package english puts arguments and advice into words for a beginner. Of a line it sees the sides, what they need
// and the cells that they hold, and nothing of how it was found.
//
// A line knows only its undecided cells. So a sentence that counts cells, or speaks of them all, says "left" or
// "remaining": on the board there may be others, which are known to be safe or mines.
package english

import (
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// speaker names the clues and the cells of one step.
type speaker struct {
	Clues []fact.Clue
	Name  func(fact.Cell) string
}

const mostCluesNamed = 12

// Texts returns the sentences of each line of a passage. A long text has line breaks, where a reader can pause.
func Texts(p argue.Passage, name func(fact.Cell) string) []string {
	s := speaker{Clues: p.Step.Clues, Name: name}
	settings := settingsOf(p)
	texts := make([]string, len(p.Lines))
	for i, l := range p.Lines {
		if l.Kind == argue.Supposition {
			texts[i] = s.supposition(l)
		} else {
			texts[i] = s.newComparison(l, settings[i]).text()
		}
		if i == 0 && p.IsLemma {
			texts[i] = paragraphs(s.announce(p), texts[i])
		}
		if i == len(p.Lines)-1 && len(p.Goals) == 1 {
			texts[i] += s.pointOut(p.Goals[0], l)
		}
	}
	return texts
}

// announce says what a passage is going to prove, so that a reader does not take it for the cell of the advice.
func (s speaker) announce(p argue.Passage) string {
	isMine := setOf(p.Step.Mines)
	var safe, mines []fact.Cell
	for _, c := range sorted(p.Goals) {
		if isMine[c] {
			mines = append(mines, c)
		} else {
			safe = append(safe, c)
		}
	}
	return "To get there, first see why " + s.verdict(safe, mines, factual) + "."
}

func (s speaker) supposition(l argue.Line) string {
	lead := "Imagine "
	if l.Depth > 0 {
		lead = "Now also imagine "
	}
	if len(l.Mines) > 0 {
		return lead + "a mine at " + s.list(l.Mines, mostCellsNamed) + "."
	}
	return lead + "that " + s.list(l.Safe, mostCellsNamed) + " has no mine."
}

// pointOut is a sentence for a cell that a line decides among too many to name.
func (s speaker) pointOut(cell fact.Cell, l argue.Line) string {
	switch {
	case len(l.Safe) > mostCellsNamed && slices.Contains(l.Safe, cell):
		return " One of the safe cells is " + s.Name(cell) + "."
	case len(l.Mines) > mostCellsNamed && slices.Contains(l.Mines, cell):
		return " One of the mines is " + s.Name(cell) + "."
	}
	return ""
}

// Unargued lists the clues and the verdict of a step, and claims no reason.
func Unargued(step fact.Step, name func(fact.Cell) string) string {
	s := speaker{Clues: step.Clues, Name: name}
	clues := "It has no clues."
	if len(s.Clues) > 0 {
		clues = "It cites " + shortList(len(s.Clues), mostCluesNamed, s.clue, "clue") + "."
	}
	if len(step.Safe)+len(step.Mines) == 0 {
		return paragraphs("This step decides no cell.", clues)
	}
	return paragraphs("This step says that "+s.verdict(step.Safe, step.Mines, factual)+".", clues)
}

func (s speaker) verdict(safe, mines []fact.Cell, m mood) string {
	var parts []string
	if len(mines) > 0 {
		parts = append(parts, s.list(mines, mostCellsNamed)+m.areMines(len(mines)))
	}
	if len(safe) > 0 {
		parts = append(parts, s.list(safe, mostCellsNamed)+m.areSafe(len(safe)))
	}
	return strings.Join(parts, ", and ")
}

// theMinesAt returns, say, "the mines at A1 and B1".
func (s speaker) theMinesAt(mines []fact.Cell) string {
	return "the " + plural(len(mines), "mine", "mines") + " at " + s.list(mines, mostCellsRecalled)
}

func (s speaker) clue(i int) string {
	if s.Clues[i].Total {
		return "the count of mines"
	}
	return fmt.Sprintf("the %d at %s", s.Clues[i].Shows, s.Name(s.Clues[i].At))
}
