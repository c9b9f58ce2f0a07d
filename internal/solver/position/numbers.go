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

// MuteOthers cuts the ties of all other numbers to the cells of the given ones, so that a
// count does not see them, and appends them to muted. No cell may be settled until each is unmuted.
func (p *Position) MuteOthers(numbers, muted []int32) []int32 {
	met := p.scratch()
	for _, n := range numbers {
		met[n] = true
	}
	for _, a := range numbers {
		for n := range p.Linked(a) {
			if !met[n] {
				p.mute(n)
				muted = append(muted, n)
			}
		}
	}
	for _, n := range numbers {
		met[n] = false
	}
	return muted
}

// scratch returns a flag for each cell. All are false, and must be left so.
func (p *Position) scratch() []bool {
	if len(p.met) < len(p.Cells) {
		p.met = make([]bool, len(p.Cells))
	}
	return p.met
}

func (p *Position) mute(n int32) {
	for s := p.Cells[n].Among; s != 0; s = s.Rest() {
		p.Cells[int(n)+p.Step[s.First()]].Numbers &^= Opposite(s.First())
	}
	p.Cells[n].Among = 0
}

// Unmute gives a muted number its ties back.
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
	p.Total += added
	for n := range p.NumbersOf(i) {
		p.Cells[n].Shows += uint8(added)
		p.Cells[n].Need += int8(added)
		p.notice(n)
	}
}
