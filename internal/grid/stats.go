package grid

// Stats returns the number of connected groups of zeros, the number of connected groups
// of safe cells that touch no zero, and how many cells those islands have.
func (l Layout) Stats() (openings, islands, islandCells int) {
	g := l.Grid()
	openings, _ = g.openGroups(IsZero, anyCell)
	islands, islandCells = g.openGroups(isSafe, anyCell)
	return openings, islands, islandCells
}

// Solved returns how many openings have all their zeros open, plus how many cells of islands are open.
func (g *Grid) Solved() int {
	isCovered := func(i int) bool { return g.Cells[i]&Open == 0 }
	rest := g.Layout().Grid()
	rest.openGroups(IsZero, isCovered) // which leaves the openings that are solved
	solved, _ := rest.openGroups(IsZero, anyCell)
	for n := range g.Rows * g.Cols {
		if i := g.Nth(n); rest.Cells[i]&(Open|Mine) == 0 && !isCovered(i) {
			solved++
		}
	}
	return solved
}

func isSafe(cell byte) bool { return cell&Mine == 0 }

func anyCell(int) bool { return true }

// openGroups finds the connected groups of covered members that include a seed. It opens
// them and the safe cells around them, and returns how many groups and members there were.
func (g *Grid) openGroups(isMember func(cell byte) bool, isSeed func(i int) bool) (groups, members int) {
	var stack []int32
	for row := range g.Rows {
		for col, cell := range g.Row(row) {
			if cell&Open != 0 || !isMember(cell) || !isSeed(g.Index(row, col)) {
				continue
			}
			groups++
			g.Cells[g.Index(row, col)] |= Open
			for stack = append(stack, int32(g.Index(row, col))); len(stack) > 0; members++ {
				i := int(stack[len(stack)-1])
				stack = stack[:len(stack)-1]
				for _, n := range g.Around(i) {
					if g.Cells[n]&(Open|Mine) == 0 {
						g.Cells[n] |= Open
						if isMember(g.Cells[n]) {
							stack = append(stack, int32(n))
						}
					}
				}
			}
		}
	}
	return groups, members
}
