package position

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func load(t *testing.T, b brute.Board) *Position {
	p, m := new(Position), new(budget.Meter)
	m.Start(t.Context())
	require.NoError(t, Load(p, m, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	return p
}

func picture(p *Position) string {
	var text []byte
	for n := range p.Rows * p.Cols {
		c := p.Cells[p.Index(Place{n / p.Cols, n % p.Cols})]
		text = append(text, [...]byte{Unknown: '.', Safe: 's', Mine: '*', Open: '0' + c.Shows}[c.Is])
	}
	return string(text)
}

func TestDeduceFollowsAChain(t *testing.T) {
	p := load(t, brute.Parse(3, "1.1.1.2..."))
	require.Error(t, load(t, brute.Parse(3, "1.1.1.0")).Deduce())
	require.NoError(t, p.Deduce())
	assert.Equal(t, "1*1s1*2*..", picture(p))
	assert.Equal(t, [2]int{2, 0}, [2]int{p.Unknowns, p.Mines})
	assert.Equal(t, Place{0, 3}, p.Place(p.NextSafe()))
	p.Reveal(p.NextSafe(), 0)
	assert.Zero(t, p.NextSafe())
}

func TestBrokenNumberIsNamed(t *testing.T) {
	p := load(t, brute.Parse(1, "..02"))
	assert.Equal(t, Impossible(p.Index(Place{0, 3})), p.Deduce())
}

func TestRewindRestoresEverything(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var imagine func(p *Position, depth int)
	imagine = func(p *Position, depth int) {
		unknowns := slices.Collect(p.EachUnknown)
		if depth == 0 || len(unknowns) == 0 {
			return
		}
		state := func() [4][]int {
			var frontier []int
			for _, i := range p.frontier {
				frontier = append(frontier, int(i))
			}
			return [4][]int{frontier, slices.Collect(p.EachSafe), {p.Unknowns, p.Mines, len(p.Imagined())}}
		}
		cells, before, mark := slices.Clone(p.Cells), state(), p.Mark()
		if i := unknowns[rng.IntN(len(unknowns))]; rng.IntN(3) == 0 {
			p.Settle(i, Mine)
		} else {
			p.Reveal(i, rng.IntN(3))
		}
		if p.Follow() {
			imagine(p, depth-1)
		}
		p.Rewind(mark)
		require.Equal(t, cells, p.Cells)
		require.Equal(t, before, state())
	}
	for range 500 {
		p := load(t, brute.Random(rng, 6, 7, 9, 8))
		require.NoError(t, p.Deduce())
		imagine(p, 4)
	}
}

func TestAmendedPositionIsTheOneThatWouldBeShown(t *testing.T) {
	p := load(t, brute.Parse(2, "1.2.. ....."))
	p.AddMines(p.Index(Place{1, 1}), 1)
	want := load(t, brute.Parse(3, "2.3.. ....."))
	assert.Equal(t, want.Cells, p.Cells)
	assert.Equal(t, want.Mines, p.Mines)
}
