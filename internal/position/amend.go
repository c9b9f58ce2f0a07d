package position

// These are for whoever changes the mines under a position. What was settled
// stays settled, though the new numbers may no longer prove it.

// AddMines corrects the numbers and the total after the unknown cell i has gained
// a mine, or with -1 has lost one.
func (p *Position) AddMines(i, added int) {
	p.Mines += added
	for n := range p.Members(Cluster{int32(i), p.Cells[i].Numbers}) {
		p.Cells[n].Shows += uint8(added)
		p.Cells[n].Need += int8(added)
		p.notice(n)
	}
}

// RemoveKnownMine makes the known mine at i a safe cell.
func (p *Position) RemoveKnownMine(i int) {
	p.Cells[i].Is = Safe
	p.safe = append(p.safe, int32(i))
	for _, step := range &p.Step {
		if c := &p.Cells[i+step]; c.Is == Open {
			c.Shows--
		}
	}
}
