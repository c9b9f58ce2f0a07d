// Package english puts a step of a proof into words for a beginner.
package english

import (
	"fmt"
	"slices"
)

// Clue says that so many of some cells, of type P, are mines.
type Clue[P comparable] struct {
	Total bool
	At    P
	Shows int
	Cells []P
	Mines int
}

func (c Clue[P]) known() int { return c.Shows - c.Mines }

// Step is clues, the total last, and what they force.
type Step[P comparable] struct {
	Clues       []Clue[P]
	Safe, Mines []P
	Name        func(P) string
}

// Text returns the reasoning of the step, or "" if it concludes nothing.
func (s Step[P]) Text() string {
	switch clues := s.Clues; {
	case len(clues) == 0 || len(s.Safe)+len(s.Mines) == 0:
		return ""
	case len(clues) == 1 && clues[0].Total:
		return s.totalAlone(clues[0])
	case len(clues) == 1:
		return s.oneNumber(clues[0])
	case len(clues) == 2 && clues[1].Total:
		return s.numberAndTotal(clues[0], clues[1])
	case len(clues) == 2:
		return s.twoNumbers(clues[0], clues[1])
	}
	return s.manyClues()
}

func (s Step[P]) list(cells []P, conjunction string) string {
	return shortList(len(cells), func(i int) string { return s.Name(cells[i]) }, conjunction, "cell")
}

// place says where so many mines lie: "in A or B" for one, "among A, B and C" for more.
func (s Step[P]) place(mines int, cells []P) string {
	if mines == 1 {
		return "in " + s.list(cells, "or")
	}
	return "among " + s.list(cells, "and")
}

func (s Step[P]) areSafe() string {
	return s.list(s.Safe, "and") + plural(len(s.Safe), " is safe", " are safe")
}

func (s Step[P]) areMines() string {
	return s.list(s.Mines, "and") + plural(len(s.Mines), " is a mine", " are mines")
}

func (s Step[P]) the(c Clue[P]) string { return fmt.Sprintf("the %d at %s", c.Shows, s.Name(c.At)) }

// needs says what a number still needs, and why if that is less than it shows.
func needs[P comparable](c Clue[P], only string) string {
	if c.known() == 0 {
		return "needs " + only + counted(c.Mines, "mine")
	}
	return fmt.Sprintf("touches %s and needs %s%s more", counted(c.known(), "known mine"), only, number(c.Mines))
}

// minesLeft says what the total is, and what is left of it.
func minesLeft[P comparable](c Clue[P]) string {
	if c.known() == 0 {
		return "the board has " + counted(c.Mines, "mine") + " in all"
	}
	return fmt.Sprintf("%s of the board's %s %s known, which leaves %s",
		number(c.known()), counted(c.Shows, "mine"), plural(c.known(), "is", "are"), number(c.Mines))
}

func (s Step[P]) oneNumber(c Clue[P]) string {
	switch {
	case c.Shows == 0:
		return fmt.Sprintf("No mine touches %s, so %s.", s.the(c), s.areSafe())
	case c.Mines == 0:
		return fmt.Sprintf("%s already touches %s, so %s.", capital(s.the(c)), counted(c.Shows, "known mine"), s.areSafe())
	}
	return fmt.Sprintf("%s %s. It has only %s left, so %s.", capital(s.the(c)), needs(c, ""), counted(c.Mines, "cell"), s.areMines())
}

func (s Step[P]) totalAlone(c Clue[P]) string {
	switch {
	case c.Shows == 0:
		return fmt.Sprintf("The board has no mines, so %s.", s.areSafe())
	case c.Mines == 0 && c.Shows == 1:
		return fmt.Sprintf("The board's only mine is known, so %s.", s.areSafe())
	case c.Mines == 0:
		return fmt.Sprintf("The board has %s, and they are all known, so %s.", counted(c.Shows, "mine"), s.areSafe())
	}
	return fmt.Sprintf("%s. Only %s %s left, so %s.",
		capital(minesLeft(c)), counted(c.Mines, "cell"), plural(c.Mines, "is", "are"), s.areMines())
}

func (s Step[P]) numberAndTotal(c, total Clue[P]) string {
	text := fmt.Sprintf("%s. %s %s, %s.", capital(minesLeft(total)), capital(s.the(c)), needs(c, ""), s.place(c.Mines, c.Cells))
	if len(s.Safe) > 0 {
		return fmt.Sprintf("%s That leaves no mine for anywhere else, so %s.", text, s.areSafe())
	}
	rest := len(s.Mines)
	return fmt.Sprintf("%s That leaves %s for the %s elsewhere, so %s.", text, counted(rest, "mine"), counted(rest, "cell"), s.areMines())
}

// twoNumbers has one rule to tell: the number that needs more fills the cells that it has
// alone, and the shared cells satisfy the other. Either may have no cells of its own.
func (s Step[P]) twoNumbers(more, less Clue[P]) string {
	if more.Mines < less.Mines || more.Mines == less.Mines && len(more.Cells) > len(less.Cells) {
		more, less = less, more
	}
	shared := slices.DeleteFunc(slices.Clone(more.Cells), func(p P) bool { return !slices.Contains(less.Cells, p) })
	extra := len(s.Mines)
	if extra > 0 && len(s.Safe) > 0 {
		return fmt.Sprintf("%s %s, so at most %s of %s %s. %s %s, but has only %s besides those, so %s. Its other %s must be %s, which is all that %s needs, so %s.",
			capital(s.the(less)), needs(less, "only "), number(less.Mines), s.list(shared, "and"), plural(less.Mines, "is a mine", "are mines"),
			capital(s.the(more)), needs(more, ""), counted(extra, "cell"), s.areMines(),
			plural(less.Mines, "mine", counted(less.Mines, "mine")), s.place(less.Mines, shared), s.the(less), s.areSafe())
	}
	inner, outer := more, less
	if extra > 0 {
		inner, outer = less, more
	}
	text := fmt.Sprintf("%s %s, %s. %s touches those cells too.",
		capital(s.the(inner)), needs(inner, ""), s.place(inner.Mines, shared), capital(s.the(outer)))
	if extra == 0 {
		return fmt.Sprintf("%s It %s, so %s.", text, needs(outer, "only "), s.areSafe())
	}
	return fmt.Sprintf("%s It %s. Those cells give it %s, and it has only %s besides, so %s.",
		text, needs(outer, ""), number(inner.Mines), counted(extra, "cell"), s.areMines())
}
