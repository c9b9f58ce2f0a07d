package position

// Mark is a moment to go back to.
type Mark struct{ trail, safe int }

// Mark starts a change that will be taken back. Marks nest, and each must be rewound
// once. A rewind forgets what single numbers had yet to settle, so Deduce first.
func (p *Position) Mark() Mark {
	p.marks++
	return Mark{trail: len(p.trail), safe: len(p.safe)}
}

func (p *Position) record(i int) {
	if p.marks > 0 {
		p.trail = append(p.trail, int32(i))
	}
}

// Imagined returns the cells that were settled or opened since the oldest mark, once for each of the two.
func (p *Position) Imagined() []int32 { return p.trail }

// Rewind takes back everything since the mark.
func (p *Position) Rewind(to Mark) {
	for t := len(p.trail) - 1; t >= to.trail; t-- {
		if i := int(p.trail[t]); p.Cells[i].Is == Open {
			p.coverAgain(i)
		} else {
			p.unsettle(i)
		}
	}
	p.trail = p.trail[:to.trail]
	p.safe = p.safe[:to.safe]
	p.decisive = p.decisive[:0]
	p.marks--
}

// coverAgain takes back the latest Reveal, which was of cell i. The cell stays safe.
func (p *Position) coverAgain(i int) {
	c := &p.Cells[i]
	for s := c.Among; s != 0; s = s.Rest() {
		p.Cells[i+p.Step[s.First()]].Numbers &^= Opposite(s.First())
	}
	if c.Among != 0 {
		p.frontier = p.frontier[:len(p.frontier)-1]
	}
	*c = Cell{Is: Safe, Numbers: c.Numbers}
}

// unsettle takes back the latest Settle, which was of cell i.
func (p *Position) unsettle(i int) {
	c := &p.Cells[i]
	mines := int8(isMine[c.Is&7])
	for s := c.Numbers; s != 0; s = s.Rest() {
		n := &p.Cells[i+p.Step[s.First()]]
		n.Among |= Opposite(s.First())
		n.Need += mines
	}
	c.Is = Unknown
	p.Unknowns++
	p.Mines += int(mines)
}
