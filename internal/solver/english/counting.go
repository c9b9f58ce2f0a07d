package english

import "fmt"

// The lines that have the count of mines alone on one side.

func (c *comparison) countAlone() string {
	switch {
	case len(c.Less) == 1 && c.fails:
		return fmt.Sprintf("That would be %s more than the board has.", counted(-c.less.left, "mine"))
	case len(c.Less) == 1:
		return capital(c.less.minesLeft("")) + ", so " + c.areSafe(isLight, "all the remaining cells") + "."
	}
	room := unlessNone(c.room, "only ") + counted(c.room, "cell")
	text := fmt.Sprintf("%s, and %s %s left.", capital(c.more.minesLeft("")), room, c.mood.verb(c.room, "be"))
	return sentences(text, c.leadTo("So ", c.areMines()))
}

// minesRunOut has the count alone in Less.
func (c *comparison) minesRunOut() string {
	var all []string
	for _, d := range c.oneByOne(c.more) {
		all = append(all, d.sentence("")+".")
	}
	switch {
	case len(all) > 1:
		sum := c.mood.verb(1, "make") + " " + counted(c.more.needs, "mine")
		all = append(all, "No mine can count for two of them, so that "+sum+".")
	case len(c.More) > 1:
		all = append(all, "No mine can count for two of them.")
	}
	others := c.areSafe(isLight, "all the remaining cells that "+c.more.pick("it does", "they do")+" not touch")
	lead := "So there " + c.mood.verb(1, "be") + " no mine anywhere else, and "
	return sentences(sentences(all...), capital(c.less.minesLeft("only "))+".", c.leadTo(lead, others))
}

// minesLeftOver has the count alone in More.
func (c *comparison) minesLeftOver() string {
	text := capital(c.more.minesLeft("")) + ". " + c.less.sentence("only ") + "."
	if c.room == 0 {
		return sentences(text, c.less.pick("It touches", "They touch")+" every remaining cell.", c.countsTwice(isLight))
	}
	rest := fmt.Sprintf("That %s %s for the %s that %s not touch.",
		c.mood.verb(1, "leave"), counted(c.more.left-c.less.needs, "mine"),
		plural(c.room, "only remaining cell", counted(c.room, "remaining cell")), c.less.pick("it does", "they do"))
	return sentences(text, rest, c.leadTo("So ", c.areMines()), c.countsTwice(isLight))
}
