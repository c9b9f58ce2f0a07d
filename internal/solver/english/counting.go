package english

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// The lines that have the count of mines alone on one side.

// total is the count of mines on one side of a line.
type total struct {
	mood  mood
	clues int // one at most, but in a step made by hand
	left  int
	all   int
	found []fact.Cell // the mines that earlier lines have given
}

func (c *comparison) newTotal(terms []argue.Term) total {
	t := total{mood: c.mood}
	for _, term := range terms {
		if clue := c.Clues[term.Index]; clue.Total {
			t.clues++
			t.left += term.Needs
			t.all += clue.Shows
			t.found = append(t.found, c.minesOf[term.Index]...)
		}
	}
	return t
}

// minesLeft says what the count of mines comes to. It starts from the board's total, since the player's counter
// goes by flags, and may show anything. The word only is "only " or "".
func (t total) minesLeft(only string) string {
	left := unlessNone(t.left, only) + number(t.left)
	isLeft := " " + t.mood.verb(max(t.left, 1), "be") + " left to find"
	switch known := t.all - t.left; {
	case known < 0 || t.clues > 1: // a step made by hand
		return left + plural(max(t.left, 1), " mine", " mines") + isLeft
	case known == 0:
		return "the board has " + left + plural(t.left, " mine", " mines")
	case t.left == 0:
		return "no mine" + isLeft
	}
	return left + " of the board's " + counted(t.all, "mine") + isLeft
}

func (c *comparison) countAlone() string {
	switch {
	case len(c.Less) == 1 && c.fails:
		return fmt.Sprintf("That would be %s more than the board has.", counted(-c.lessTotal.left, "mine"))
	case len(c.Less) == 1:
		return sentence(c.lessTotal.minesLeft("") + ", so " + c.areSafe(isLight, "all the remaining cells"))
	}
	room := unlessNone(c.room, "only ") + counted(c.room, "cell")
	text := fmt.Sprintf("%s, and %s %s left", c.moreTotal.minesLeft(""), room, c.mood.verb(c.room, "be"))
	return sentences(sentence(text), c.leadTo("So ", c.areMines()))
}

// minesRunOut has the count alone in Less.
func (c *comparison) minesRunOut() string {
	var each []string
	for _, d := range c.oneByOne(c.more) {
		each = append(each, sentence(d.need()))
	}
	switch {
	case len(each) > 1:
		sum := c.mood.verb(1, "make") + " " + counted(c.more.needs, "mine")
		each = append(each, "No mine can count for two of them, so that "+sum+".")
	case len(c.More) > 1:
		each = append(each, "No mine can count for two of them.")
	}
	others := c.areSafe(isLight, "all the remaining cells that "+c.more.pick("it does", "they do")+" not touch")
	lead := "So there " + c.mood.verb(1, "be") + " no mine anywhere else, and "
	return paragraphs(paragraphs(each...), sentences(sentence(c.lessTotal.minesLeft("only ")), c.leadTo(lead, others)))
}

// minesLeftOver has the count alone in More.
func (c *comparison) minesLeftOver() string {
	text := paragraphs(sentence(c.moreTotal.minesLeft("")), sentence(c.less.needOnly(c.less.names())))
	if c.room == 0 {
		everyCell := c.less.pick("It touches", "They touch") + " every remaining cell."
		return paragraphs(text, everyCell, c.countsTwice(isLight))
	}
	rest := fmt.Sprintf("That %s %s for the %s that %s not touch.",
		c.mood.verb(1, "leave"), counted(c.moreTotal.left-c.less.needs, "mine"),
		plural(c.room, "only remaining cell", counted(c.room, "remaining cell")), c.less.pick("it does", "they do"))
	return paragraphs(text, sentences(rest, c.leadTo("So ", c.areMines())), c.countsTwice(isLight))
}
