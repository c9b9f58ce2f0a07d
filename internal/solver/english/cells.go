package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// cells is some of a line's cells.
type cells struct {
	count int
	names []string // row by row, or none if there are too many
}

// Tests of a group of cells.
func isHeavy(g argue.Group) bool   { return g.Weight() > 0 }
func isLight(g argue.Group) bool   { return g.Weight() < 0 }
func isShared(g argue.Group) bool  { return len(g.More) > 0 && len(g.Less) > 0 }
func notInMore(g argue.Group) bool { return len(g.More) == 0 }
func notInLess(g argue.Group) bool { return len(g.Less) == 0 }

// where returns the cells of the groups that pass a test.
func (c *comparison) where(test func(argue.Group) bool) cells { return c.named(c.cellsWhere(test)) }

// decided is where for a conclusion. It leaves out the cells that do not matter.
func (c *comparison) decided(test func(argue.Group) bool) cells {
	return c.named(slices.DeleteFunc(c.cellsWhere(test), func(cell fact.Cell) bool { return !c.matters(cell) }))
}

func (c *comparison) has(test func(argue.Group) bool) bool {
	return slices.ContainsFunc(c.Groups, test)
}

func (c *comparison) cellsWhere(test func(argue.Group) bool) (found []fact.Cell) {
	for _, g := range c.Groups {
		if test(g) {
			found = append(found, g.Cells...)
		}
	}
	return found
}

// named sorts some cells, and names them if they are few.
func (s speaker) named(all []fact.Cell) cells {
	found := cells{count: len(all)}
	if found.count <= mostCellsNamed {
		slices.SortFunc(all, fact.Compare)
		for _, cell := range all {
			found.names = append(found.names, s.Name(cell))
		}
	}
	return found
}

func (c cells) pick(one, many string) string { return plural(c.count, one, many) }

// or returns "A, B and C" or, if the cells are too many to name, the description.
func (c cells) or(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "and")
}

// all is or with a description that counts the cells.
func (c cells) all() string { return c.or(counted(c.count, "cell")) }

// anyOf returns "A, B or C" or, if the cells are too many to name, the description.
func (c cells) anyOf(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "or")
}

// holding says where so many mines lie: "in A or B" for one, "among A, B and C" for more.
func (c cells) holding(mines int) string {
	if mines == 1 && c.names != nil {
		return "in " + join(c.names, "or")
	}
	return "among " + c.all()
}
