package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
)

// comparison is a deduction or a contradiction.
type comparison struct {
	speaker
	argue.Line
	setting
	mood                 mood
	more, less           side
	moreTotal, lessTotal total
	room                 int
	fails                bool // it is a contradiction
}

func (s speaker) newComparison(l argue.Line, around setting) *comparison {
	c := &comparison{speaker: s, Line: l, setting: around, mood: moodAt(l.Depth), fails: l.Kind == argue.Contradiction}
	c.more, c.moreTotal = c.newSide(l.More...), c.newTotal(l.More)
	c.less, c.lessTotal = c.newSide(l.Less...), c.newTotal(l.Less)
	for _, g := range l.Groups {
		c.room += max(g.Weight(), 0) * len(g.Cells)
	}
	return c
}

func (c *comparison) clueCount() int  { return len(c.More) + len(c.Less) }
func (c *comparison) totalCount() int { return c.moreTotal.clues + c.lessTotal.clues }

func (c *comparison) text() string {
	reason := c.reason()
	if c.fails {
		reason += " That is impossible, so " + c.verdict(c.Safe, c.Mines, moodAt(c.Depth-1)) + "."
	}
	if c.clueCount() == 1 {
		return sentences(c.reminder(), reason)
	}
	return paragraphs(sentences(c.pattern(), c.reminder()), reason)
}

// reminder names the cells that the line relies on, unless the reader has just met them all. A number names its own
// mines, so only those of the total are left.
func (c *comparison) reminder() string {
	var mines, empty string
	if found := sorted(slices.Concat(c.moreTotal.found, c.lessTotal.found)); c.hasOldMine && len(found) > 0 {
		mines = "Remember that " + c.list(found, mostCellsRecalled) + c.mood.areMines(len(found)) + "."
	}
	if c.hasOldEmpty {
		found := sorted(c.empty)
		empty = "Remember that " + c.list(found, mostCellsRecalled) + c.mood.areSafe(len(found)) + "."
	}
	return paragraphs(mines, empty)
}

// reason chooses the plainest way to tell the line that is true of it.
func (c *comparison) reason() string {
	clues, totals := c.clueCount(), c.totalCount()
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

// areMines says that of all the heavy cells, and names those that are worth saying.
func (c *comparison) areMines() string {
	named := c.worthSaying(isHeavy)
	switch all := len(c.Mines); {
	case named.count == 0:
		return ""
	case named.count < all && named.names != nil:
		return allOf(all) + c.mood.areMines(all) + ", including " + named.list()
	case named.count < all:
		return allOf(all) + c.mood.areMines(all)
	}
	return named.and("all those") + c.mood.areMines(named.count)
}

// areSafe says that of the cells that pass a test, and are worth saying. It returns "" if there are none.
func (c *comparison) areSafe(test groupTest, tooMany string) string {
	safe := c.worthSaying(test)
	if safe.count == 0 {
		return ""
	}
	return safe.and(tooMany) + c.mood.areSafe(safe.count)
}

// leadTo ends a sentence with a conclusion. It returns "" if there is no conclusion, or the line is a contradiction.
func (c *comparison) leadTo(start, conclusion string) string {
	if conclusion == "" || c.fails {
		return ""
	}
	return start + conclusion + "."
}
