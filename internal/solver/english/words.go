package english

import (
	"slices"
	"strings"

	plurals "github.com/minesweeper/minesweeper/internal/plural"
)

// number spells a small count, so that it is not taken for a number on the board.
func number(n int) string { return plurals.Spell(n) }

// plural returns one or many, as n requires.
func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// counted returns, say, "one mine" or "12 mines".
func counted(n int, noun string) string { return number(n) + " " + plural(n, noun, noun+"s") }

// join returns, say, "A, B and C". Items with commas of their own are set apart by semicolons.
func join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last, between := len(items)-1, ", "
	conjunction = " " + conjunction + " "
	if strings.Contains(items[0], ", ") && last > 1 {
		between, conjunction = "; ", ";"+conjunction
	}
	return strings.Join(items[:last], between) + conjunction + items[last]
}

// shortList joins the names of n things, but only the first few if they are more than most.
func shortList(n, most int, name func(int) string, noun string) string {
	var names []string
	for i := range n {
		if n > most && i == most/2 {
			return join(append(names, counted(n-i, "more "+noun)), "and")
		}
		names = append(names, name(i))
	}
	return join(names, "and")
}

// capital starts a sentence with one of this package's own words.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// unlessNone keeps a word such as "only " from standing before "no".
func unlessNone(n int, word string) string {
	if n == 0 {
		return ""
	}
	return word
}

// sentence gives a clause its capital and its full stop.
func sentence(clause string) string { return capital(clause) + "." }

// sentences joins those that are not empty.
func sentences(all ...string) string { return joinTexts(all, " ") }

// paragraphs is sentences with a line break between them, where a reader can pause.
func paragraphs(all ...string) string { return joinTexts(all, "\n") }

func joinTexts(all []string, between string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), between)
}

// allOf returns "both" or, say, "all three".
func allOf(n int) string {
	if n == 2 {
		return "both"
	}
	return "all " + number(n)
}
