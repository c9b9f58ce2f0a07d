package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// forceFew is force for up to three clues. They cut the unknown cells into the parts
// of a Venn diagram, and all that matters of a layout is the mines in each part.
func (p *Prover) forceFew(clues []int32) {
	if c := p.pos.Cells[clues[0]]; len(clues) == 1 && clues[0] != total { // by far the most common
		p.forceSingle(clues, c)
		return
	}
	var (
		cells [8 * Triple]int32
		parts [8 * Triple]uint8 // of each cell: a bit for each number that it touches
		v     venn
		n     int
	)
	for k, clue := range clues {
		if clue == total {
			v.total = true
			continue
		}
		c, earlier := p.pos.Cells[clue], cells[:n]
		v.need[k] = int(c.Need)
		for i := range p.pos.CellsOf(clue) {
			at := slices.Index(earlier, int32(i))
			if at < 0 {
				at, cells[n], n = n, int32(i), n+1
			}
			parts[at] |= 1 << k
		}
	}
	for _, part := range parts[:n] {
		v.size[part]++
	}
	v.size[0], v.mines = p.pos.Unknowns-n, p.pos.Mines
	v.solve()
	p.beginStep(clues)
	for at, i := range cells[:n] {
		p.conclude(i, v.verdict(parts[at]))
	}
	p.endStep(v.verdict(0))
}

func (p *Prover) forceSingle(clues []int32, c position.Cell) {
	p.beginStep(clues)
	for i := range p.pos.CellsOf(clues[0]) {
		if c.Need == 0 {
			p.conclude(int32(i), position.Safe)
		} else if int(c.Need) == c.Among.Count() {
			p.conclude(int32(i), position.Mine)
		}
	}
}

// threeForce reports whether three numbers, seen in one window, force any cell.
func (p *Prover) threeForce(a, b, c seen) bool {
	x, y, z := a.cells, b.cells, c.cells
	switch {
	case x&z == 0:
		return p.chainForces(a, b, c)
	case y&z == 0:
		return p.chainForces(b, a, c)
	}
	v := venn{
		size: [8]int{0, (x &^ y &^ z).Count(), (y &^ x &^ z).Count(), (x & y &^ z).Count(), (z &^ x &^ y).Count(), (x & z &^ y).Count(), (y & z &^ x).Count(), (x & y & z).Count()},
		need: [Triple]int{int(p.pos.Cells[a.number].Need), int(p.pos.Cells[b.number].Need), int(p.pos.Cells[c.number].Need)},
	}
	v.solve()
	return v.mayHaveMine != v.mayHaveSafe
}

// chainForces is threeForce where the two ends share no cell, which is the most common. Each end then
// allows a range of mines in what it shares with the middle, and the middle's need narrows those ranges.
func (p *Prover) chainForces(a, middle, c seen) bool {
	type end struct{ need, shared, own, fewest, most int }
	endOf := func(s seen) end {
		need, shared, own := int(p.pos.Cells[s.number].Need), (s.cells & middle.cells).Count(), (s.cells &^ middle.cells).Count()
		return end{need: need, shared: shared, own: own, fewest: max(need-own, 0), most: min(need, shared)}
	}
	x, z, need, own := endOf(a), endOf(c), int(p.pos.Cells[middle.number].Need), (middle.cells &^ a.cells &^ c.cells).Count()
	isForced := func(cells, fewest, most int) bool { return cells > 0 && (most <= 0 || fewest >= cells) }
	endForces := func(e, other end) bool {
		fewest, most := max(e.fewest, need-own-other.most), min(e.most, need-other.fewest)
		return isForced(e.shared, fewest, most) || isForced(e.own, e.need-most, e.need-fewest)
	}
	return endForces(x, z) || endForces(z, x) || isForced(own, need-x.most-z.most, need-x.fewest-z.fewest)
}

// venn is up to three numbers, and perhaps the total. A part is named by the set of
// numbers that touch it, so part 0 is the cells that none does.
type venn struct {
	size  [8]int
	need  [Triple]int
	total bool
	mines int // in all

	mayHaveMine, mayHaveSafe uint8 // sets of parts
}

// solve tries every count of mines in the shared parts. The other parts get what is left.
func (v *venn) solve() {
	const a, b, c = 1, 2, 4
	var in [8]int
	for in[a|b|c] = range v.size[a|b|c] + 1 {
		for in[a|b] = range v.size[a|b] + 1 {
			for in[a|c] = range v.size[a|c] + 1 {
				in[a] = v.need[0] - in[a|b|c] - in[a|b] - in[a|c]
				if uint(in[a]) > uint(v.size[a]) {
					continue
				}
				bLeft, cLeft := v.need[1]-in[a|b|c]-in[a|b], v.need[2]-in[a|b|c]-in[a|c]
				for in[b|c] = max(0, bLeft-v.size[b], cLeft-v.size[c]); in[b|c] <= min(v.size[b|c], bLeft, cLeft); in[b|c]++ {
					in[b], in[c] = bLeft-in[b|c], cLeft-in[b|c]
					in[0] = v.mines - v.need[0] - in[b] - in[c] - in[b|c]
					v.note(&in)
				}
			}
		}
	}
}

// note records what a way to fill the parts shows to be possible, if it is one.
func (v *venn) note(in *[8]int) {
	first := 1
	if v.total {
		first = 0
	}
	var mine, safe uint8
	for part := first; part < len(in); part++ {
		if uint(in[part]) > uint(v.size[part]) {
			return
		}
		mine |= uint8(min(in[part], 1)) << part
		safe |= uint8(min(v.size[part]-in[part], 1)) << part
	}
	v.mayHaveMine, v.mayHaveSafe = v.mayHaveMine|mine, v.mayHaveSafe|safe
}

func (v *venn) verdict(part uint8) position.Knowledge {
	switch mine, safe := v.mayHaveMine>>part&1, v.mayHaveSafe>>part&1; {
	case mine > safe:
		return position.Mine
	case safe > mine:
		return position.Safe
	}
	return position.Unknown
}
