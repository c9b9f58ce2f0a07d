package english

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// How many cells a list may name.
const (
	mostCellsNamed    = 8
	mostCellsRecalled = 24 // where the reader must know each. Three numbers touch no more
)

// cells is some cells to speak of.
type cells struct {
	count int
	names []string // row by row, or none if there are too many
}

// named sorts some cells, and names them if they are few.
func (s speaker) named(all []fact.Cell) cells {
	c := cells{count: len(all)}
	if c.count <= mostCellsNamed {
		slices.SortFunc(all, fact.Compare)
		for _, cell := range all {
			c.names = append(c.names, s.Name(cell))
		}
	}
	return c
}

// and returns "A, B and C", or other words if the cells are too many to name.
func (c cells) and(tooMany string) string { return cmp.Or(join(c.names, "and"), tooMany) }

// or returns "A, B or C", or other words if the cells are too many to name.
func (c cells) or(tooMany string) string { return cmp.Or(join(c.names, "or"), tooMany) }

// list returns "A, B and C" or, say, "12 cells".
func (c cells) list() string { return c.and(counted(c.count, "cell")) }

// holding says where so many mines lie: "in A or B" for one, "among A, B and C" for more.
func (c cells) holding(mines int) string {
	if mines == 1 {
		return "in " + c.or("one of "+c.list())
	}
	return "among " + c.list()
}

// pick returns the word that agrees with the cells.
func (c cells) pick(one, many string) string { return plural(c.count, one, many) }

// list names some cells, but only the first few if they are more than most.
func (s speaker) list(all []fact.Cell, most int) string {
	return shortList(len(all), most, func(i int) string { return s.Name(all[i]) }, "cell")
}

// sorted returns each of some cells once, row by row.
func sorted(all []fact.Cell) []fact.Cell {
	return slices.Compact(slices.SortedFunc(slices.Values(all), fact.Compare))
}

func setOf(all []fact.Cell) map[fact.Cell]bool {
	set := make(map[fact.Cell]bool, len(all))
	for _, c := range all {
		set[c] = true
	}
	return set
}
