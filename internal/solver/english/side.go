package english

import (
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// side is some clues on one side of a line.
type side struct {
	mood    mood
	numbers []argue.Term
	names   string // of the numbers
	needs   int    // what the numbers need
	reduced bool   // which is not what they show
	found   cells  // the mines that earlier lines gave it, if it is one number
	totals  int    // counts of mines: one at most, but in a step made by hand
	left    int    // what those need
	all     int    // and what they show
}

func (c *comparison) newSide(terms ...argue.Term) side {
	d := side{mood: c.mood}
	var names []string
	for _, t := range terms {
		if c.Clues[t.Index].Total {
			d.totals++
			d.left += t.Needs
			d.all += c.Clues[t.Index].Shows
			continue
		}
		d.numbers = append(d.numbers, t)
		d.needs += t.Needs
		d.reduced = d.reduced || t.Needs != c.Clues[t.Index].Shows
		if len(names) < mostCluesNamed {
			names = append(names, c.clue(t.Index))
		}
	}
	d.names = join(names, "and")
	if len(d.numbers) == 1 {
		cells := slices.Clone(c.Clues[d.numbers[0].Index].Cells)
		d.found = c.named(slices.DeleteFunc(cells, func(cell fact.Cell) bool { return !c.isMine(cell) }))
	}
	if len(c.More)+len(c.Less) > mostCluesNamed && len(d.numbers) > mostCluesNamed/2 {
		first, last := d.numbers[0].Index, d.numbers[len(d.numbers)-1].Index
		d.names = fmt.Sprintf("%s numbers, from %s to %s,", number(len(d.numbers)), c.clue(first), c.clue(last))
	}
	return d
}

// mostNumbersSpelledOut is the most numbers of a side that get a sentence each.
const mostNumbersSpelledOut = 6

// oneByOne returns each number of a side as a side of its own or, if they are many, the whole side.
func (c *comparison) oneByOne(d side) (each []side) {
	if len(d.numbers) > mostNumbersSpelledOut {
		return []side{d}
	}
	for _, t := range d.numbers {
		each = append(each, c.newSide(t))
	}
	return each
}

// pick returns the word that agrees with the side's numbers.
func (d side) pick(one, many string) string { return plural(len(d.numbers), one, many) }

// need says, for example, "needs two mines" or "would need only three more mines in all". The word only is "only "
// or "".
func (d side) need(only string) string {
	if d.found.count > 0 {
		has := d.mood.verb(1, "have") + " " + d.found.pick("a mine", "mines") + " at " + d.found.all()
		needs := strings.TrimPrefix(d.mood.verb(1, "need"), "would ") // one "would" serves both verbs
		return has + " and " + needs + " " + unlessNone(d.needs, only) + number(d.needs) + " more"
	}
	noun := "mine"
	if d.reduced {
		noun = "more mine"
	}
	amount := unlessNone(d.needs, only) + counted(d.needs, noun)
	return d.mood.verb(len(d.numbers), "need") + " " + amount + d.pick("", unlessNone(d.needs, " in all"))
}

// sentence is need with its subject.
func (d side) sentence(only string) string { return capital(d.names) + " " + d.need(only) }

// minesLeft says what the count of mines comes to. It starts from the board's total, since the player's counter
// goes by flags, and may show anything.
func (d side) minesLeft(only string) string {
	left := unlessNone(d.left, only) + number(d.left)
	isLeft := " " + d.mood.verb(max(d.left, 1), "be") + " left to find"
	switch known := d.all - d.left; {
	case known < 0 || d.totals > 1: // a step made by hand
		return left + plural(max(d.left, 1), " mine", " mines") + isLeft
	case known == 0:
		return "the board has " + left + plural(d.left, " mine", " mines")
	case d.left == 0:
		return "no mine" + isLeft
	}
	return left + " of the board's " + counted(d.all, "mine") + isLeft
}
