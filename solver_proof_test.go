package minesweeper_test

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
	"github.com/minesweeper/minesweeper/internal/testutil/fuzz"
)

// reasoner judges proofs by trying every way to mine the unsettled cells of a small
// view. Sets of cells are bits in the order of covered, and sets of clues in that of clues.
type reasoner struct {
	enumeration
	view           ms.View
	settled, mined uint
}

func (r *reasoner) set(cells []ms.Pos) (set uint) {
	for _, p := range cells {
		set |= 1 << slices.Index(r.covered, p)
	}
	return set
}

func (r *reasoner) list(set uint) []ms.Pos {
	cells := []ms.Pos{}
	for ; set != 0; set &= set - 1 {
		cells = append(cells, r.covered[bits.TrailingZeros(set)])
	}
	return cells
}

func (r *reasoner) unsettled() uint { return (1<<len(r.covered) - 1) &^ r.settled }

func (r *reasoner) clues() (all []ms.Clue) {
	for p, cell := range r.view.All() {
		if shows, open := cell.Number(); open && r.touching(p)&r.unsettled() != 0 {
			around := r.touching(p)
			all = append(
				all,
				ms.Clue{
					At:    p,
					Shows: shows,
					Cells: r.list(around &^ r.settled),
					Mines: shows - bits.OnesCount(around&r.mined),
				},
			)
		}
	}
	total := r.view.Mines()
	return append(
		all,
		ms.Clue{Total: true, Shows: total, Cells: r.list(r.unsettled()), Mines: total - bits.OnesCount(r.mined)},
	)
}

// forcing returns what each set of the clues forces.
func (r *reasoner) forcing() func(clues uint) (safe, mines uint) {
	clues, free := r.clues(), r.unsettled()
	var cells []uint
	for _, c := range clues {
		cells = append(cells, r.set(c.Cells))
	}
	seen := make([]struct{ mine, safe uint }, 1<<len(clues)) // by the set of clues that hold
	for layout := free; ; layout = (layout - 1) & free {
		holding := 0
		for i, c := range clues {
			if bits.OnesCount(layout&cells[i]) == c.Mines {
				holding |= 1 << i
			}
		}
		seen[holding].mine |= layout
		seen[holding].safe |= ^layout
		if layout == 0 {
			break
		}
	}
	return func(clues uint) (safe, mines uint) {
		safe, mines = free, free
		for holding, s := range seen {
			if uint(holding)&clues == clues {
				safe, mines = safe&^s.mine, mines&^s.safe
			}
		}
		return safe, mines
	}
}

// easiest returns the fewest clues that force anything, and what some such clues force.
func (r *reasoner) easiest() (fewest int, safe, mines uint) {
	forces := r.forcing()
	for clues := range uint(1) << len(r.clues()) {
		if n := bits.OnesCount(clues); fewest == 0 || n < fewest {
			if s, m := forces(clues); s|m != 0 {
				fewest, safe, mines = n, s, m
			}
		}
	}
	return fewest, safe, mines
}

// hardness returns how hard each certain cell is to prove.
func (r reasoner) hardness() map[ms.Pos]ms.Difficulty {
	hardness := map[ms.Pos]ms.Difficulty{}
	for hardest := 0; ; {
		clues, safe, mines := r.easiest()
		if clues == 0 {
			return hardness
		}
		hardest, r.settled, r.mined = max(hardest, clues), r.settled|safe|mines, r.mined|mines
		for _, p := range r.list(safe | mines) {
			hardness[p] = ms.Difficulty(min(hardest, 4))
		}
	}
}

// take requires a step to be just what its clues force, and to need them all, and settles its cells.
func (r *reasoner) take(t *testing.T, step ms.Step) {
	forces, used, want := r.forcing(), uint(0), ms.Step{}
	for i, c := range r.clues() {
		if slices.ContainsFunc(step.Clues, func(d ms.Clue) bool { return d.Total == c.Total && d.At == c.At }) {
			used, want.Clues = used|1<<i, append(want.Clues, c)
		}
	}
	safe, mines := forces(used)
	want.Safe, want.Mines = r.list(safe), r.list(mines)
	require.Equal(t, want, step, "%v", r.view)
	for rest := used; rest != 0; rest &= rest - 1 {
		s, m := forces(used &^ (rest & -rest))
		require.NotEqual(t, safe|mines, s|m, "a clue of %+v is not needed in\n%v", step, r.view)
	}
	r.settled, r.mined = r.settled|safe|mines, r.mined|mines
}

func (r reasoner) requireProof(t *testing.T, proof ms.Proof, want ms.Difficulty) {
	require.Equal(t, want, proof.Difficulty(), "%v", r.view)
	var needed uint
	for i, step := range slices.Backward(proof) {
		if i < len(proof)-1 {
			require.NotZero(t, needed&r.set(slices.Concat(step.Safe, step.Mines)), "step %d serves no later one", i)
		}
		for _, c := range step.Clues {
			needed |= r.touching(c.At)
			if c.Total {
				needed = ^uint(0)
			}
		}
	}
	for _, step := range proof {
		r.take(t, step)
	}
}

// The goal is any of these cells, as safe or as a mine.
func (r *reasoner) requireOneStepIfOneWillDo(t *testing.T, proof ms.Proof, asSafe, asMine uint) {
	if len(proof) == 1 || proof.Difficulty() == ms.Evil {
		return
	}
	forces := r.forcing()
	for clues := range uint(1) << len(r.clues()) {
		if bits.OnesCount(clues) <= int(proof.Difficulty()) {
			safe, mines := forces(clues)
			require.Zero(t, safe&asSafe|mines&asMine, "%d steps in\n%v", len(proof), r.view)
		}
	}
}

// reasonerFor starts from the flags that are certainly right, but for that on the cell asked about.
func reasonerFor(v ms.View, e enumeration, asked ms.Pos) reasoner {
	r := reasoner{enumeration: e, view: v}
	for i, p := range e.covered {
		if v.At(p.Row, p.Col) == ms.Flagged && p != asked &&
			!slices.ContainsFunc(e.layouts, func(l uint) bool { return l>>i&1 == 0 }) {
			r.settled, r.mined = r.settled|1<<i, r.mined|1<<i
		}
	}
	return r
}

// smallGame returns a game with scattered open cells and flags: right, wrong and lucky.
func smallGame(rng *rand.Rand) *ms.Game {
	for {
		size := [][2]int{{4, 5}, {3, 6}, {2, 9}}[rng.IntN(3)]
		g := must(ms.New(size[0], size[1], 4+rng.IntN(5), rng.Int64(), ms.WithStart(ms.UnprotectedStart)))
		layout, flags := g.Layout(), rng.IntN(3)
		for _, n := range rng.Perm(size[0] * size[1]) {
			row, col := n/size[1], n%size[1]
			if mine := layout.IsMine(row, col); rng.IntN(8) < flags*3 && (mine || rng.IntN(4) == 0) {
				_ = g.ToggleFlag(row, col)
			} else if !mine && g.SafeLeft()+g.Mines() > 12 {
				_ = g.Reveal(row, col)
			}
		}
		if covered := g.SafeLeft() + g.Mines(); g.State() == ms.Playing && covered <= 12 &&
			covered >= size[0]*size[1]-9 {
			return g
		}
	}
}

func TestProofsEqualBruteForce(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rng, met := rand.New(rand.NewPCG(1, 1)), map[ms.Difficulty]int{}
	for range 400 {
		v := smallGame(rng).View()
		e := enumerate(v)
		easiestSafe, bare := ms.AnyDifficulty, reasonerFor(v, e, ms.Pos{Row: -1})
		hardness := bare.hardness()
		for i, p := range e.covered {
			r, hardness := bare, hardness
			if v.At(p.Row, p.Col) == ms.Flagged {
				r = reasonerFor(v, e, p)
				hardness = r.hardness()
			}
			proof, err := solver.Explain(t.Context(), v, p.Row, p.Col)
			if hardness[p] == ms.AnyDifficulty {
				require.ErrorIs(t, err, ms.ErrUncertain)
				continue
			}
			require.NoError(t, err)
			r.requireProof(t, proof, hardness[p])
			r.requireOneStepIfOneWillDo(t, proof, 1<<i, 1<<i)
			last := proof[len(proof)-1]
			require.Contains(t, slices.Concat(last.Safe, last.Mines), p)
			met[hardness[p]]++
			if e.layouts[0]>>i&1 == 0 && (easiestSafe == ms.AnyDifficulty || hardness[p] < easiestSafe) {
				easiestSafe = hardness[p]
			}
		}
		proof, err := solver.Deduce(t.Context(), v)
		if easiestSafe == ms.AnyDifficulty {
			require.ErrorIs(t, err, ms.ErrUncertain)
			continue
		}
		bare.requireProof(t, proof, easiestSafe)
		bare.requireOneStepIfOneWillDo(t, proof, ^uint(0), 0)
		require.Equal(t, len(proof)-1, slices.IndexFunc(proof, func(s ms.Step) bool { return len(s.Safe) > 0 }))
	}
	for d := ms.Easy; d <= ms.Evil; d++ {
		assert.Greater(t, met[d], 20, d)
	}
}

func TestWalkthroughEqualsBruteForce(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rng := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		g := smallGame(rng)
		was := snap(g)
		proof, err := solver.Walkthrough(t.Context(), g)
		require.Equal(t, was, snap(g))
		for p := range g.All() {
			_ = g.SetMark(p.Row, p.Col, ms.NoMark)
		}
		if !clearsByLogic(t.Context(), g.Clone()) {
			require.ErrorIs(t, err, ms.ErrUncertain)
			continue
		}
		var mines []ms.Pos
		for _, step := range proof {
			require.Equal(t, ms.Playing, g.State())
			r := reasoner{enumeration: enumerate(g.View()), view: g.View()}
			r.settled, r.mined = r.set(mines), r.set(mines)
			if len(r.clues()) <= 10 {
				clues, _, _ := r.easiest()
				require.Equal(t, ms.Difficulty(min(clues, 4)), step.Difficulty())
			}
			r.take(t, step)
			mines = append(mines, step.Mines...)
			for _, p := range step.Safe {
				_ = g.Reveal(p.Row, p.Col) // a flood may have opened it
			}
		}
		require.Equal(t, ms.Won, g.State())
	}
}

func TestProofRefusals(t *testing.T) {
	var solver ms.Solver
	refusal := func(_ ms.Proof, err error) error { return err }
	lost := drawn("*.")
	require.NoError(t, lost.Reveal(0, 0))
	for _, c := range [][2]error{
		{ms.ErrContradiction, refusal(solver.Deduce(t.Context(), view("5x1x1 0..3.")))},
		{ms.ErrContradiction, refusal(solver.Explain(t.Context(), view("5x1x4 0..1."), 0, 1))},
		{ms.ErrOutOfBounds, refusal(solver.Explain(t.Context(), view("3x1x1 .1."), 1, 0))},
		{ms.ErrRevealed, refusal(solver.Explain(t.Context(), view("3x1x1 .1."), 0, 1))},
		{ms.ErrGameOver, refusal(solver.Explain(t.Context(), lost.View(), 9, 9))},
		{ms.ErrGameOver, refusal(solver.Walkthrough(t.Context(), lost))},
		{ms.ErrUncertain, refusal(solver.Walkthrough(t.Context(), drawn("*..")))},
		{ms.ErrInvalidConfig, refusal(solver.Walkthrough(t.Context(), new(ms.Game)))},
		{ms.ErrTooComplex, refusal(solver.Deduce(t.Context(), viewOf(brute.Lattice(41, 600, 3))))},
	} {
		assert.ErrorIs(t, c[1], c[0])
	}
}

func TestProofBesideAHardRegion(t *testing.T) {
	v := belowLattice(". . .1.4.1 .")
	var proof ms.Proof
	assert.Less(t, fuzz.Allocated(func() { proof = must(new(ms.Solver).Explain(t.Context(), v, 63, 0)) }),
		uint64(256e6))
	assert.Equal(t, ms.Hard, proof.Difficulty())
}

// One region of this board is too hard to count from the number that changed last, but not from another.
func TestWideFrontierIsNoContradiction(t *testing.T) {
	t.Parallel()
	g := must(ms.FromLayout(must(ms.ParseLayout(string(must(os.ReadFile("testdata/wide_frontier.txt")))))))
	require.NoError(t, g.Reveal(6, 3))
	_, err := new(ms.Solver).Walkthrough(t.Context(), g)
	assert.NotErrorIs(t, err, ms.ErrContradiction)
}

func TestProofJSON(t *testing.T) {
	proof := must(new(ms.Solver).Deduce(t.Context(), view("3x1x1 0..")))
	assert.JSONEq(
		t,
		`[{"clues":[{"total":false,"at":{"row":0,"col":0},"shows":0,"cells":[{"row":0,"col":1}],"mines":0}],
		"safe":[{"row":0,"col":1}],"mines":[]}]`,
		string(must(json.Marshal(proof))),
	)
	assert.Equal(t, "The 0 at row 0, column 0 touches no mine, so row 0, column 1 is safe.", proof[0].Text(nil))

	g := drawn("*..", ms.WithWinRule(ms.WinByClearingAndFlagging))
	require.NoError(t, g.Reveal(0, 2))
	assert.Equal(t, "[]", string(must(json.Marshal(must(new(ms.Solver).Walkthrough(t.Context(), g))))))

	var d []ms.Difficulty
	require.NoError(t, json.Unmarshal([]byte(`["any","EVIL"]`), &d))
	assert.Equal(t, `["any","evil"]`, string(must(json.Marshal(d))))
	assert.Equal(t, "any Difficulty(5)", fmt.Sprint(ms.Proof{}.Difficulty(), ms.Difficulty(5)))
}

// stuckViews yields the positions of no-guess expert boards in which one clue proves nothing new, each with its
// next step.
func stuckViews(ctx context.Context, boards int64) iter.Seq2[ms.View, ms.Step] {
	return func(yield func(ms.View, ms.Step) bool) {
		for seed := range boards {
			g := dealt(ctx, 16, 30, 99, seed, ms.AnyDifficulty)
			for _, step := range must(new(ms.Solver).Walkthrough(ctx, g)) {
				if step.Difficulty() > ms.Easy && !yield(g.View(), step) {
					return
				}
				for _, p := range step.Safe {
					_ = g.Reveal(p.Row, p.Col) // a flood may have opened it
				}
			}
		}
	}
}

// The limits are at or just above today's sums. Lower them when proofs get shorter.
func TestProofsStayShort(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	var deduced, explained, evilClues int
	for v, step := range stuckViews(t.Context(), 300) {
		cell := slices.Concat(step.Safe, step.Mines)[0]
		deduced += len(must(solver.Deduce(t.Context(), v)))
		explained += len(must(solver.Explain(t.Context(), v, cell.Row, cell.Col)))
		if step.Difficulty() == ms.Evil {
			evilClues += len(step.Clues)
		}
	}
	assert.LessOrEqual(t, deduced, 11_000)
	assert.LessOrEqual(t, explained, 12_300)
	assert.LessOrEqual(t, evilClues, 110)
}

func TestEndgamesWithoutFlagsAreProven(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	for seed := range int64(20) {
		g := must(ms.New(30, 30, 200, 0))
		require.NoError(t, solver.Deal(t.Context(), g, ms.Pos{Row: 15, Col: 15}, seed, ms.AnyDifficulty))
		for !g.State().Over() {
			must(solver.Deduce(t.Context(), g.View()))
			for _, p := range must(solver.Analyze(t.Context(), g.View())).SafeCells() {
				_ = g.Reveal(p.Row, p.Col) // a flood may have opened it
			}
		}
	}
}

func TestManyNumbersAndTheCount(t *testing.T) {
	for text, clues := range map[string]int{
		"20000x1x5000 " + strings.Repeat(".1..", 5000):      5001,
		"8001x1x2000 " + strings.Repeat(".1", 3999) + "...": 2001, // one region, of which every other number is needed
	} {
		assert.Len(t, must(new(ms.Solver).Deduce(t.Context(), view(text)))[0].Clues, clues)
	}
}

// byHand reads clues such as "1ab", one mine among a and b, and a verdict. The cells are in row 0, the numbers in
// row 1.
func byHand(clues, safe, mines string) ms.Step {
	cells := func(letters string) (row []ms.Pos) {
		for _, r := range letters {
			row = append(row, ms.Pos{Col: int(r - 'a')})
		}
		return row
	}
	step := ms.Step{Safe: cells(safe), Mines: cells(mines)}
	for i, c := range strings.Fields(clues) {
		n := int(c[0] - '0')
		step.Clues = append(step.Clues, ms.Clue{At: ms.Pos{Row: 1, Col: i}, Shows: n, Cells: cells(c[1:]), Mines: n})
	}
	return step
}

func TestLineJSON(t *testing.T) {
	lines := must(byHand("0abc", "abc", "").Lines(nil))
	assert.JSONEq(
		t,
		`[{"kind":"deduction","more":[],"less":[0],"mines":[],
		"safe":[{"row":0,"col":0},{"row":0,"col":1},{"row":0,"col":2}],
		"text":"The 0 at row 1, column 0 touches no mine, `+
			`so row 0, column 0; row 0, column 1; and row 0, column 2 are safe."}]`,
		string(must(json.Marshal(lines))),
	)
	var kinds []ms.LineKind
	require.NoError(t, json.Unmarshal([]byte(`["Supposition","contradiction"]`), &kinds))
	assert.Equal(t, []ms.LineKind{ms.Supposition, ms.Contradiction}, kinds)
	assert.Equal(t, "contradiction", kinds[1].String())
}

// The limit is just above today's mean.
func TestArgumentsStayShort(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	var steps, lines [ms.Evil + 1]int
	for seed := range int64(700) {
		g := dealt(t.Context(), 16, 26, 88, seed, ms.AnyDifficulty)
		for _, step := range must(solver.Walkthrough(t.Context(), g)) {
			if d := step.Difficulty(); d >= ms.Hard || steps[d] < 200 {
				steps[d], lines[d] = steps[d]+1, lines[d]+len(must(step.Lines(nil)))
			}
		}
	}
	assert.Equal(t, steps[:ms.Evil], lines[:ms.Evil])
	assert.Less(t, float64(lines[ms.Evil]), 1.7*float64(steps[ms.Evil]))
}

func TestTextIsTheLinesOrClaimsNoReason(t *testing.T) {
	step := must(new(ms.Solver).Deduce(t.Context(), view("5x4x4 ..... .2.3. ..1.. .....")))[0]
	lines := must(step.Lines(ms.Pos.Name))
	assert.Equal(t, "supposition deduction contradiction [0 1] [3]",
		fmt.Sprint(lines[0].Kind, lines[1].Kind, lines[2].Kind, lines[2].More, lines[2].Less))
	assert.Contains(t, step.Text(ms.Pos.Name), lines[0].Text+" "+lines[1].Text+" "+lines[2].Text)
	assert.Empty(t, ms.Step{}.Text(nil))

	for want, step := range map[error]ms.Step{
		ms.ErrUncertain:  byHand("1ab", "c", ""),
		ms.ErrTooComplex: byHand(strings.Repeat("1ab ", 40)+"1abc", "c", ""),
	} {
		_, err := step.Lines(nil)
		require.ErrorIs(t, err, want)
		assert.Regexp(t, "^This step says that C1 is safe.\nIt cites the 1 at A2", step.Text(ms.Pos.Name))
	}
}

func TestLargeStepsAreCheap(t *testing.T) {
	step := nested(7, 20_000)
	assert.Less(t, fuzz.Allocated(func() { must(step.Lines(nil)) }), uint64(20e6))
	step.Mines = step.Clues[0].Cells[:1]
	_, err := step.Lines(nil)
	assert.ErrorIs(t, err, ms.ErrUncertain)
}
