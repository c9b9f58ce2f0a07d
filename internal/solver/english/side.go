package english

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
)

// side is the clues on one side of a line.
type side struct {
	numbers []argue.Term
	names   string // of the numbers
	needs   int    // what the numbers need
	reduced bool   // which is not what they show
	totals  int    // counts of mines: one at most, but in a step made by hand
	left    int    // what those need
	all     int    // and what they show
}

func (s speaker) newSide(terms []argue.Term, countThem bool) (d side) {
	var names []string
	for _, t := range terms {
		if s.Clues[t.Index].Total {
			d.totals++
			d.left += t.Needs
			d.all += s.Clues[t.Index].Shows
			continue
		}
		d.numbers = append(d.numbers, t)
		d.needs += t.Needs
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

// needJust is need with a word such as "only " before the number.
func (d side) needJust(only string) string {
	noun := "mine"
	if d.reduced {
		noun = "more mine"
	}
	return d.pick("needs ", "need ") + unlessNone(d.needs, only) + counted(d.needs, noun) + d.sum()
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
	text := d.pick("needs ", "need ")
	switch {
	case d.reduced:
		return text + unlessNone(d.needs, only) + number(d.needs) + " more" + d.sum()
	case d.needs == 0:
		return text + "none"
	}
	return text + only + number(d.needs)
}

// apart goes before what the numbers need, where no undecided cell counts for two of them.
func (d side) apart() string { return d.pick("", "share no undecided cell and ") }

// minesLeft says what the count of mines comes to. It starts from the board's total, since
// the player's counter goes by flags, and may show anything.
func (d side) minesLeft(only string) string {
	switch known := d.all - d.left; {
	case known < 0 || d.totals > 1: // a step made by hand
		return unlessNone(d.left, only) + counted(d.left, "mine") + plural(d.left, " is left", " are left")
	case known == 0:
		return "the board has " + unlessNone(d.left, only) + counted(d.left, "mine")
	case d.left == 0:
		return "the board's " + counted(known, "mine") + plural(known, " is", " are") + " accounted for"
	default:
		return fmt.Sprintf("%s of the board's %s %s accounted for, which leaves %s",
			number(known), counted(d.all, "mine"), plural(known, "is", "are"), only+number(d.left))
	}
}
