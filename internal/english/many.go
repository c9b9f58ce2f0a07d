package english

import (
	"fmt"
	"slices"
	"strings"
)

// manyClues lists the clues, and then compares two sides of them if that is all it takes.
func (s Step[P]) manyClues() string {
	const mostSpelled = 6
	numbers := slices.DeleteFunc(slices.Clone(s.Clues), func(c Clue[P]) bool { return c.Total })
	var text strings.Builder
	if len(numbers) > mostSpelled {
		fmt.Fprintf(&text, "Look at %s, and take off the known mines that they touch. ", s.side(numbers))
	} else {
		for _, c := range numbers {
			fmt.Fprintf(&text, "%s %s, %s. ", capital(s.the(c)), needs(c, ""), s.place(c.Mines, c.Cells))
		}
	}
	if total := s.Clues[len(s.Clues)-1]; total.Total {
		fmt.Fprintf(&text, "%s. ", capital(minesLeft(total)))
	}
	if more, less, ok := s.sides(); ok {
		return text.String() + s.compare(more, less)
	}
	var conclusions []string
	if len(s.Mines) > 0 {
		conclusions = append(conclusions, s.areMines())
	}
	if len(s.Safe) > 0 {
		conclusions = append(conclusions, s.areSafe())
	}
	return fmt.Sprintf("%sTry the ways to fit all %s clues at once: in every one, %s.", &text, number(len(s.Clues)), strings.Join(conclusions, ", and "))
}

// sides splits the clues in two so that the rule of two numbers gives the whole step:
// no two clues of a side overlap, one side has just the mines to itself, and the other the safe cells.
func (s Step[P]) sides() (more, less []Clue[P], ok bool) {
	const mostTried = 7
	for split := 1; len(s.Clues) <= mostTried && split < 1<<len(s.Clues)-1; split++ {
		more, less = nil, nil
		for i, c := range s.Clues {
			if split>>i&1 != 0 {
				more = append(more, c)
			} else {
				less = append(less, c)
			}
		}
		if need(more)-need(less) != len(s.Mines) {
			continue
		}
		a, aApart := cover(more)
		b, bApart := cover(less)
		if aApart && bApart && isDifference(s.Mines, a, b) && isDifference(s.Safe, b, a) {
			return more, less, true
		}
	}
	return nil, nil, false
}

func need[P comparable](side []Clue[P]) (mines int) {
	for _, c := range side {
		mines += c.Mines
	}
	return mines
}

// cover returns the cells of some clues, and whether no two of the clues share one.
func cover[P comparable](side []Clue[P]) (cells map[P]bool, apart bool) {
	cells, apart = map[P]bool{}, true
	for _, c := range side {
		for _, p := range c.Cells {
			apart, cells[p] = apart && !cells[p], true
		}
	}
	return cells, apart
}

// isDifference reports whether cells are those of a that are not in b.
func isDifference[P comparable](cells []P, a, b map[P]bool) bool {
	n := 0
	for p := range a {
		if !b[p] {
			n++
		}
	}
	return n == len(cells) && !slices.ContainsFunc(cells, func(p P) bool { return !a[p] || b[p] })
}

func (s Step[P]) side(numbers []Clue[P]) string {
	return shortList(len(numbers), func(i int) string { return s.the(numbers[i]) }, "and", "number")
}

func (s Step[P]) compare(more, less []Clue[P]) string {
	extra := len(s.Mines)
	switch {
	case less[0].Total:
		return fmt.Sprintf("These numbers share no cell, so they take %s between them. That leaves no mine for anywhere else, so %s.",
			counted(need(more), "mine"), s.areSafe())
	case more[0].Total:
		return fmt.Sprintf("These numbers take only %s between them. That leaves %s for the %s elsewhere, so %s.",
			counted(need(less), "mine"), number(extra), counted(extra, "cell"), s.areMines())
	}
	verb := func(side []Clue[P], stem string) string { return plural(len(side), stem+"s", stem) }
	text := fmt.Sprintf("So %s %s %s%s", s.side(more), verb(more, "need"), counted(need(more), "mine"), plural(len(more), "", " between them"))
	if extra == 0 {
		return fmt.Sprintf("%s, all in cells that %s %s too. That is as many as %s, so %s.",
			text, s.side(less), plural(len(less), "touches", "touch"), plural(len(less), "that number needs", "those numbers need"), s.areSafe())
	}
	text = fmt.Sprintf("%s, but the cells shared with %s can hold only %s. There %s just %s besides, so %s.",
		text, s.side(less), number(need(less)), plural(extra, "is", "are"), counted(extra, "cell"), s.areMines())
	if len(s.Safe) > 0 {
		text += fmt.Sprintf(" The shared cells must hold the rest, which satisfies %s, so %s.", s.side(less), s.areSafe())
	}
	return text
}
