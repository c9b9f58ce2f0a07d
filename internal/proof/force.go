package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/count"
	"github.com/minesweeper/minesweeper/internal/position"
)

// force makes p.step of any clues.
func (p *Prover) force(clues []int32) error {
	if len(clues) <= MostDirect {
		p.forceFew(clues)
		return nil
	}
	return p.forceMany(clues)
}

func (p *Prover) beginStep(clues []int32) {
	p.step = Step{append(p.step.Clues[:0], clues...), p.step.Safe[:0], p.step.Mines[:0]}
}

func (p *Prover) conclude(i int32, is position.Knowledge) {
	switch is {
	case position.Safe:
		p.step.Safe = append(p.step.Safe, i)
	case position.Mine:
		p.step.Mines = append(p.step.Mines, i)
	}
}

// endStep concludes rest of the unknown cells that none of the step's numbers touch, and sorts the lists.
func (p *Prover) endStep(rest position.Knowledge) {
	if rest != position.Unknown {
		p.choose(p.step.Clues, chosen)
		for i := range p.pos.EachUnknown {
			if !p.touchesChosen(int32(i)) {
				p.conclude(int32(i), rest)
			}
		}
		p.choose(p.step.Clues, 0)
	}
	if p.step.forced() > 0 {
		slices.Sort(p.step.Clues)
		slices.Sort(p.step.Safe)
		slices.Sort(p.step.Mines)
	}
}

// choose sets the chosen flag of some numbers, or with 0 clears it.
func (p *Prover) choose(numbers []int32, to flags) {
	for _, n := range numbers {
		p.flags[n] = p.flags[n]&^chosen | to
	}
}

// touchesChosen reports whether a chosen number is beside a cell that is, or was, unknown.
func (p *Prover) touchesChosen(i int32) bool {
	for n := range p.pos.Members(position.Cluster{Anchor: i, Cells: p.pos.Cells[i].Numbers}) {
		if p.flags[n]&chosen != 0 {
			return true
		}
	}
	return false
}

// forceFew is force for up to three clues. They cut the unknown cells into the parts
// of a Venn diagram, and all that matters of a layout is the mines in each part.
func (p *Prover) forceFew(clues []int32) {
	var (
		cells [8 * MostDirect]int32
		parts [8 * MostDirect]uint8 // of each cell: a bit for each number that it touches
		v     venn
		n     int
	)
	for k, clue := range clues {
		if clue == Total {
			v.total = true
			continue
		}
		c, earlier := p.pos.Cells[clue], cells[:n]
		v.need[k] = int(c.Need)
		for i := range p.pos.Members(position.Cluster{Anchor: clue, Cells: c.Among}) {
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

// venn is up to three numbers, and perhaps the total. A part is named by the set of
// numbers that touch it, so part 0 is the cells that none does.
type venn struct {
	size  [8]int
	need  [MostDirect]int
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
				for in[b|c] = range v.size[b|c] + 1 {
					in[b] = v.need[1] - in[a|b|c] - in[a|b] - in[b|c]
					in[c] = v.need[2] - in[a|b|c] - in[a|c] - in[b|c]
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

// forceMany is force by a count, for which the other numbers on the clues' cells are muted.
func (p *Prover) forceMany(clues []int32) (err error) {
	p.choose(clues, chosen)
	p.muted = p.muted[:0]
	for _, clue := range clues {
		for n := range p.pos.Linked(clue) {
			if p.flags[n]&chosen == 0 {
				p.pos.Mute(n)
				p.muted = append(p.muted, n)
			}
		}
	}
	p.choose(clues, 0)
	counter, c := &p.logic.Counter, &p.logic.Odds.Count
	if !slices.Contains(clues, Total) {
		err = counter.CountLocally(c, clues)
	} else if err = counter.Count(c, clues); err == nil {
		err = counter.Weigh(c)
	}
	for _, n := range p.muted {
		p.pos.Unmute(n)
	}
	if err != nil {
		return err
	}
	p.beginStep(clues)
	for _, spot := range c.Spots {
		for i := range p.pos.Members(spot.Cluster) {
			p.conclude(int32(i), count.Verdict(spot.Risk))
		}
	}
	if c.Interior == 0 {
		p.endStep(position.Unknown)
	} else {
		p.endStep(count.Verdict(c.InteriorRisk))
	}
	return nil
}
