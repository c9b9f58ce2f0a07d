package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// forceFew is force for up to three clues. They cut the unknown cells into the parts
// of a Venn diagram, and all that matters of a layout is the mines in each part.
func (p *Prover) forceFew(clues []int32) {
	if len(clues) == 1 && clues[0] != total { // by far the most common
		p.forceSingle(clues, p.pos.Cells[clues[0]])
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
		v.need[k] = p.needOf(clue)
		earlier := cells[:n]
		for i := range p.pos.CellsOf(clue) {
			at := slices.Index(earlier, int32(i))
			if at < 0 {
				at = n
				cells[at] = int32(i)
				n++
			}
			parts[at] |= 1 << k
		}
	}
	for _, part := range parts[:n] {
		v.size[part]++
	}
	v.size[0] = p.pos.Unknowns - n
	v.mines = p.pos.Mines
	v.solve()

	p.beginStep(clues)
	for at, i := range cells[:n] {
		p.conclude(i, v.verdict(parts[at]))
	}
	p.endStep(v.verdict(0))
}

func (p *Prover) needOf(number int32) int { return int(p.pos.Cells[number].Need) }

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
		size: [8]int{
			inA:   (x &^ y &^ z).Count(),
			inB:   (y &^ x &^ z).Count(),
			inC:   (z &^ x &^ y).Count(),
			inAB:  (x & y &^ z).Count(),
			inAC:  (x & z &^ y).Count(),
			inBC:  (y & z &^ x).Count(),
			inABC: (x & y & z).Count(),
		},
		need: [Triple]int{p.needOf(a.number), p.needOf(b.number), p.needOf(c.number)},
	}
	v.solve()
	return v.mayHaveMine != v.mayHaveSafe
}

// chainForces is threeForce where the two ends share no cell, which is the most common. Each end then
// allows a range of mines in what it shares with the middle, and the middle's need narrows those ranges.
func (p *Prover) chainForces(a, middle, c seen) bool {
	x, z := p.endOf(a, middle), p.endOf(c, middle)
	need := p.needOf(middle.number)
	own := (middle.cells &^ a.cells &^ c.cells).Count()
	endForces := func(e, other chainEnd) bool {
		fewest := max(e.fewest, need-own-other.most)
		most := min(e.most, need-other.fewest)
		return isForced(e.shared, fewest, most) || isForced(e.own, e.need-most, e.need-fewest)
	}
	return endForces(x, z) || endForces(z, x) || isForced(own, need-x.most-z.most, need-x.fewest-z.fewest)
}

// chainEnd is a number at one end of a chain of three.
type chainEnd struct {
	need         int
	shared, own  int // its cells that the middle number touches, and the others
	fewest, most int // mines that it allows in the shared cells
}

func (p *Prover) endOf(s, middle seen) chainEnd {
	need := p.needOf(s.number)
	shared := (s.cells & middle.cells).Count()
	own := (s.cells &^ middle.cells).Count()
	return chainEnd{need: need, shared: shared, own: own, fewest: max(need-own, 0), most: min(need, shared)}
}

// isForced reports whether some cells, which hold from fewest to most mines, are all safe or all mines.
func isForced(cells, fewest, most int) bool { return cells > 0 && (most <= 0 || fewest >= cells) }

// The parts of a Venn diagram of the numbers A, B and C.
const (
	inA = 1 << iota
	inB
	inC
	inAB  = inA | inB
	inAC  = inA | inC
	inBC  = inB | inC
	inABC = inA | inB | inC
)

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
	var mines [8]int // by part
	for mines[inABC] = range v.size[inABC] + 1 {
		for mines[inAB] = range v.size[inAB] + 1 {
			for mines[inAC] = range v.size[inAC] + 1 {
				mines[inA] = v.need[0] - mines[inABC] - mines[inAB] - mines[inAC]
				if 0 <= mines[inA] && mines[inA] <= v.size[inA] {
					v.solveBeyondA(&mines)
				}
			}
		}
	}
}

// solveBeyondA tries every way to fill the parts that A does not touch.
func (v *venn) solveBeyondA(mines *[8]int) {
	bLeft := v.need[1] - mines[inABC] - mines[inAB]
	cLeft := v.need[2] - mines[inABC] - mines[inAC]
	fewest := max(0, bLeft-v.size[inB], cLeft-v.size[inC])
	most := min(v.size[inBC], bLeft, cLeft)
	for shared := fewest; shared <= most; shared++ {
		mines[inBC] = shared
		mines[inB] = bLeft - shared
		mines[inC] = cLeft - shared
		mines[0] = v.mines - v.need[0] - mines[inB] - mines[inC] - shared
		v.note(mines)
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
		if in[part] < 0 || in[part] > v.size[part] {
			return
		}
		mine |= uint8(min(in[part], 1)) << part
		safe |= uint8(min(v.size[part]-in[part], 1)) << part
	}
	v.mayHaveMine |= mine
	v.mayHaveSafe |= safe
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
