package minesweeper_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
	"github.com/minesweeper/minesweeper/internal/testutil/fuzz"
)

func view(text string) ms.View { return must(ms.ParseView(strings.ReplaceAll(text, " ", "\n"))) }

func viewOf(b brute.Board) ms.View {
	rows := bytes.Join(slices.Collect(slices.Chunk(b.Cells, b.Cols)), []byte{' '})
	return view(fmt.Sprintf("%dx%dx%d %s", b.Cols, b.Rows, b.Mines, rows))
}

// enumeration is every layout that fits a small view, as a set of its covered cells.
type enumeration struct {
	covered []ms.Pos
	layouts []uint
}

func (e enumeration) touching(p ms.Pos) (set uint) {
	for i, q := range e.covered {
		if q != p && max(q.Row-p.Row, p.Row-q.Row, q.Col-p.Col, p.Col-q.Col) == 1 {
			set |= 1 << i
		}
	}
	return set
}

func enumerate(v ms.View) (e enumeration) {
	for p, cell := range v.All() {
		if cell.Covered() {
			e.covered = append(e.covered, p)
		}
	}
	for layout := range uint(1) << len(e.covered) {
		if bits.OnesCount(layout) == v.Mines() {
			e.layouts = append(e.layouts, layout)
		}
	}
	for p, cell := range v.All() {
		if number, open := cell.Number(); open {
			fitting, touching := e.layouts[:0], e.touching(p)
			for _, layout := range e.layouts {
				if bits.OnesCount(layout&touching) == number {
					fitting = append(fitting, layout)
				}
			}
			e.layouts = fitting
		}
	}
	return e
}

// anySmallView draws a board with scattered open cells and marks. If it may lie, a number or the total may be wrong.
func anySmallView(t *rapid.T, mayLie bool) ms.View {
	rows := rapid.IntRange(1, 5).Draw(t, "rows")
	cols := rapid.IntRange(2, 20/rows).Draw(t, "cols")
	mines := rapid.IntRange(0, rows*cols/2).Draw(t, "mines")
	layout := must(ms.New(rows, cols, mines, rapid.Int64().Draw(t, "seed"))).Layout()
	cells, covered := make([]ms.Cell, rows*cols), 0
	for n := range cells {
		p := ms.Pos{Row: n / cols, Col: n % cols}
		if layout.IsMine(p.Row, p.Col) || (covered < 9 && rapid.IntRange(0, 3).Draw(t, "covered") < 3) {
			cells[n] = ms.Cell(rapid.IntRange(0, 2).Draw(t, "mark"))
			covered++
		} else {
			cells[n] = ms.Open0 + ms.Cell(minesAround(layout, p))
		}
	}
	if mayLie && rapid.Bool().Draw(t, "wrong number") {
		where := rapid.IntRange(0, len(cells)-1).Draw(t, "where")
		cells[where] = ms.Open0 + ms.Cell(rapid.IntRange(0, 8).Draw(t, "number"))
	}
	if mayLie && rapid.Bool().Draw(t, "wrong total") {
		mines = rapid.IntRange(0, len(cells)-1).Draw(t, "total")
	}
	return must(ms.NewView(rows, cols, mines, cells))
}

func TestAnalyzeEqualsEnumeration(t *testing.T) {
	var solver ms.Solver
	for _, mayLie := range []bool{false, true} {
		rapid.Check(t, func(t *rapid.T) {
			v := anySmallView(t, mayLie)
			a, err := solver.Analyze(t.Context(), v)
			_, hintErr := solver.Hint(t.Context(), v)
			require.Equal(t, err, hintErr)
			switch e := enumerate(v); {
			case v.State().Over():
				require.ErrorIs(t, err, ms.ErrGameOver)
			case len(e.layouts) == 0:
				require.ErrorIs(t, err, ms.ErrContradiction)
			default:
				require.NoError(t, err)
				certain := map[uint][]ms.Pos{}
				for i, p := range e.covered {
					var mined uint
					for _, layout := range e.layouts {
						mined += layout >> i & 1
					}
					certain[mined] = append(certain[mined], p)
					require.InDelta(t, float64(mined)/float64(len(e.layouts)), a.Probability(p.Row, p.Col), 1e-12)
				}
				require.Equal(t, certain[0], a.SafeCells())
				require.Equal(t, certain[uint(len(e.layouts))], a.MineCells())
			}
		})
	}
}

func expectedMines(v ms.View, a *ms.Analysis) (sum float64) {
	for p := range v.All() {
		sum += a.Probability(p.Row, p.Col)
	}
	return sum
}

func TestAnalysisOfRealGames(t *testing.T) {
	solver := ms.Solver{Effort: ms.Fast}
	for seed := range int64(30) {
		g := must(ms.New(16, 30, 99+int(seed), seed, ms.WithStart(ms.OpeningStart)))
		require.NoError(t, g.Reveal(3, 3))
		for layout := g.Layout(); !g.State().Over(); {
			v := g.View()
			a := must(solver.Analyze(t.Context(), v))
			require.InDelta(t, g.Mines(), expectedMines(v, a), 1e-9)
			for _, p := range a.MineCells() {
				require.True(t, layout.IsMine(p.Row, p.Col))
			}
			h := must(solver.Hint(t.Context(), v))
			require.InDelta(t, a.Probability(h.Move.Row, h.Move.Col), h.Risk, 1e-12)
			require.Equal(t, len(a.SafeCells()) > 0, h.Risk == 0)
			require.NoError(t, g.Apply(h.Move))
			for _, p := range a.SafeCells() {
				require.False(t, layout.IsMine(p.Row, p.Col))
				_ = g.Reveal(p.Row, p.Col)
			}
		}
	}
}

func TestAnalysisBeyondFloat64(t *testing.T) {
	var solver ms.Solver

	// One region with 2^1200 layouts: every third column has a mine above or below.
	const cols = 3600
	covered := strings.Repeat(".", cols)
	v := view(fmt.Sprintf("%dx3x%d %s %s %s", cols, cols/3, covered, strings.Repeat("1", cols), covered))
	a := must(solver.Analyze(t.Context(), v))
	assert.InDelta(t, 0.5, a.Probability(2, 1801), 1e-12)
	assert.Len(t, a.SafeCells(), 2*cols*2/3)

	// A chain that holds 300 mines or 301. The second needs a whole mine less
	// elsewhere, which by counting is as likely as spare ÷ (rest − spare + 1).
	const rest, spare = 100_000, 40_000
	chain := "." + strings.Repeat("1.", 600)
	v = view(fmt.Sprintf("%dx1x%d %s", len(chain)+rest, 300+spare, chain+strings.Repeat(".", rest)))
	assert.InDelta(t, spare/(rest+1.0), must(solver.Analyze(t.Context(), v)).Probability(0, 0), 1e-12)

	// 1500 pieces of one mine or two, and mines enough for all but one to have two.
	v = view(fmt.Sprintf("%dx1x%d %s", 1500*5, 2999, strings.Repeat(".1.1.", 1500)))
	a = must(solver.Analyze(t.Context(), v))
	assert.InDelta(t, 1.0/1500, a.Probability(0, 2), 1e-12)
	assert.Empty(t, a.SafeCells())
}

// Four 1s share a mine, unless each has its own, which takes all the mines there are.
func TestAlmostCertainIsNotCertain(t *testing.T) {
	const side = 600
	cells := make([]ms.Cell, side*side)
	for _, n := range []int{side + 1, side + 3, 3*side + 1, 3*side + 3} {
		cells[n] = ms.Open1
	}
	v := must(ms.NewView(side, side, 4, cells))
	a := must(new(ms.Solver).Analyze(t.Context(), v))
	require.Less(t, a.Probability(0, 0), 1e-9)
	assert.Empty(t, a.SafeCells())
	assert.Empty(t, a.MineCells())
	assert.Positive(t, must(new(ms.Solver).Hint(t.Context(), v)).Risk)
}

// lattice returns a game that is hard to count: a number on every other cell of every other row.
func lattice(size int) *ms.Game {
	var mines []ms.Pos
	random := must(ms.New(size, size, size*size*2/5, 1))
	layout := random.Layout()
	for p := range random.All() {
		if layout.IsMine(p.Row, p.Col) && p.Row*p.Col%2 == 0 {
			mines = append(mines, p)
		}
	}
	layout = must(ms.NewLayout(size, size, mines))
	g := must(ms.FromLayout(layout))
	for p := range g.All() {
		if n := minesAround(layout, p); p.Row*p.Col%2 == 1 && 1 < n && n < 7 {
			must(0, g.Reveal(p.Row, p.Col))
		}
	}
	return g
}

func TestHardPositionIsBounded(t *testing.T) {
	var solver ms.Solver
	g := lattice(99)
	v := g.View()
	assert.Less(t, fuzz.Allocated(func() {
		_, err := solver.Analyze(t.Context(), v)
		require.ErrorIs(t, err, ms.ErrTooComplex)
	}), uint64(200e6))

	h := must(solver.Hint(t.Context(), v))
	assert.False(t, h.Exact)
	assert.Positive(t, h.Risk)
	assert.Less(t, h.Risk, 0.15)
	require.NoError(t, g.Apply(h.Move))

	g = lattice(31)
	require.NoError(t, solver.Play(t.Context(), g))
	assert.True(t, g.State().Over())
}

// stripes returns a game with rows of numbers between covered rows. Its front is wide, but only one layout fits.
func stripes(side int) *ms.Game {
	rows := slices.Repeat([]string{strings.Repeat(".*", side)[:side], strings.Repeat(".", side)}, side)[:side]
	g := drawn(strings.Join(rows, " "))
	for p := range g.All() {
		if p.Row%2 == 1 {
			must(0, g.Reveal(p.Row, p.Col))
		}
	}
	return g
}

func TestAWideFrontWithFewLayoutsIsCounted(t *testing.T) {
	var solver ms.Solver
	g := stripes(99)
	assert.Len(t, must(solver.Analyze(t.Context(), g.View())).MineCells(), g.Mines())
	assert.True(t, must(solver.Sample(t.Context(), g.View(), 1, 1))[0].Equal(g.Layout()))

	v := view("11x11x48 " + strings.Repeat("..2..2..2.. .44.44.44.4 ", 5) + "..2..2..2..")
	a := must(solver.Analyze(t.Context(), v))
	assert.Equal(t, 4, must(solver.Rate(t.Context(), v))[0].Layouts)
	assert.Len(t, a.SafeCells(), 18)

	g = must(ms.FromView(v, must(solver.Sample(t.Context(), v, 1, 1))[0], ms.WithLuck(ms.Strict)))
	for p := range v.All() {
		if a.MustGuess(p.Row, p.Col) {
			assert.True(t, must(solver.AdviseOn(t.Context(), g.View(), p.Row, p.Col)).ByLuck)
			require.NoError(t, g.Reveal(p.Row, p.Col))
			break
		}
	}
	guesses := must(solver.Review(t.Context(), g))
	require.Len(t, guesses, 1)
	assert.Equal(t, "playing true", fmt.Sprint(g.State(), guesses[0].Needed))
}

// belowLattice returns a view with the rows of text, padded with covered cells, under a lattice that is too complex.
func belowLattice(text string) ms.View {
	const side = 61
	v, rows := lattice(side).View(), strings.Fields(text)
	text = picture(v)
	for _, row := range rows {
		text += " " + row + strings.Repeat(".", side-len(row))
	}
	return view(fmt.Sprintf("%dx%dx%d %s", side, side+len(rows), v.Mines()+10, text))
}

func TestHintPlaysWhatThePartsProve(t *testing.T) {
	for name, text := range map[string]string{
		"a pair of numbers": ". . 11",
		"three numbers":     ". . .1.4.1 .",
	} {
		v := belowLattice(text)
		for _, effort := range []ms.Effort{ms.Strong, ms.Fast} {
			solver := ms.Solver{Effort: effort}
			_, err := solver.Analyze(t.Context(), v)
			require.ErrorIs(t, err, ms.ErrTooComplex, name)
			h := must(solver.Hint(t.Context(), v))
			assert.Zero(t, h.Risk, name)
			assert.True(t, h.Exact, name)
			assert.GreaterOrEqual(t, h.Move.Row, 60, name)
		}
	}
}

func TestHardPositionWithTooManyMines(t *testing.T) {
	v := lattice(99).View()
	_, err := new(ms.Solver).Hint(t.Context(), must(ms.NewView(99, 99, 99*99-1, cellsOf(v))))
	require.ErrorIs(t, err, ms.ErrContradiction)
}

func TestContradictionNamesACell(t *testing.T) {
	var solver ms.Solver
	for text, want := range map[string]string{
		"3x1x1 .3.":         "row 0, column 1",
		"3x2x2 ... 131":     "row 1, column",
		"3x3x2 ... .1. ...": "total of mines",
	} {
		_, err := solver.Analyze(t.Context(), view(text))
		require.ErrorIs(t, err, ms.ErrContradiction)
		assert.ErrorContains(t, err, want)
	}
}

func TestSolverRefusals(t *testing.T) {
	_, err := new(ms.Solver).Hint(t.Context(), ms.View{})
	require.ErrorIs(t, err, ms.ErrInvalidConfig)
	require.ErrorIs(t, new(ms.Solver).Play(t.Context(), new(ms.Game)), ms.ErrInvalidConfig)
	require.ErrorIs(t, (&ms.Solver{Effort: 2}).Play(t.Context(), drawn("*.")), ms.ErrInvalidConfig)
	assert.Zero(t, new(ms.Analysis).Probability(0, 0))
	assert.Empty(t, new(ms.Analysis).SafeCells())
}

// fuse is a context that ends after it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	f.left--
	if f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledCallsChangeNothing(t *testing.T) {
	var solver ms.Solver
	g, hard := must(ms.New(200, 200, 5000, 1, ms.WithStart(ms.OpeningStart))), lattice(99).View()
	require.NoError(t, play(t, g, "f00 r55"))
	g.Undo()
	was := snap(g)
	for asked := range 8 {
		require.ErrorIs(t, solver.Play(&fuse{t.Context(), asked}, g), context.Canceled)
		require.Equal(t, was, snap(g))
		_, err := solver.Analyze(&fuse{t.Context(), asked}, hard)
		require.ErrorIs(t, err, context.Canceled)
		_, err = solver.Hint(&fuse{t.Context(), asked}, hard)
		require.ErrorIs(t, err, context.Canceled)
		_, err = solver.Deduce(&fuse{t.Context(), asked}, hard)
		require.ErrorIs(t, err, context.Canceled)
		require.ErrorIs(t, solver.Deal(&fuse{t.Context(), asked}, g, centre, 1, ms.Evil), context.Canceled)
		require.Equal(t, was, snap(g))
		_, err = ms.NoGuessLayout(&fuse{t.Context(), asked}, 16, 30, 200, 1, ms.Pos{})
		require.ErrorIs(t, err, context.Canceled)
	}
	require.NoError(t, solver.Play(t.Context(), g))
}

// meddler is a context that does something else whenever it is asked.
type meddler struct {
	context.Context
	meddle func()
}

func (m meddler) Err() error {
	m.meddle()
	return nil
}

func TestCopiedSolverHasItsOwnBuffers(t *testing.T) {
	var solver ms.Solver
	v := view("5x3x4 1.... .2... .....")
	want := must(solver.Analyze(t.Context(), v))
	copied := solver
	asked := 0
	meddle := func() {
		asked++
		if asked > 1 { // once the view is loaded
			must(copied.Analyze(t.Context(), view("5x3x2 ..... ..... ....1")))
		}
	}
	assert.Equal(t, want, must(solver.Analyze(meddler{t.Context(), meddle}, v)))
}

func heapInUse() int64 {
	var mem runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&mem)
	return int64(mem.HeapAlloc)
}

func TestSolverLetsGoOfMemory(t *testing.T) {
	var solver ms.Solver
	for name, job := range map[string]func(){
		"hard": func() { must(solver.Hint(t.Context(), lattice(31).View())) },
		"large": func() {
			must(0, solver.Play(t.Context(), must(ms.New(1000, 1000, 50_000, 1, ms.WithStart(ms.OpeningStart)))))
		},
	} {
		before := heapInUse()
		job()
		require.Greater(t, heapInUse()-before, int64(4<<20), name)
		must(solver.Hint(t.Context(), view("3x1x1 .1.")))
		assert.Less(t, heapInUse()-before, int64(1<<20), name)
	}
	runtime.KeepAlive(&solver)
}

func TestSolverKeepsItsBuffersBetweenExpertGames(t *testing.T) {
	const games = 100
	var solver ms.Solver
	g := must(ms.Expert.New(0))
	playAll := func() {
		for seed := range int64(games) {
			g.Reset(seed)
			must(0, solver.Play(t.Context(), g))
		}
	}
	playAll()
	assert.Less(t, fuzz.Allocated(playAll), uint64(games*1000))
}

func TestAnalysisOutlivesItsSolver(t *testing.T) {
	var solver ms.Solver
	a := must(solver.Analyze(t.Context(), view("3x1x1 .1.")))
	must(solver.Analyze(t.Context(), view("3x1x1 1..")))
	assert.InDelta(t, 0.5, a.Probability(0, 2), 0)
}

func TestSamplesAreUniform(t *testing.T) {
	t.Parallel()
	const each = 40
	var solver ms.Solver
	rng := rand.New(rand.NewPCG(3, 3))
	views := []ms.View{view("20x1x7 .1.1..1.1...1.1..1..")} // regions that compete for the mines
	for range 200 {
		views = append(views, smallGame(rng).View())
	}
	var chiSquare, freedom float64
	for seed, v := range views {
		e, drawn := enumerate(v), map[uint]float64{}
		for _, l := range must(solver.Sample(t.Context(), v, int64(seed), each*len(e.layouts))) {
			var set uint
			for i, p := range e.covered {
				if l.IsMine(p.Row, p.Col) {
					set |= 1 << i
				}
			}
			drawn[set]++
		}
		require.Len(t, drawn, len(e.layouts))
		for _, layout := range e.layouts {
			require.InDelta(t, each, drawn[layout], 5*math.Sqrt(each), "%v", v)
			chiSquare += (drawn[layout] - each) * (drawn[layout] - each) / each
		}
		freedom += float64(len(e.layouts) - 1)
	}
	assert.InDelta(t, freedom, chiSquare, 4*math.Sqrt(2*freedom))
}

func TestSamplesBeyondFloat64(t *testing.T) {
	v := view(fmt.Sprintf("%dx1x%d %s", 1500*5, 2250, strings.Repeat(".1.1.", 1500))) // half the pieces have one mine
	var solver ms.Solver
	layouts, first := must(solver.Sample(t.Context(), v, 1, 400)), 0
	for _, l := range layouts {
		must(ms.FromView(v, l))
		require.Equal(t, 2250, strings.Count(l.String(), "*"))
		if l.IsMine(0, 2) {
			first++
		}
	}
	assert.InDelta(t, 200, first, 40)
	assert.Equal(t, layouts[:3], must(new(ms.Solver).Sample(t.Context(), v, 1, 3)))
	assert.NotEqual(t, layouts[:3], must(solver.Sample(t.Context(), v, 2, 3)))
}

func TestSampleRefusals(t *testing.T) {
	var solver ms.Solver
	small, large := view("3x1x1 .1."), must(ms.New(100, 100, 10, 1)).View()
	refusal := func(_ []ms.Layout, err error) error { return err }
	for _, c := range [][2]error{
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), small, 1, -1))},
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), small, 1, 1_000_001))},
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), large, 1, 100_001))},
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), ms.View{}, 1, 1))},
		{ms.ErrContradiction, refusal(solver.Sample(t.Context(), view("3x1x2 .1."), 1, 0))},
		{ms.ErrTooComplex, refusal(solver.Sample(t.Context(), lattice(61).View(), 1, 1))},
	} {
		assert.ErrorIs(t, c[1], c[0])
	}
	assert.ErrorIs(t, refusal(solver.Sample(&fuse{t.Context(), 20}, large, 1, 100_000)), context.Canceled)
}

func TestAnalysisJSONHasEachRow(t *testing.T) {
	assert.JSONEq(t, `{"rows":2,"cols":2,"probabilities":[[0,0],[0.5,0.5]]}`,
		string(must(json.Marshal(must(new(ms.Solver).Analyze(t.Context(), view("2x2x1 11 ..")))))))
}
