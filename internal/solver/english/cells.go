package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// cells is some of a line's cells.
type cells struct {
	count int
	names []string // row by row, or none if there are too many
}

// where returns the cells of the groups that pass a test.
func (c *comparison) where(test func(more, less int) bool) (found cells) {
	var few []fact.Cell
	for _, g := range c.Groups {
		if test(len(g.More), len(g.Less)) {
			found.count += len(g.Cells)
			if found.count <= mostCellsNamed {
				few = append(few, g.Cells...)
			}
		}
	}
	if found.count <= mostCellsNamed {
		slices.SortFunc(few, fact.Compare)
		for _, cell := range few {
			found.names = append(found.names, c.Name(cell))
		}
	}
	return found
}

func (c cells) pick(one, many string) string { return plural(c.count, one, many) }

// areSafe says so of the cells, by their names or, if they are too many, by a description.
func (c cells) areSafe(description string) string { return c.or(description) + areSafe(c.count) }

// or returns "A, B and C" or, if the cells are too many to name, the description.
func (c cells) or(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "and")
}

// anyOf returns "A, B or C" or, if the cells are too many to name, the description.
func (c cells) anyOf(description string) string {
	if c.names == nil {
		return description
	}
	return join(c.names, "or")
}

// holding says where so many mines lie: "in A or B" for one, "among A, B and C" for more.
func (c cells) holding(mines int) string {
	switch {
	case c.names == nil:
		return "among " + undecided(c.count)
	case mines == 1:
		return "in " + join(c.names, "or")
	}
	return "among " + join(c.names, "and")
}
