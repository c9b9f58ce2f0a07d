package english

import "github.com/minesweeper/minesweeper/internal/solver/argue"

// comparison is a deduction or a contradiction.
type comparison struct {
	speaker
	argue.Line
	setting
	mood       mood
	more, less side
	room       int
	fails      bool // it is a contradiction
}

func (s speaker) newComparison(l argue.Line, around setting) *comparison {
	c := &comparison{speaker: s, Line: l, setting: around, mood: moodAt(l.Depth), fails: l.Kind == argue.Contradiction}
	c.more = c.newSide(l.More...)
	c.less = c.newSide(l.Less...)
	for _, g := range l.Groups {
		c.room += max(g.Weight(), 0) * len(g.Cells)
	}
	return c
}

func (c *comparison) text() string {
	switch {
	case c.fails:
		return c.reason() + " That is impossible, so " + c.verdict(c.Safe, c.Mines, moodAt(c.Depth-1)) + "."
	case c.mood == imagined:
		return c.reason()
	}
	return sentences(c.pattern(), c.reason())
}

// reason chooses the plainest way to tell the line that is true of it.
func (c *comparison) reason() string {
	clues := len(c.More) + len(c.Less)
	totals := c.more.totals + c.less.totals
	switch {
	case c.has(func(g argue.Group) bool { return len(g.More) > 1 }):
		return c.twoSums()
	case clues == 1 && totals == 1:
		return c.countAlone()
	case clues == 1 && len(c.More) == 1:
		return c.fullNumber()
	case clues == 1:
		return c.satisfiedNumber()
	case totals == 0 && c.room == 0:
		return c.allShared()
	case totals == 0:
		return c.partlyShared()
	case totals == 1 && len(c.less.numbers) == 0 && !c.has(notInLess):
		return c.minesRunOut()
	case totals == 1 && len(c.more.numbers) == 0 && !c.has(notInMore):
		return c.minesLeftOver()
	}
	return c.twoSums()
}

// areMines says that of the heavy cells that matter. It returns "" if there are none.
func (c *comparison) areMines() string {
	mines := c.decided(isHeavy)
	if mines.count == 0 {
		return ""
	}
	return mines.or("all those") + c.mood.areMines(mines.count)
}

// areSafe says that of the cells that pass a test, and matter. It returns "" if there are none.
func (c *comparison) areSafe(test func(argue.Group) bool, description string) string {
	safe := c.decided(test)
	if safe.count == 0 {
		return ""
	}
	return safe.or(description) + c.mood.areSafe(safe.count)
}

// leadTo ends a sentence with a conclusion. It returns "" if there is no conclusion, or the line is a contradiction.
func (c *comparison) leadTo(start, conclusion string) string {
	if conclusion == "" || c.fails {
		return ""
	}
	return start + conclusion + "."
}
