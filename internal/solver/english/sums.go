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
	return fmt.Sprintf("%s %s, and %s. Together that is %s", d.names, d.need(), d.minesLeft(""), counted(d.needs+d.left, "mine"))
}

// twoSums tells any line, by the rule itself.
func (c *comparison) twoSums() string {
	gap := c.more.needs + c.more.left - c.less.needs - c.less.left
	text := fmt.Sprintf("on one side, %s.%s On the other, %s.%s",
		c.more.added(), c.doubles(c.more, func(more, _ int) int { return more }),
		c.less.added(), c.doubles(c.less, func(_, less int) int { return less }))
	heavy := "Of the undecided cells only " + c.heavy.or(number(c.heavy.count))
	switch {
	case c.room == 0 && c.fails:
		return text + " The first side needs more, yet no undecided cell counts more for it."
	case c.fails:
		return fmt.Sprintf("%s %s %s more for the first side, which makes up %s of a difference of %s.", text, heavy, c.heavy.pick("counts", "count"), number(c.room), number(gap))
	case c.room == 0:
		text += " The sums are equal, and no undecided cell counts more for the first side."
	default:
		text += fmt.Sprintf(" %s %s more for the first side, just enough for the difference of %s, so %s.",
			heavy, c.heavy.pick("counts", "count"), number(gap), c.heavy.pick("it is a mine", "they are mines"))
	}
	if c.light.count == 0 {
		return text
	}
	if c.light.names == nil {
		return fmt.Sprintf("%s So the %d undecided cells that count more for the second side are safe%s.", text, c.light.count, c.beyondNumbers())
	}
	return fmt.Sprintf("%s %s %s more for the second side, so %s.", text, c.light.or(""), c.light.pick("counts", "count"), c.light.pick("it is safe", "they are safe"))
}

// beyondNumbers helps to find the safe cells of a line that has the count in Less.
func (c *comparison) beyondNumbers() string {
	if c.less.totals == 0 || !c.has(func(more, _ int) bool { return more == 0 }) {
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
