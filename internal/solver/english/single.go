package english

import "fmt"

// The lines of one number.

// satisfiedNumber tells of one number that has all its mines, or too many.
func (c *comparison) satisfiedNumber() string {
	d, subject := c.less, capital(c.less.names())
	found, flagged := len(d.found), d.flagged()
	safe := c.areSafe(isLight, "all its other cells")
	switch mines := c.list(d.found, mostCellsRecalled); {
	case c.fails && flagged > 0:
		return fmt.Sprintf("%s would touch %s: %s, plus the %s that it already has.",
			subject, counted(found+flagged, "mine"), mines, number(flagged))
	case c.fails:
		return fmt.Sprintf("%s would touch %s, %s.", subject, counted(found, "mine"), mines)
	case d.shows == 0:
		return fmt.Sprintf("%s touches no mine, so %s.", subject, safe)
	case found > 0 && c.mood == imagined:
		return fmt.Sprintf("%s would have its %s at %s, so %s.", subject, d.lastMines(found), mines, safe)
	case found > 0:
		return fmt.Sprintf("%s already has its %s at %s, so %s.", subject, d.lastMines(found), mines, safe)
	}
	return fmt.Sprintf("%s already has its %s, so %s.", subject, d.lastMines(d.shows), safe)
}

// flagged returns how many mines one number had before the argument began. The board shows them.
func (d side) flagged() int { return d.shows - d.needs - len(d.found) }

// lastMines says "mine", "two mines" or, if the number has more than those, "last mine".
func (d side) lastMines(n int) string {
	mines := plural(n, "mine", counted(n, "mine"))
	if n < d.shows {
		return "last " + mines
	}
	return mines
}

// fullNumber tells of one number that needs all its cells, or more.
func (c *comparison) fullNumber() string {
	own := c.where(isHeavy)
	left := "no cell"
	if own.count > 0 {
		left = "only " + own.list()
	}
	text := fmt.Sprintf("%s %s %s left for its %s",
		capital(c.more.given(c.more.names())), c.mood.verb(1, "have"), left, c.more.lastMines(c.more.needs))
	if c.fails {
		return text + "."
	}
	return text + ", so " + own.pick(own.list(), allOf(own.count)) + c.mood.areMines(own.count) + "."
}
