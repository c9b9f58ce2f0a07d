package english

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/argue"
)

// comparison is a deduction or a contradiction. Its reasons start in lower case.
type comparison struct {
	Speaker
	argue.Line
	more, less   side
	heavy, light cells // of positive and of negative weight
	room         int
	fails        bool // it is a contradiction
}

func (s Speaker) newComparison(l argue.Line) *comparison {
	countThem := len(l.More)+len(l.Less) > mostCluesNamed
	c := &comparison{Speaker: s, Line: l, more: s.newSide(l.More, countThem), less: s.newSide(l.Less, countThem), fails: l.Kind == argue.Contradiction}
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
	case len(c.More) == 0 || len(c.Less) == 0:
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

func minesLeft(n int) string { return counted(n, "mine") + plural(n, " is left", " are left") }

func (c *comparison) countAlone() string {
	switch {
	case len(c.Less) == 1 && c.fails:
		return fmt.Sprintf("that is %s more than the board has.", counted(-c.less.left, "mine"))
	case len(c.Less) == 1:
		return fmt.Sprintf("no mines are left to find, so %s.", c.light.or("all the other covered cells")+areSafe(c.light.count))
	case c.fails && c.room == 0:
		return minesLeft(c.more.left) + ", with no cell to go in."
	case c.fails:
		return fmt.Sprintf("%s, and only %s.", minesLeft(c.more.left), counted(c.room, "cell"))
	}
	return fmt.Sprintf("%s, and only %s, so %s.", minesLeft(c.more.left), counted(c.room, "cell"), c.heavy.or("all those cells")+areMines(c.room))
}

// sharedCells compares numbers where every mine of More counts as much for Less, but in cells that More has alone.
func (c *comparison) sharedCells() string {
	more, less := c.more, c.less
	shared := c.where(func(more, less int) bool { return more > 0 && less > 0 })
	doubles := c.where(func(more, _ int) bool { return more > 1 })
	apart, both := more.pick("", "share no cell and "), ""
	if doubles.count > 0 {
		apart, both = "", fmt.Sprintf(" A mine in %s counts twice on both sides.", doubles.anyOf("a cell that they all touch"))
	}
	if c.room == 0 {
		text := fmt.Sprintf("%s %s%s, %s. %s %s %s too, and %s.%s", more.names, apart, more.need(), shared.holding(more.needs),
			capital(less.names), less.pick("touches", "together touch"), shared.pick("that cell", "those cells"), less.needOnly("only "), both)
		if c.fails {
			return text
		}
		return text + c.lessIsFull(" So ")
	}
	limit := fmt.Sprintf("at most %s of %s %s", number(less.needs), shared.or(less.pick("its cells", "their cells")), plural(less.needs, "is a mine", "are mines"))
	text := fmt.Sprintf("%s %s, so %s. %s %s%s, with only %s besides", less.names, less.needJust("only "), limit,
		capital(more.names), apart, more.needOnly(""), counted(c.room, "cell"))
	if c.fails {
		return text + "." + both
	}
	mines := c.heavy.or("those") + areMines(c.room) + "."
	if both == "" {
		text += ", so " + mines
	} else {
		text += "." + both + " So " + mines
	}
	first := less.pick(less.names, "the first "+number(len(less.numbers))+" numbers")
	return text + c.lessIsFull(fmt.Sprintf(" %s other %s %s, so ", more.pick("Its", "Their"), plural(less.needs, "mine satisfies", "mines satisfy"), first))
}

// lessIsFull gives the safe cells of sharedCells, after a lead that says why Less has no mine to spare.
func (c *comparison) lessIsFull(lead string) (text string) {
	if own := c.where(func(more, _ int) bool { return more == 0 }); own.count > 0 {
		text = lead + own.or("all "+c.less.pick("its", "their")+" other cells") + areSafe(own.count) + "."
	}
	return text + countsTwice(c.where(func(more, less int) bool { return more == 1 && less > 1 }), " and give them too many")
}

// countsTwice clears the cells where one mine would serve several numbers of Less.
func countsTwice(doubles cells, consequence string) string {
	if doubles.count == 0 {
		return ""
	}
	return fmt.Sprintf(" A mine in %s would count twice%s, so %s.", doubles.anyOf("a cell that they have in common"), consequence, doubles.pick("that cell is safe", "those cells are safe"))
}

// minesRunOut has the count alone in Less.
func (c *comparison) minesRunOut() string {
	more, left := c.more, c.less.left
	only := "only " + number(left) + plural(left, " is left", " are left") + " on the board"
	text := fmt.Sprintf("%s %s%s. %s", more.names, more.pick("", "share no cell and "), more.need(), capital(only))
	others := c.light.or("all the covered cells that "+more.pick("it does", "they do")+" not touch") + areSafe(c.light.count)
	switch {
	case c.room == 0 && c.fails:
		return text + "."
	case c.room == 0:
		return text + ". So no mine is to spare, and " + others + "."
	}
	text = fmt.Sprintf("%s %s, and %s.", more.names, more.need(), only)
	if c.fails {
		return fmt.Sprintf("%s They can share only %s, which makes up just %s of the missing %s.", text, c.heavy.or(counted(c.heavy.count, "cell")), number(c.room), number(more.needs-left))
	}
	mines := c.heavy.or("all those") + areMines(c.heavy.count)
	if c.room > c.heavy.count {
		text += " A shared mine counts once for each number that it touches. It takes every shared cell to make up the difference, so " + mines + "."
	} else {
		text += fmt.Sprintf(" So they must share %s, which %s twice. They share only %s, so %s.",
			counted(c.room, "mine"), c.heavy.pick("counts", "count"), counted(c.room, "cell"), mines)
	}
	if c.light.count > 0 {
		text += " No mine is to spare, so " + others + "."
	}
	return text
}

// minesLeftOver has the count alone in More.
func (c *comparison) minesLeftOver() string {
	less, rest := c.less, c.more.left-c.less.needs
	text := fmt.Sprintf("%s. %s %s.", minesLeft(c.more.left), capital(less.names), less.needOnly("only "))
	doubles := countsTwice(c.light, " and leave another mine with nowhere to go")
	away := "that " + less.pick("it does", "they do") + " not touch"
	switch {
	case c.room == 0 && c.fails:
		return fmt.Sprintf("%s %s every cell that is left.", text, less.pick("It touches", "They touch"))
	case c.room == 0:
		return fmt.Sprintf("%s. %s touch every cell that is left, and %s.%s", minesLeft(c.more.left), capital(less.names), less.needOnly("just "), doubles)
	case c.fails:
		return fmt.Sprintf("%s That leaves %s for the %s %s.", text, number(rest), counted(c.room, "cell"), away)
	}
	return fmt.Sprintf("%s That leaves %s for the %s %s, so %s.%s", text, number(rest), plural(rest, "only cell", counted(rest, "cell")), away, c.heavy.or("all those")+areMines(rest), doubles)
}

// added says what a side of twoSums comes to.
func (d side) added() string {
	switch {
	case len(d.numbers) == 0:
		return "the board has " + counted(d.left, "mine") + " left"
	case d.totals == 0:
		return d.names + " " + d.need()
	}
	return fmt.Sprintf("%s %s, and the board has %s left, which makes %s", d.names, d.need(), number(d.left), number(d.needs+d.left))
}

// twoSums tells any line, by the rule itself.
func (c *comparison) twoSums() string {
	gap := c.more.needs + c.more.left - c.less.needs - c.less.left
	text := fmt.Sprintf("on one side, %s.%s On the other, %s.%s",
		c.more.added(), c.doubles(c.more, func(more, _ int) int { return more }),
		c.less.added(), c.doubles(c.less, func(_, less int) int { return less }))
	heavy := c.heavy.or(counted(c.heavy.count, "cell"))
	switch {
	case c.room == 0 && c.fails:
		return text + " The first side needs more, yet no cell counts more for it."
	case c.fails:
		return fmt.Sprintf("%s Only %s %s more for the first side, which makes up %s of a difference of %s.", text, heavy, c.heavy.pick("counts", "count"), number(c.room), number(gap))
	case c.room == 0:
		text += " The sums are equal, and no cell counts more for the first side."
	default:
		text += fmt.Sprintf(" Only %s %s more for the first side, just enough for the difference of %s, so %s.",
			heavy, c.heavy.pick("counts", "count"), number(gap), c.heavy.pick("it is a mine", "they are mines"))
	}
	if c.light.count == 0 {
		return text
	}
	if c.light.names == nil {
		return fmt.Sprintf("%s So the %d cells that count more for the second side are safe%s.", text, c.light.count, c.beyondNumbers())
	}
	return fmt.Sprintf("%s %s %s more for the second side, so %s.", text, c.light.or(""), c.light.pick("counts", "count"), c.light.pick("it is safe", "they are safe"))
}

// beyondNumbers helps to find the safe cells of a line that has the count in Less.
func (c *comparison) beyondNumbers() string {
	if c.less.totals == 0 || !c.has(func(more, _ int) bool { return more == 0 }) {
		return ""
	}
	return ", among them all the covered cells that no number of the first side touches"
}

// doubles says where the numbers of a side overlap.
func (c *comparison) doubles(d side, held func(more, less int) int) string {
	shared := c.where(func(more, less int) bool { return held(more, less)-d.totals > 1 })
	times := "twice"
	if c.has(func(more, less int) bool { return held(more, less)-d.totals > 2 }) {
		times = "once for each number that it touches"
	}
	if shared.count == 0 {
		return ""
	}
	return " A mine in " + shared.anyOf("a cell that they share") + " counts " + times + "."
}
