package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// pattern returns a heading with the name by which players know a deduction, if it has one.
// The names are those of minesweeper.online's guide to patterns.
func (c *comparison) pattern() string {
	var name string
	switch {
	case c.mood == imagined:
		return ""
	case c.totalCount() > 0:
		return "Count the mines."
	case c.isChain():
		return "This is a dependency chain."
	case need(c.More, 1) && need(c.Less, 1):
		name = "1-1 pattern"
	case need(c.More, 2) && need(c.Less, 1):
		name = "1-2 pattern"
	case need(c.More, 3) && need(c.Less, 1, 1) && c.isCorner(c.More[0], c.Less):
		name = "1-3-1 corner"
	case need(c.More, 2, 2) && need(c.Less, 2) && c.isCorner(c.Less[0], c.More):
		name = "2-2-2 corner"
	default:
		return ""
	}
	if c.more.isReduced() || c.less.isReduced() {
		return "If you subtract the known mines from the numbers, this is the " + name + "."
	}
	return "This is the " + name + "."
}

func need(terms []argue.Term, needs ...int) bool {
	return slices.EqualFunc(terms, needs, func(t argue.Term, n int) bool { return t.Needs == n })
}

// isCorner reports whether two numbers stand next to a third, one in its row and one in its column.
func (c *comparison) isCorner(middle argue.Term, arms []argue.Term) bool {
	m := c.Clues[middle.Index].At
	a, b := c.Clues[arms[0].Index].At, c.Clues[arms[1].Index].At
	diagonal := max(a.Row-b.Row, b.Row-a.Row) == 1 && max(a.Col-b.Col, b.Col-a.Col) == 1
	return diagonal && (m == fact.Cell{Row: a.Row, Col: b.Col} || m == fact.Cell{Row: b.Row, Col: a.Col})
}

// isChain reports whether four or more numbers form a row in which each shares cells with the next only.
func (c *comparison) isChain() bool {
	numbers := c.clueCount()
	links, linksOf := map[[2]int]bool{}, map[int]int{}
	for _, g := range c.Groups {
		if numbers < 4 || len(g.More) > 1 || len(g.Less) > 1 {
			return false
		}
		if g.Weight() != 0 {
			continue
		}
		if link := [2]int{g.More[0], g.Less[0]}; !links[link] {
			links[link] = true
			for _, n := range link {
				linksOf[n]++
				if linksOf[n] > 2 {
					return false
				}
			}
		}
	}
	return len(links) == numbers-1
}
