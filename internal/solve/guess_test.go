package solve

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

var firstSeed = flag.Uint64("seed", 1, "the first seed of BenchmarkTechniques")

// variants are changes to Strong. To try an idea, add it here.
var variants = []struct {
	name   string
	change func(*Style)
}{
	{"no lookahead", func(s *Style) { s.first.cells, s.first.inland = 1, 1 }},
	{"no second move", func(s *Style) { s.finalists = breadth{} }},
	{"one inland candidate", func(s *Style) { s.first.inland = 1 }},
	{"no 50/50s", func(s *Style) { s.leastTwin = 2 }},
	{"no dead cells", func(s *Style) { s.shunDead = false }},
	{"no sealed regions", func(s *Style) { s.sealedFirst = false }},
	{"no endgame search", func(s *Style) { s.endgameLayouts = 0 }},
	{"none of them", func(s *Style) { *s = Style{leastTwin: 2, first: breadth{cells: 1, inland: 1}, work: s.work} }},
}

// BenchmarkTechniques plays the same expert boards with Strong and each variant,
// and logs the differences in points of win rate.
func BenchmarkTechniques(b *testing.B) {
	var (
		p      player
		strong mean
		gains  = make([]mean, len(variants))
	)
	for seed := *firstSeed; b.Loop(); seed++ {
		base := p.score(b, &Strong, seed)
		strong.add(base)
		for i, v := range variants {
			style := Strong
			v.change(&style)
			gains[i].add(p.score(b, &style, seed) - base)
		}
	}
	b.Logf("%-22s %7.3f ± %.3f", "Strong", 100*strong.value(), 100*strong.standardError())
	for i, v := range variants {
		b.Logf("%-22s %+7.3f ± %.3f", v.name, 100*gains[i].value(), 100*gains[i].standardError())
	}
}

type mean struct{ n, sum, squares float64 }

func (m *mean) add(x float64)          { m.n, m.sum, m.squares = m.n+1, m.sum+x, m.squares+x*x }
func (m *mean) value() float64         { return m.sum / m.n }
func (m *mean) standardError() float64 { return math.Sqrt((m.squares/m.n - m.value()*m.value()) / m.n) }

// player borrows a dealer's board and its way of opening safe cells.
type player struct{ dealer }

// score plays an expert board from a safe corner, and returns the product of the
// safeties of its guesses. A guess that would hit a mine gets new mines under which
// it does not. So the mean score is the win rate, with far less noise than wins have.
func (p *player) score(b *testing.B, style *Style, seed uint64) float64 {
	p.begin(b.Context())
	p.resize(16, 30, 99)
	p.rng, p.wanted, p.first = rand.New(rand.NewPCG(seed, seed*0x9e3779b97f4a7c15)), 99, p.index(0, 0)
	p.mined, p.allowed = make([]uint8, len(p.cells)), p.allowed[:0]
	for n := 1; n < p.rows*p.cols; n++ {
		p.allowed = append(p.allowed, int32(p.index(n/p.cols, n%p.cols)))
	}
	require.NoError(b, p.shuffle())
	require.NoError(b, p.restart())
	for score := 1.0; ; {
		cleared, err := p.advance()
		require.NoError(b, err)
		if cleared {
			return score
		}
		i, err := p.guess(style)
		require.NoError(b, err)
		score *= 1 - p.riskOf(i, p.root())
		if p.settle(i, safe); p.mined[i] != 0 {
			p.redraw(b)
		}
	}
}

// redraw picks evenly among the layouts that fit what is known, a cell at a time.
func (p *player) redraw(b *testing.B) {
	p.deduce()
	mark, at := len(p.trail), &p.plies[1]
	for _, inland := range [...]bool{false, true} {
		for i := range p.eachUnknown {
			risk := float64(p.mines) / float64(p.unknowns)
			if (p.cells[i].numbers == 0) != inland {
				continue
			} else if !inland {
				require.NoError(b, p.sweeper.recount(&at.count, &p.root().count, 0))
				require.NoError(b, p.sweeper.weigh(&at.count))
				p.chart(at)
				risk = p.riskOf(i, at)
			}
			is := safe
			if p.rng.Float64() < risk {
				is = mine
			}
			p.settle(i, is)
			p.deduce()
		}
	}
	for i, c := range p.cells {
		p.mined[i] = isMine[c.is]
	}
	p.rewind(mark)
}
