package english

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
)

// The lines that compare numbers which share cells.

// allShared compares numbers where More has no cell of its own.
func (c *comparison) allShared() string {
	var each []string
	for _, d := range c.oneByOne(c.more) {
		need := d.need()
		if d.needs > 0 {
			need += ", " + c.where(sharedBy(d)).holding(d.needs)
		}
		each = append(each, sentence(need))
	}
	if len(c.Less) == 1 && c.more.needs > 0 {
		return paragraphs(sentences(paragraphs(each...), c.alsoTouches()), c.fillsOneNumber())
	}
	return paragraphs(paragraphs(each...), c.fillsSeveralNumbers(), c.countsTwice(isDouble))
}

// fillsSeveralNumbers shares the cells of More out among the numbers of Less.
func (c *comparison) fillsSeveralNumbers() string {
	var each []string
	for _, d := range c.oneByOne(c.less) {
		shared := c.where(sharedBy(d))
		touch := "Of those cells, " + shared.list() + " also " + factual.verb(shared.count, "touch") + " " + d.names()
		each = append(each, sentences(sentence(touch), sentence(d.needOnly(d.pick("it", "they")))))
	}
	if c.fails {
		allowed := unlessNone(c.less.needs, "at most ") + counted(c.less.needs, "mine")
		return paragraphs(paragraphs(each...), "That would allow "+allowed+" there.")
	}
	numbers := c.less.pick("that number", allOf(len(c.Less))+" numbers")
	full := "So those cells " + c.mood.verb(2, "hold") + " enough mines for " + numbers + ", and "
	return paragraphs(paragraphs(each...), c.leadTo(full, c.ownOfLessAreSafe()))
}

// alsoTouches passes the mines of More on to the one number of Less.
func (c *comparison) alsoTouches() string {
	n := c.more.needs
	return plural(n, "That mine ", "Those mines ") + c.mood.verbAfter("also", n, "touch") + " " + c.less.names() + "."
}

// fillsOneNumber adds up the mines of the one number of Less, once those of More are among them.
func (c *comparison) fillsOneNumber() string {
	d := c.less
	subject := fmt.Sprintf("that %d", d.shows)
	if others := d.otherMines(); others != "" {
		subject = "with " + others + ", " + subject
	}
	if c.fails {
		return sentence(subject + " would then touch " + counted(d.shows-d.needs+c.more.needs, "mine"))
	}
	has := c.mood.verbAfter("then", 1, "have")
	mines := plural(d.shows, "its mine", allOf(d.shows)+" of its mines")
	return sentence(subject + " " + has + " " + mines + ", so " + c.ownOfLessAreSafe())
}

// otherMines names all the mines that one number has so far. It returns "" if there are none.
func (d side) otherMines() string {
	switch flagged := d.flagged(); {
	case flagged > 0 && len(d.found) > 0:
		return d.theMinesAt(d.found) + " and the " + number(flagged) + " that it already has"
	case flagged > 0:
		return "the " + plural(flagged, "mine", counted(flagged, "mine")) + " that it already has"
	case len(d.found) > 0:
		return d.theMinesAt(d.found)
	}
	return ""
}

// partlyShared compares numbers where More has cells of its own.
func (c *comparison) partlyShared() string {
	var limits []string
	for _, d := range c.oneByOne(c.less) {
		limits = append(limits, c.atMost(d))
	}
	own := c.where(isHeavy)
	places := sentence(fmt.Sprintf("%s, and %s only other %s %s %s", c.more.need(), c.more.pick("its", "their"),
		own.pick("place", "places"), c.mood.verb(own.count, "be"), own.list()))
	if c.fails {
		tooFew := "That would make at most " + counted(c.less.needs+c.room, "mine") + "."
		return paragraphs(paragraphs(limits...), places, tooFew)
	}
	mines := "So " + own.and("all those") + c.mood.areMines(own.count) + "."
	return paragraphs(paragraphs(limits...), sentences(places, mines),
		c.leadTo(c.stillNeeds(), c.ownOfLessAreSafe()), c.countsTwice(isDouble))
}

// atMost names the cells that some numbers of Less share with More, and says how many mines they allow there.
func (c *comparison) atMost(d side) string {
	shared := c.where(sharedBy(d))
	share := fmt.Sprintf("%s %s %s with %s", d.names(), d.pick("shares", "share"), shared.list(), c.more.names())
	limit := "at most " + number(d.needs) + " of those shared cells" + c.mood.areMines(d.needs)
	if d.needs == 0 {
		limit = "there " + c.mood.verb(1, "be") + " no mine in " + shared.pick("that shared cell", "those shared cells")
	}
	return sentences(sentence(share), sentence(d.needOnly(d.names())+", so "+limit))
}

// stillNeeds starts a sentence which says that the other mines of More are all that Less needs.
func (c *comparison) stillNeeds() string {
	n := c.less.needs
	if n == 0 {
		return "Also, "
	}
	need := c.mood.verbAfter("still", len(c.More), "need")
	return fmt.Sprintf("%s %s %s, in the shared cells. That %s enough for %s, so ",
		capital(c.more.names()), need, counted(n, "mine"), c.mood.verb(1, "be"), c.less.names())
}

// ownOfLessAreSafe says that of the cells that only Less holds.
func (c *comparison) ownOfLessAreSafe() string {
	return c.areSafe(notInMore, "all "+c.less.pick("its", "their")+" other remaining cells")
}

func isDouble(g argue.Group) bool { return isShared(g) && isLight(g) }

// countsTwice clears the cells where one mine would serve several numbers of Less.
func (c *comparison) countsTwice(test groupTest) string {
	doubles := c.worthSaying(test)
	if doubles.count == 0 {
		return ""
	}
	lead := "A mine in " + doubles.or("a cell that these numbers share") +
		" would count for more than one of them, and leave too little room for the other mines. So "
	return c.leadTo(lead, doubles.and("those cells")+c.mood.areSafe(doubles.count))
}
