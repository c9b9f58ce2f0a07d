package english

import "fmt"

// added says what a side of twoSums comes to.
func (d side) added() string {
	switch {
	case len(d.numbers) == 0:
		return d.minesLeft("")
	case d.totals == 0:
		return d.names + " " + d.need()
	}
	together := counted(d.needs+d.left, "mine")
	return fmt.Sprintf("%s %s, and %s. Together that is %s", d.names, d.need(), d.minesLeft(""), together)
}

// twoSums tells any line, by the rule itself.
func (c *comparison) twoSums() string {
	moreDoubles := c.doubles(c.more, func(more, _ int) int { return more })
	lessDoubles := c.doubles(c.less, func(_, less int) int { return less })
	sums := fmt.Sprintf("on one side, %s.%s On the other, %s.%s",
		c.more.added(), moreDoubles, c.less.added(), lessDoubles)
	if c.fails {
		return sums + c.heavyOfSums()
	}
	return sums + c.heavyOfSums() + c.lightOfSums()
}

// heavyOfSums sets the difference of the sums against the cells that could supply it.
func (c *comparison) heavyOfSums() string {
	gap := number(c.more.needs + c.more.left - c.less.needs - c.less.left)
	heavy := fmt.Sprintf(" Of the undecided cells only %s %s more for the first side",
		c.heavy.or(number(c.heavy.count)), c.heavy.pick("counts", "count"))
	switch {
	case c.room == 0 && c.fails:
		return " The first side needs more, yet no undecided cell counts more for it."
	case c.room == 0:
		return " The sums are equal, and no undecided cell counts more for the first side."
	case c.fails:
		return fmt.Sprintf("%s, which makes up %s of a difference of %s.", heavy, number(c.room), gap)
	}
	mines := c.heavy.pick("it is a mine", "they are mines")
	return fmt.Sprintf("%s, just enough for the difference of %s, so %s.", heavy, gap, mines)
}

// lightOfSums gives the safe cells.
func (c *comparison) lightOfSums() string {
	switch {
	case c.light.count == 0:
		return ""
	case c.light.names == nil:
		return fmt.Sprintf(" So the %d undecided cells that count more for the second side are safe%s.",
			c.light.count, c.beyondNumbers())
	}
	return fmt.Sprintf(" %s %s more for the second side, so %s.",
		c.light.or(""), c.light.pick("counts", "count"), c.light.pick("it is safe", "they are safe"))
}

// beyondNumbers helps to find the safe cells of a line that has the count in Less.
func (c *comparison) beyondNumbers() string {
	if c.less.totals == 0 || !c.has(notInMore) {
		return ""
	}
	return ", among them all those that no number of the first side touches"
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
	return " A mine in " + shared.anyOf("an undecided cell that they share") + " counts " + times + "."
}
