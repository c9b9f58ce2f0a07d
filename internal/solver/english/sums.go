package english

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
)

// twoSums tells any line, by the rule itself.
func (c *comparison) twoSums() string {
	return paragraphs(
		"Compare two groups of clues.",
		"In the first, "+added(c.more, c.moreTotal)+".",
		c.doubles(c.moreTotal, func(g argue.Group) int { return len(g.More) }),
		"In the second, "+added(c.less, c.lessTotal)+".",
		c.doubles(c.lessTotal, func(g argue.Group) int { return len(g.Less) }),
		c.heavyOfSums(),
		c.lightOfSums(),
	)
}

// added says what a side of twoSums comes to.
func added(d side, t total) string {
	switch {
	case len(d.numbers) == 0:
		return t.minesLeft("")
	case t.clues == 0:
		return d.need()
	}
	return fmt.Sprintf("%s, and %s. Together that %s %s",
		d.need(), t.minesLeft(""), d.mood.verb(1, "make"), counted(d.needs+t.left, "mine"))
}

// doubles says where the numbers of a side overlap.
func (c *comparison) doubles(t total, held func(argue.Group) int) string {
	shared := c.where(func(g argue.Group) bool { return held(g)-t.clues > 1 })
	if shared.count == 0 {
		return ""
	}
	return "A mine in " + shared.or("a cell that they share") + " counts once for each of them that it touches."
}

// heavyOfSums sets the difference of the sums against the cells that could supply it.
func (c *comparison) heavyOfSums() string {
	gap := c.more.needs + c.moreTotal.left - c.less.needs - c.lessTotal.left
	difference := "The first group " + c.mood.verb(1, "need") + " " + number(gap) + " more than the second"
	if gap == 0 {
		difference = "Both groups " + c.mood.verb(2, "need") + " the same"
	}
	if c.room == 0 {
		return difference + ", and no remaining cell counts more for the first."
	}
	heavy := c.where(isHeavy)
	text := fmt.Sprintf("%s, and only %s %s more for the first.",
		difference, heavy.list(), heavy.pick("counts", "count"))
	if c.fails {
		return text + " That adds only " + number(c.room) + "."
	}
	return sentences(text, c.leadTo("That is just enough, so ", c.areMines()))
}

// lightOfSums gives the safe cells.
func (c *comparison) lightOfSums() string {
	light := c.worthSaying(isLight)
	if light.names != nil {
		lead := "A mine in " + light.or("") + " would count more for the second group, so "
		return c.leadTo(lead, c.areSafe(isLight, ""))
	}
	text := c.leadTo("So ", c.areSafe(isLight, "all the remaining cells that count more for the second group"))
	if text != "" && c.lessTotal.clues > 0 && c.has(notInMore) {
		text += " That includes every cell that no number of the first group touches."
	}
	return text
}
