package english

import (
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// The lines that use only numbers on the board.

// satisfiedNumber tells of one number that has all its mines, or too many.
func (c *comparison) satisfiedNumber() string {
	clue, subject := c.Clues[c.Less[0].Index], capital(c.less.names)
	found, known := c.less.found, clue.Shows-clue.Mines
	safe := c.areSafe(isLight, "all its other cells")
	switch {
	case c.fails && known > 0:
		return fmt.Sprintf("%s would touch %s: %s, plus the %s that it already has.",
			subject, counted(found.count+known, "mine"), found.all(), number(known))
	case c.fails:
		return fmt.Sprintf("%s would touch %s, %s.", subject, counted(found.count, "mine"), found.all())
	case clue.Shows == 0:
		return fmt.Sprintf("%s touches no mine, so %s.", subject, safe)
	case c.mood == imagined && found.count > 0:
		return fmt.Sprintf("%s would have its %s at %s, so %s.",
			subject, lastMines(found.count, clue), found.all(), safe)
	}
	return fmt.Sprintf("%s already has its %s, so %s.", subject, lastMines(clue.Shows, clue), safe)
}

// lastMines says "mine", "two mines" or, if a number has more than those, "last mine".
func lastMines(n int, clue fact.Clue) string {
	mines := plural(n, "mine", counted(n, "mine"))
	if n < clue.Shows {
		return "last " + mines
	}
	return mines
}

// fullNumber tells of one number that needs all its cells, or more.
func (c *comparison) fullNumber() string {
	left := "no cell"
	if c.room > 0 {
		left = "only " + c.where(isHeavy).all()
	}
	text := fmt.Sprintf("%s %s %s left for its %s",
		capital(c.more.names), c.mood.verb(1, "have"), left, lastMines(c.more.needs, c.Clues[c.More[0].Index]))
	if c.fails {
		return text + "."
	}
	return text + ", so " + c.areMines() + "."
}

// heldBy returns the test for cells that are shared, and that a number of a side holds.
func heldBy(d side) func(argue.Group) bool {
	isOfSide := func(clue int) bool {
		_, found := slices.BinarySearchFunc(d.numbers, clue, func(t argue.Term, i int) int { return t.Index - i })
		return found
	}
	return func(g argue.Group) bool {
		return isShared(g) && (slices.ContainsFunc(g.More, isOfSide) || slices.ContainsFunc(g.Less, isOfSide))
	}
}

// allShared compares numbers where More has no cell of its own.
func (c *comparison) allShared() string {
	var all []string
	for _, d := range c.oneByOne(c.more) {
		if d.needs == 0 {
			all = append(all, d.sentence("")+".")
		} else {
			all = append(all, d.sentence("")+", "+c.where(heldBy(d)).holding(d.needs)+".")
		}
	}
	touch := fmt.Sprintf("%s %s %s too", capital(c.less.names), c.less.pick("touches", "together touch"),
		c.where(isShared).pick("that cell", "those cells"))
	if each := c.oneByOne(c.less); len(each) > 1 && c.less.reduced { // their needs cannot be read off the board
		all = append(all, touch+".")
		for _, d := range each {
			all = append(all, d.sentence("only ")+".")
		}
	} else {
		all = append(all, touch+", and "+c.less.pick("it ", "they ")+c.less.need("only ")+".")
	}
	return sentences(sentences(all...), c.lessIsFull("So "))
}

// partlyShared compares numbers where More has cells of its own.
func (c *comparison) partlyShared() string {
	var all []string
	for _, d := range c.oneByOne(c.less) {
		all = append(all, d.sentence("only ")+", so "+c.atMost(d)+".")
	}
	own := c.where(isHeavy)
	all = append(all, fmt.Sprintf("%s, and %s only other %s %s %s.", c.more.sentence(""), c.more.pick("its", "their"),
		own.pick("place", "places"), c.mood.verb(own.count, "be"), own.all()))
	if c.fails {
		return sentences(sentences(all...), "That would make only "+number(c.less.needs+c.room)+".")
	}
	mines := "So " + own.or("all those") + c.mood.areMines(own.count) + "."
	return sentences(sentences(all...), mines, c.lessIsFull(c.sharedMines()))
}

// sharedMines starts a sentence which says that the other mines of More are all that Less needs.
func (c *comparison) sharedMines() string {
	n := c.less.needs
	others := c.more.pick("Its", "Their") + " other " + plural(n, "mine ", "mines ") + c.mood.verb(n, "be")
	switch {
	case n == 0:
		return "Also, "
	case len(c.Less) == 1:
		return others + " the " + lastMines(n, c.Clues[c.Less[0].Index]) + " of " + c.less.names + ", so "
	case len(c.Less) == 2:
		return others + " enough for " + c.less.names + ", so "
	}
	return others + " enough for the first " + number(len(c.Less)) + " numbers, so "
}

// atMost says how many mines some numbers of Less allow among the cells that they share with More.
func (c *comparison) atMost(d side) string {
	some := c.where(heldBy(d))
	all := some.or(d.pick("its", "their") + " remaining cells")
	if d.needs == 0 {
		return "there " + c.mood.verb(1, "be") + " no mine in " + some.anyOf(all)
	}
	return "at most " + number(d.needs) + " of " + all + c.mood.areMines(d.needs)
}

// lessIsFull gives the safe cells of Less, after a lead that says why it has all its mines.
func (c *comparison) lessIsFull(lead string) string {
	own := c.areSafe(notInMore, "all "+c.less.pick("its", "their")+" other remaining cells")
	isDouble := func(g argue.Group) bool { return isShared(g) && isLight(g) }
	return sentences(c.leadTo(lead, own), c.countsTwice(isDouble))
}

// countsTwice clears the cells where one mine would serve several numbers of Less.
func (c *comparison) countsTwice(test func(argue.Group) bool) string {
	doubles := c.decided(test)
	if doubles.count == 0 {
		return ""
	}
	lead := "A mine in " + doubles.anyOf("a cell that these numbers share") +
		" would count for more than one of them, and leave too little room for the other mines. So "
	return c.leadTo(lead, doubles.or("those cells")+c.mood.areSafe(doubles.count))
}
