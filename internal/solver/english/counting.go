package english

import "fmt"

// The lines that have the count of mines alone on one side.

func (c *comparison) countAlone() string {
	switch {
	case len(c.Less) == 1 && c.fails:
		return fmt.Sprintf("that is %s more than the board has.", counted(-c.less.left, "mine"))
	case len(c.Less) == 1:
		return fmt.Sprintf("%s, so %s.", c.less.minesLeft(""), c.light.areSafe("all the undecided cells"))
	}
	room := unlessNone(c.room, "only ") + undecided(c.room)
	text := fmt.Sprintf("%s, and there %s %s", c.more.minesLeft(""), plural(c.room, "is", "are"), room)
	if c.fails {
		return text + "."
	}
	return fmt.Sprintf("%s, so %s.", text, c.heavy.or("all those")+areMines(c.room))
}

// minesRunOut has the count alone in Less.
func (c *comparison) minesRunOut() string {
	more := c.more
	left := capital(c.less.minesLeft("only "))
	others := c.light.areSafe("all the undecided cells that " + more.pick("it does", "they do") + " not touch")
	if c.room == 0 {
		text := fmt.Sprintf("%s %s%s. %s.", more.names, more.apart(), more.need(), left)
		if c.fails {
			return text
		}
		return text + " So no mine is to spare, and " + others + "."
	}
	text := fmt.Sprintf("%s %s. %s.", more.names, more.need(), left)
	if c.fails {
		return fmt.Sprintf("%s Of the undecided cells they share only %s, which makes up just %s of the missing %s.",
			text, c.heavy.or(number(c.heavy.count)), number(c.room), number(more.needs-c.less.left))
	}
	mines := c.heavy.or("all those") + areMines(c.heavy.count)
	if c.room > c.heavy.count {
		text += " A shared mine counts once for each number that it touches." +
			" It takes every undecided cell that they share to make up the difference, so " + mines + "."
	} else {
		text += fmt.Sprintf(" So they must share %s, which %s twice. They share only %s, so %s.",
			counted(c.room, "mine"), c.heavy.pick("counts", "count"), undecided(c.room), mines)
	}
	if c.light.count > 0 {
		text += " No mine is to spare, so " + others + "."
	}
	return text
}

// minesLeftOver has the count alone in More.
func (c *comparison) minesLeftOver() string {
	less := c.less
	left := c.more.minesLeft("")
	text := fmt.Sprintf("%s. %s %s.", left, capital(less.names), less.needOnly("only "))
	doubles := countsTwice(c.light, "an undecided cell that they share", "leave another mine with nowhere to go")
	switch {
	case c.room == 0 && c.fails:
		return fmt.Sprintf("%s %s every undecided cell.", text, less.pick("It touches", "They touch"))
	case c.room == 0:
		return fmt.Sprintf("%s. %s touch every undecided cell, and %s.%s",
			left, capital(less.names), less.needOnly("just "), doubles)
	}
	rest := c.more.left - less.needs
	away := plural(c.room, "only undecided cell", undecided(c.room))
	text += fmt.Sprintf(" That leaves %s for the %s that %s not touch",
		number(rest), away, less.pick("it does", "they do"))
	if c.fails {
		return text + "."
	}
	return fmt.Sprintf("%s, so %s.%s", text, c.heavy.or("all those")+areMines(rest), doubles)
}
