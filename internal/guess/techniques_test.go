package guess

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
)

var firstSeed = flag.Uint64("seed", 1, "the first seed of BenchmarkTechniques")

// variants are changes to Strong. To try an idea, add it here.
var variants = []struct {
	name   string
	change func(*Style)
}{
	{"no lookahead", func(s *Style) { s.first.cells = 1 }},
	{"no second move", func(s *Style) { s.finalists = breadth{} }},
	{"no 50/50s", func(s *Style) { s.leastTwin = 2 }},
	{"no dead cells", func(s *Style) { s.shunDead = false }},
	{"no endgame search", func(s *Style) { s.endgameLayouts = 0 }},
	{"none of them", func(s *Style) { *s = Style{leastTwin: 2, first: breadth{cells: 1}, work: s.work} }},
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

// player plays against mines that it redraws.
type player struct {
	logic   logic.Solver
	guesser Guesser
	rng     *rand.Rand
	mined   []bool // by cell
}

// score plays an expert board from a safe corner, and returns the product of the
// safeties of its guesses. A guess that would hit a mine gets new mines under which
// it does not. So the mean score is the win rate, with far less noise than wins have.
func (p *player) score(b *testing.B, style *Style, seed uint64) float64 {
	pos := &p.logic.Position
	require.NoError(b, p.logic.Start(b.Context()))
	require.NoError(b, pos.Cover(&p.logic.Meter, 16, 30, 99))
	p.guesser.Start(&p.logic, style)
	p.rng, p.mined = rand.New(rand.NewPCG(seed, seed*0x9e3779b97f4a7c15)), make([]bool, len(pos.Cells))
	pos.Settle(pos.Index(position.Place{}), position.Safe)
	p.redraw(b)
	score := 1.0
	for range 16*30 - 99 {
		choice, err := p.guesser.Next()
		if err != nil {
			b.Fatal(err)
		}
		i := pos.Index(choice.At)
		if score *= 1 - choice.Risk; p.mined[i] {
			pos.Settle(i, position.Safe)
			p.redraw(b)
		}
		number := 0
		for _, step := range pos.Step {
			if p.mined[i+step] {
				number++
			}
		}
		pos.Reveal(i, number)
	}
	return score
}

// redraw picks evenly among the layouts that fit what is known.
func (p *player) redraw(b *testing.B) {
	require.NoError(b, p.logic.Analyze())
	sampler, err := p.logic.Counter.Sampler(&p.logic.Odds.Count, p.rng)
	require.NoError(b, err)
	mines, err := sampler.Draw()
	require.NoError(b, err)
	for i, c := range p.logic.Position.Cells {
		p.mined[i] = c.Is == position.Mine
	}
	for _, i := range mines {
		p.mined[i] = true
	}
}
