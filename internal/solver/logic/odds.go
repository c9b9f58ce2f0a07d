package logic

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Odds is the count of a position, real or imagined, with its risks by cell.
type Odds struct {
	count count.Count
	risks []float64 // only those on the frontier are kept up
}

// Bytes returns roughly the memory that o holds, beyond what the board's size needs.
func (o *Odds) Bytes() int { return o.count.Bytes() }

// LogLayouts returns the natural logarithm of the number of layouts.
func (o *Odds) LogLayouts() float64 { return o.count.LogLayouts }

// Spot is some cells on the frontier, and the risk of each.
type Spot = count.Spot

// Spots returns the risks on the frontier, once the odds are weighed.
func (o *Odds) Spots() []Spot { return o.count.Spots }

// Interior returns how many unknown cells touch no number and, once the odds are weighed, their risk.
func (o *Odds) Interior() (cells int, risk float64) { return o.count.Interior, o.count.InteriorRisk }

// Weigh finds the risks in the position that o has just counted.
func (s *Solver) Weigh(o *Odds) error { return s.counter.Weigh(&o.count) }

// Chart spreads the risks of a weighed count over its cells.
func (o *Odds) Chart(p *position.Position) {
	if len(o.risks) < len(p.Cells) {
		o.risks = make([]float64, len(p.Cells))
	}
	for _, spot := range o.count.Spots {
		for i := range p.Members(spot.Cluster) {
			o.risks[i] = spot.Risk
		}
	}
}

// Risk returns the risk of an unknown cell, once the odds are charted.
func (o *Odds) Risk(p *position.Position, i int) float64 {
	if p.Cells[i].Numbers == 0 {
		return o.count.InteriorRisk
	}
	return o.risks[i]
}

// WhatIf counts, into after, a position that differs from that of before by settled
// cells and, unless it is 0, one opened cell. It returns the chance of that.
func (s *Solver) WhatIf(after, before *Odds, opened int) (float64, error) {
	if !s.pos.Follow() {
		return 0, nil
	}
	err := s.counter.Recount(&after.count, &before.count, opened)
	if _, ok := err.(position.Impossible); ok { //nolint:errorlint // it is never wrapped, and errors.As would allocate
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return math.Exp(after.count.LogLayouts - before.count.LogLayouts), nil
}

// Risks is the chance of a mine in each cell of a board. It shares nothing with its Solver.
type Risks struct {
	kinds []uint32  // of each cell, in row-major order
	risks []float64 // of each kind
}

// At returns the risk of the nth cell, which is 0 or 1 only if that is certain.
func (r Risks) At(n int) float64 { return r.risks[r.kinds[n]&^needless] }

// needless is set in the kind of a cell where a guess is not needed.
const needless = 1 << 31

// MustGuess reports whether the nth cell is uncertain, and a guess there is needed.
func (r Risks) MustGuess(n int) bool {
	risk := r.At(n)
	return 0 < risk && risk < 1 && r.kinds[n]&needless == 0
}

// Risks returns the exact risk of every cell, and settles all that is certain.
func (s *Solver) Risks() (Risks, error) {
	if err := s.Analyze(); err != nil {
		return Risks{}, err
	}
	// The first kinds are what is known of a cell; then each spot is one.
	const known = int(position.Open) + 1
	p, c := &s.pos, &s.odds.count
	r := Risks{kinds: make([]uint32, p.Rows*p.Cols), risks: make([]float64, known, known+len(c.Spots))}
	r.risks[position.Unknown] = c.InteriorRisk
	r.risks[position.Mine] = 1
	err := p.EachStrip(func(n, i, length int) {
		kinds, cells := r.kinds[n:n+length], p.Cells[i:i+length]
		for j := range kinds {
			kinds[j] = uint32(cells[j].Is)
		}
	})
	for _, spot := range c.Spots {
		for i := range p.Members(spot.Cluster) {
			r.kinds[p.Number(i)] = uint32(len(r.risks))
		}
		r.risks = append(r.risks, spot.Risk)
	}
	s.SettleCertain(&s.odds)
	if err != nil || p.Unknowns == 0 {
		return r, err
	}
	return r, s.eachNeedless(func(i int) { r.kinds[p.Number(i)] |= needless })
}
