package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// groupTest picks some of a line's cells, by the clues that hold them.
type groupTest func(argue.Group) bool

func isHeavy(g argue.Group) bool   { return g.Weight() > 0 }
func isLight(g argue.Group) bool   { return g.Weight() < 0 }
func isShared(g argue.Group) bool  { return len(g.More) > 0 && len(g.Less) > 0 }
func notInMore(g argue.Group) bool { return len(g.More) == 0 }
func notInLess(g argue.Group) bool { return len(g.Less) == 0 }

// sharedBy picks the shared cells that a number of a side holds.
func sharedBy(d side) groupTest {
	return func(g argue.Group) bool {
		return isShared(g) && (slices.ContainsFunc(g.More, d.has) || slices.ContainsFunc(g.Less, d.has))
	}
}

func (c *comparison) has(test groupTest) bool { return slices.ContainsFunc(c.Groups, test) }

// where returns the cells that pass a test.
func (c *comparison) where(test groupTest) cells { return c.named(c.cellsWhere(test)) }

// worthSaying is where for a conclusion. It leaves out the cells that no later line needs.
func (c *comparison) worthSaying(test groupTest) cells {
	return c.named(slices.DeleteFunc(c.cellsWhere(test), c.isIdle))
}

func (c *comparison) cellsWhere(test groupTest) (found []fact.Cell) {
	for _, g := range c.Groups {
		if test(g) {
			found = append(found, g.Cells...)
		}
	}
	return found
}
