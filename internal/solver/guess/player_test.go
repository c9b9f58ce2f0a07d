package guess

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

type mean struct{ n, sum, squares float64 }

func (m *mean) add(x float64)          { m.n, m.sum, m.squares = m.n+1, m.sum+x, m.squares+x*x }
func (m *mean) value() float64         { return m.sum / m.n }
func (m *mean) standardError() float64 { return math.Sqrt((m.squares/m.n - m.value()*m.value()) / m.n) }

// player scores a game by the product of the safeties of its guesses. A guess that would
// hit a mine gets new mines under which it does not. So the mean score is the win rate,
// with far less noise than wins have.
type player struct {
	b       *testing.B
	logic   logic.Solver
	guesser Guesser
	board   brute.Board // as it stands
	rng     *rand.Rand
	mined   []bool // by cell

	watch func(guess Choice, score float64) // unless nil, sees each guess before it is made
}

// scoreGame plays an expert board from a safe corner.
func (p *player) scoreGame(style *Style, seed uint64) float64 {
	p.start(brute.Covered(16, 30, 99), style, seed)
	return p.playOn(Choice{})
}

// start sets up a position, with mines that depend only on it and the seed.
func (p *player) start(b brute.Board, style *Style, seed uint64) {
	p.board, p.board.Cells = b, append(p.board.Cells[:0], b.Cells...)
	require.NoError(p.b, logic.Load(p.b.Context(), &p.logic, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	p.guesser.Start(&p.logic, style)
	p.rng = rand.New(rand.NewPCG(seed, seed*0x9e3779b97f4a7c15))
	p.redraw()
}

// playOn makes a given move, and then the guesser's, and returns their score.
func (p *player) playOn(choice Choice) float64 {
	pos, score, safeLeft := p.guesser.pos, 1.0, -p.board.Mines
	for _, cell := range p.board.Cells {
		if cell < brute.Zero {
			safeLeft++
		}
	}
	for {
		i := pos.Index(choice.At)
		score *= 1 - choice.Risk
		if p.mined[i] {
			pos.Settle(i, position.Safe)
			p.redraw()
		}
		number := 0
		for _, step := range pos.Step {
			if p.mined[i+step] {
				number++
			}
		}
		pos.Reveal(i, number)
		p.board.Cells[pos.Number(i)] = brute.Zero + byte(number)
		safeLeft--
		if safeLeft == 0 {
			return score
		}
		var err error
		if choice, err = p.guesser.Next(); err != nil {
			p.b.Fatal(err)
		}
		if choice.Risk > 0 && p.watch != nil {
			p.watch(choice, score)
		}
	}
}

// redraw picks evenly among the layouts that fit what is known.
func (p *player) redraw() {
	pos := p.guesser.pos
	sampler, err := p.logic.Sampler(p.rng)
	require.NoError(p.b, err)
	p.mined = budget.Extend(p.mined[:0], len(pos.Cells))
	lay := func(n int) { p.mined[pos.Index(position.Place{Row: n / pos.Cols, Col: n % pos.Cols})] = true }
	sampler.Settled(lay)
	require.NoError(p.b, sampler.Draw(lay))
}
