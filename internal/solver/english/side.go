package english

import (
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// side is the numbers on one side of a line, or one of them.
type side struct {
	speaker
	mood    mood
	numbers []argue.Term
	needs   int
	shows   int
	found   []fact.Cell // the mines around them that the argument has given
}

// newSide passes over the count of mines, which is a total.
func (c *comparison) newSide(terms ...argue.Term) side {
	d := side{speaker: c.speaker, mood: c.mood}
	for _, t := range terms {
		if clue := c.Clues[t.Index]; !clue.Total {
			d.numbers = append(d.numbers, t)
			d.needs += t.Needs
			d.shows += clue.Shows
			d.found = append(d.found, c.minesOf[t.Index]...)
		}
	}
	d.found = sorted(d.found)
	return d
}

// mostNumbersSpelledOut is the most numbers of a side that get a sentence each.
const mostNumbersSpelledOut = 6

// oneByOne returns each number of a side as a side of its own or, if they are many, the whole side.
func (c *comparison) oneByOne(d side) (each []side) {
	if len(d.numbers) == 1 || len(d.numbers) > mostNumbersSpelledOut {
		return []side{d}
	}
	for _, t := range d.numbers {
		each = append(each, c.newSide(t))
	}
	return each
}

// has reports whether a clue is one of the numbers.
func (d side) has(clue int) bool {
	_, found := slices.BinarySearchFunc(d.numbers, clue, func(t argue.Term, i int) int { return t.Index - i })
	return found
}

// isReduced reports whether the numbers need less than they show.
func (d side) isReduced() bool { return d.needs != d.shows }

// pick returns the word that agrees with the numbers.
func (d side) pick(one, many string) string { return plural(len(d.numbers), one, many) }

// names returns, say, "the 1 at A2 and the 2 at B2".
func (d side) names() string {
	n := len(d.numbers)
	name := func(i int) string { return d.clue(d.numbers[i].Index) }
	if n > mostCluesNamed {
		return fmt.Sprintf("the %s numbers from %s to %s", number(n), name(0), name(n-1))
	}
	return shortList(n, n, name, "number")
}

// given puts the mines that the numbers have been given before a subject: "with the mine at A1, the 2 at B2".
func (d side) given(subject string) string {
	if len(d.found) == 0 {
		return subject
	}
	return "with " + d.theMinesAt(d.found) + ", " + subject
}

// need says, for example, "the 2 at B2 needs two mines".
func (d side) need() string { return d.given(d.names()) + " " + d.verb("need") + " " + d.amount() }

// needOnly says, for example, "it would need only one more mine".
func (d side) needOnly(subject string) string {
	return d.given(subject) + " " + d.verb("need") + " " + unlessNone(d.needs, "only ") + d.amount()
}

func (d side) verb(verb string) string { return d.mood.verb(len(d.numbers), verb) }

// amount returns, say, "one mine" or "three more mines in all".
func (d side) amount() string {
	mines := counted(d.needs, "mine")
	if d.isReduced() {
		mines = counted(d.needs, "more mine")
	}
	if len(d.numbers) > 1 && d.needs > 0 {
		mines += " in all"
	}
	return mines
}
