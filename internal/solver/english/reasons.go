package english

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
)

// comparison is a deduction or a contradiction. Its reasons start in lower case.
type comparison struct {
	speaker
	argue.Line
	more, less   side
	heavy, light cells // of positive and of negative weight
	room         int
	fails        bool // it is a contradiction
}

func (s speaker) newComparison(l argue.Line) *comparison {
	countThem := len(l.More)+len(l.Less) > mostCluesNamed
	c := &comparison{speaker: s, Line: l, more: s.newSide(l.More, countThem), less: s.newSide(l.Less, countThem), fails: l.Kind == argue.Contradiction}
	c.heavy = c.where(func(more, less int) bool { return more > less })
	c.light = c.where(func(more, less int) bool { return more < less })
	for _, g := range l.Groups {
		c.room += max(g.Weight(), 0) * len(g.Cells)
	}
	return c
}

func (c *comparison) has(test func(more, less int) bool) bool { return c.where(test).count > 0 }

// reason chooses the plainest way to tell the line that is true of it.
func (c *comparison) reason() string {
	totals := c.more.totals + c.less.totals
	switch {
	case len(c.More)+len(c.Less) == 1 && totals == 0:
		return c.oneNumber()
	case len(c.More)+len(c.Less) == 1:
		return c.countAlone()
	case totals == 0 && !c.has(func(more, less int) bool { return more > 1 && (more > 2 || less != 2) }):
		return c.sharedCells()
	case totals == 1 && len(c.Less) == c.less.totals && !c.has(func(_, less int) bool { return less == 0 }):
		return c.minesRunOut()
	case totals == 1 && len(c.More) == c.more.totals && !c.has(func(more, _ int) bool { return more == 0 }):
		return c.minesLeftOver()
	}
	return c.twoSums()
}

func (c *comparison) oneNumber() string {
	if len(c.More) == 1 {
		the := c.more.names + " " + c.more.need()
		switch {
		case c.fails && c.room == 0:
			return the + " and has no cell left."
		case c.fails:
			return fmt.Sprintf("%s and has only %s left.", the, counted(c.room, "cell"))
		}
		return fmt.Sprintf("%s and has only %s left, so %s.", the, counted(c.room, "cell"), c.heavy.or("they")+areMines(c.room))
	}
	safe := c.light.or("all its other cells") + areSafe(c.light.count)
	switch shows := c.Clues[c.Less[0].Index].Shows; {
	case c.fails:
		return fmt.Sprintf("%s now has %s too many.", c.less.names, counted(-c.less.needs, "mine"))
	case shows == 0:
		return fmt.Sprintf("%s touches no mine, so %s.", c.less.names, safe)
	case shows == 1:
		return fmt.Sprintf("%s already has its mine, so %s.", c.less.names, safe)
	default:
		return fmt.Sprintf("%s already has its %s, so %s.", c.less.names, counted(shows, "mine"), safe)
	}
}

// sharedCells compares numbers where every mine of More counts as much for Less, but in cells that More has alone.
func (c *comparison) sharedCells() string {
	more, less := c.more, c.less
	shared := c.where(func(more, less int) bool { return more > 0 && less > 0 })
	doubles := c.where(func(more, _ int) bool { return more > 1 })
	apart, both := more.apart(), ""
	if doubles.count > 0 {
		apart, both = "", fmt.Sprintf(" A mine in %s counts twice on both sides.", doubles.anyOf("an undecided cell that two numbers of each side touch"))
	}
	if c.room == 0 {
		text := fmt.Sprintf("%s %s%s, %s. %s %s %s too, and %s.%s", more.names, apart, more.need(), shared.holding(more.needs),
			capital(less.names), less.pick("touches", "together touch"), shared.pick("that cell", "those cells"), less.needOnly("only "), both)
		if c.fails {
			return text
		}
		return text + c.lessIsFull(" So ")
	}
	text := fmt.Sprintf("%s %s, so %s. %s %s%s, with only %s besides", less.names, less.needJust("only "), atMost(less, shared),
		capital(more.names), apart, more.needOnly(""), undecided(c.room))
	if c.fails {
		return text + "." + both
	}
	mines := c.heavy.or("those") + areMines(c.room) + "."
	if both == "" {
		text += ", so " + mines
	} else {
		text += "." + both + " So " + mines
	}
	lead := " The rest of what they need satisfies "
	if len(more.numbers) == 1 {
		lead = " Its remaining " + plural(less.needs, "mine satisfies ", "mines satisfy ")
	}
	if less.needs == 0 {
		return text + c.lessIsFull(" Also, ")
	}
	return text + c.lessIsFull(lead+less.pick(less.names, "the first "+number(len(less.numbers))+" numbers")+", so ")
}

// atMost says how many mines a side leaves room for among some of its cells.
func atMost(d side, some cells) string {
	all := some.or(d.pick("its", "their") + " undecided cells")
	switch {
	case d.needs > 0:
		return fmt.Sprintf("at most %s of %s %s", number(d.needs), all, plural(d.needs, "is a mine", "are mines"))
	case some.count == 1:
		return all + " is not a mine"
	}
	return "none of " + all + " is a mine"
}

// lessIsFull gives the safe cells of sharedCells, after a lead that says why Less has no mine to spare.
func (c *comparison) lessIsFull(lead string) (text string) {
	if own := c.where(func(more, _ int) bool { return more == 0 }); own.count > 0 {
		text = lead + own.or("all "+c.less.pick("its", "their")+" other undecided cells") + areSafe(own.count) + "."
	}
	doubles := c.where(func(more, less int) bool { return more == 1 && less > 1 })
	return text + countsTwice(doubles, "an undecided cell that counts more for them than for the other side", "give them too many")
}

// countsTwice clears the cells where one mine would serve several numbers of Less.
func countsTwice(doubles cells, description, consequence string) string {
	if doubles.count == 0 {
		return ""
	}
	return fmt.Sprintf(" A mine in %s would count twice and %s, so %s.", doubles.anyOf(description), consequence, doubles.pick("that cell is safe", "those cells are safe"))
}
