package position

// Watch starts a list of the numbers that change. It ends with the next Load or Cover.
func (p *Position) Watch() { p.watched = true }

// Changed returns the numbers that appeared, or whose unknown cells or need changed,
// since it was last called. Some may come twice. The list lasts until the next change.
func (p *Position) Changed() []int32 {
	changed := p.changed
	p.changed = p.changed[:0]
	return changed
}

// Mute cuts a number's ties to its unknown cells, so that a count does not see it.
// No cell may be settled until Unmute.
func (p *Position) Mute(n int32) {
	for s := p.Cells[n].Among; s != 0; s = s.Rest() {
		p.Cells[int(n)+p.Step[s.First()]].Numbers &^= Opposite(s.First())
	}
	p.Cells[n].Among = 0
}

// Unmute is the inverse of Mute.
func (p *Position) Unmute(n int32) {
	p.Cells[n].Among, _ = p.Look(int(n))
	for s := p.Cells[n].Among; s != 0; s = s.Rest() {
		p.Cells[int(n)+p.Step[s.First()]].Numbers |= Opposite(s.First())
	}
}

// AddMines is for whoever changes the mines under a position. It corrects the
// numbers and the total after the unknown cell i has gained a mine, or with -1 has
// lost one. What was settled stays so, though the new numbers may not prove it.
func (p *Position) AddMines(i, added int) {
	p.Mines += added
	for n := range p.Members(Cluster{int32(i), p.Cells[i].Numbers}) {
		p.Cells[n].Shows += uint8(added)
		p.Cells[n].Need += int8(added)
		p.notice(n)
	}
}
