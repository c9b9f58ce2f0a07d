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
	c := &comparison{
		speaker: s,
		Line:    l,
		more:    s.newSide(l.More, countThem),
		less:    s.newSide(l.Less, countThem),
		fails:   l.Kind == argue.Contradiction,
	}
	c.heavy = c.where(func(more, less int) bool { return more > less })
	c.light = c.where(func(more, less int) bool { return more < less })
	for _, g := range l.Groups {
		c.room += max(g.Weight(), 0) * len(g.Cells)
	}
	return c
}

// Tests of a cell, by how many clues of each side hold it.
func notInMore(more, _ int) bool { return more == 0 }

func notInLess(_, less int) bool { return less == 0 }

// overlapsUnevenly is true where numbers of More overlap, unless two of each side do.
func overlapsUnevenly(more, less int) bool { return more > 2 || (more == 2 && less != 2) }

func (c *comparison) has(test func(more, less int) bool) bool { return c.where(test).count > 0 }

// reason chooses the plainest way to tell the line that is true of it.
func (c *comparison) reason() string {
	clues := len(c.More) + len(c.Less)
	totals := c.more.totals + c.less.totals
	switch {
	case clues == 1 && totals == 0:
		return c.oneNumber()
	case clues == 1:
		return c.countAlone()
	case totals == 0 && !c.has(overlapsUnevenly):
		return c.sharedCells()
	case totals == 1 && len(c.less.numbers) == 0 && !c.has(notInLess):
		return c.minesRunOut()
	case totals == 1 && len(c.more.numbers) == 0 && !c.has(notInMore):
		return c.minesLeftOver()
	}
	return c.twoSums()
}

func (c *comparison) oneNumber() string {
	if len(c.More) == 1 {
		return c.fullNumber()
	}
	safe := c.light.areSafe("all its other cells")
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

// fullNumber tells of one number that needs all its cells, or more.
func (c *comparison) fullNumber() string {
	need := c.more.names + " " + c.more.need()
	if c.fails && c.room == 0 {
		return need + " and has no cell left."
	}
	text := fmt.Sprintf("%s and has only %s left", need, counted(c.room, "cell"))
	if c.fails {
		return text + "."
	}
	return text + ", so " + c.heavy.or("they") + areMines(c.room) + "."
}

// sharedCells compares numbers where every mine of More counts as much for Less, but in cells that More has alone.
func (c *comparison) sharedCells() string {
	shared := c.where(func(more, less int) bool { return more > 0 && less > 0 })
	doubles := c.where(func(more, _ int) bool { return more > 1 })
	o := overlap{apart: c.more.apart()}
	if doubles.count > 0 {
		where := doubles.anyOf("an undecided cell that two numbers of each side touch")
		o = overlap{remark: " A mine in " + where + " counts twice on both sides."}
	}
	if c.room == 0 {
		return c.allShared(shared, o)
	}
	return c.partlyShared(shared, o)
}

// overlap is the words for how the numbers of More lie to each other. One of the two is empty.
type overlap struct {
	apart  string // goes before what they need, if they share no cell
	remark string // a sentence about the cells that they share
}

// allShared is sharedCells where More has no cell of its own.
func (c *comparison) allShared(shared cells, o overlap) string {
	more, less := c.more, c.less
	text := fmt.Sprintf("%s %s%s, %s.", more.names, o.apart, more.need(), shared.holding(more.needs))
	text += fmt.Sprintf(" %s %s %s too, and %s.",
		capital(less.names), less.pick("touches", "together touch"),
		shared.pick("that cell", "those cells"), less.needOnly("only "))
	text += o.remark
	if c.fails {
		return text
	}
	return text + c.lessIsFull(" So ")
}

// partlyShared is sharedCells where More has cells of its own.
func (c *comparison) partlyShared(shared cells, o overlap) string {
	more, less := c.more, c.less
	text := fmt.Sprintf("%s %s, so %s.", less.names, less.needJust("only "), atMost(less, shared))
	text += fmt.Sprintf(" %s %s%s, with only %s besides",
		capital(more.names), o.apart, more.needOnly(""), undecided(c.room))
	if c.fails {
		return text + "." + o.remark
	}
	mines := c.heavy.or("those") + areMines(c.room) + "."
	if o.remark == "" {
		text += ", so " + mines
	} else {
		text += "." + o.remark + " So " + mines
	}
	if less.needs == 0 {
		return text + c.lessIsFull(" Also, ")
	}
	lead := " The rest of what they need satisfies "
	if len(more.numbers) == 1 {
		lead = " Its remaining " + plural(less.needs, "mine satisfies ", "mines satisfy ")
	}
	satisfied := less.pick(less.names, "the first "+number(len(less.numbers))+" numbers")
	return text + c.lessIsFull(lead+satisfied+", so ")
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
	if own := c.where(notInMore); own.count > 0 {
		text = lead + own.areSafe("all "+c.less.pick("its", "their")+" other undecided cells") + "."
	}
	const description = "an undecided cell that counts more for them than for the other side"
	doubles := c.where(func(more, less int) bool { return more == 1 && less > 1 })
	return text + countsTwice(doubles, description, "give them too many")
}

// countsTwice clears the cells where one mine would serve several numbers of Less.
func countsTwice(doubles cells, description, consequence string) string {
	if doubles.count == 0 {
		return ""
	}
	return fmt.Sprintf(" A mine in %s would count twice and %s, so %s.",
		doubles.anyOf(description), consequence, doubles.pick("that cell is safe", "those cells are safe"))
}
