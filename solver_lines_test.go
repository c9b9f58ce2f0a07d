package minesweeper_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
)

// findings says of some cells whether they are mines.
type findings map[ms.Pos]bool

func findingsOf(safe, mines []ms.Pos) findings {
	f := findings{}
	for i, p := range slices.Concat(safe, mines) {
		f[p] = i >= len(safe)
	}
	return f
}

// weighing is a line worked out by the rule, cell by cell.
type weighing struct {
	needs     map[int]int // by clue
	gap, room int
	forced    findings
}

func weigh(step ms.Step, line ms.Line, decided findings) weighing {
	w, weights := weighing{needs: map[int]int{}, forced: findings{}}, map[ms.Pos]int{}
	for _, i := range slices.Concat(line.More, line.Less) {
		sign := 1
		if slices.Contains(line.Less, i) {
			sign = -1
		}
		w.needs[i] = step.Clues[i].Mines
		for _, p := range step.Clues[i].Cells {
			if mine, known := decided[p]; !known {
				weights[p] += sign
			} else if mine {
				w.needs[i]--
			}
		}
		w.gap += sign * w.needs[i]
	}
	for p, weight := range weights {
		if weight != 0 {
			w.room, w.forced[p] = w.room+max(weight, 0), weight > 0
		}
	}
	return w
}

// requireArgument checks each line of a step by the rule, and returns them.
func requireArgument(t require.TestingT, step ms.Step) []ms.Line {
	lines, err := step.Lines(cellName)
	require.NoError(t, err, "%+v", step)
	var before, opposite []findings
	var texts []string
	decided := findings{}
	for _, line := range lines {
		w, said := weigh(step, line, decided), findingsOf(line.Safe, line.Mines)
		require.True(t, slices.IsSorted(line.More) && slices.IsSorted(line.Less) && len(w.needs) == len(line.More)+len(line.Less))
		switch line.Kind {
		case ms.Deduction:
			require.True(t, w.gap == w.room && len(said) > 0 && maps.Equal(w.forced, said), "%+v in %+v", line, step)
		case ms.Supposition:
			require.True(t, len(w.needs) == 0 && len(said) == 1)
			require.NotContains(t, decided, slices.Concat(line.Safe, line.Mines)[0])
			before, opposite = append(before, maps.Clone(decided)), append(opposite, findingsOf(line.Mines, line.Safe))
		case ms.Contradiction:
			last := len(before) - 1
			require.True(t, w.gap > w.room && maps.Equal(opposite[last], said), "%+v in %+v", line, step)
			decided, before, opposite = before[last], before[:last], opposite[:last]
		}
		requireTrueSentence(t, step, line, w)
		maps.Copy(decided, said)
		texts = append(texts, line.Text)
	}
	require.Empty(t, before)
	require.Equal(t, findingsOf(step.Safe, step.Mines), decided)
	require.Equal(t, strings.Join(texts, " "), step.Text(cellName))
	return lines
}

var spelled = strings.Fields("no one two three four five six seven eight nine ten")

// The statements of a sentence. N is a number, CLUE a number on the board and CELLS a list of cells.
var (
	statement = func(pattern string) *regexp.Regexp {
		return regexp.MustCompile(strings.NewReplacer(
			"N", `\b((?i:`+strings.Join(spelled, "|")+`)|\d+)\b`, "CLUE", `[Tt]he \d at [A-Z]\d+`, "CELLS", `([A-Z]\d+(?:(?:, | and )[A-Z]\d+)*)`,
		).Replace(pattern))
	}
	saysNeeds   = statement(`(CLUE(?:(?:, | and )CLUE)*)[a-z ,]*? needs? (?:only |just )?N( more)?(?: mines?)?(?: \(([\d+]+)\))?`)
	saysLeft    = statement(`N (?:mines? )?(?:is|are) left|board has N (?:mines? )?left`)
	saysRoom    = statement(`only N cells? (?:left|besides)|makes up (?:just )?N|leaves \w+ for the N cells|share only N cell`)
	saysGap     = statement(`difference of N|the missing N|That leaves N|must share N`)
	saysAtMost  = statement(`at most N of`)
	saysVerdict = statement(`(?:[Ss]o |and |case |that )CELLS (?:is|are) (safe|a mine|mines)`)
)

// stated returns the number in a match.
func stated(match []string) int {
	word := strings.ToLower(strings.Join(match[1:], ""))
	if n := slices.Index(spelled, word); n >= 0 {
		return n
	}
	return must(strconv.Atoi(word))
}

// requireTrueSentence reads the text of a line back, and compares what it states with the rule's figures.
func requireTrueSentence(t require.TestingT, step ms.Step, line ms.Line, w weighing) {
	text, said := line.Text, findingsOf(line.Safe, line.Mines)
	clueName := func(i int) string { return fmt.Sprintf("he %d at %s", step.Clues[i].Shows, cellName(step.Clues[i].At)) }
	left, less, numbers := -1, 0, map[string]int{}
	for i, needs := range w.needs {
		if step.Clues[i].Total {
			left = needs
		} else if len(w.needs) <= 12 {
			require.Contains(t, text, clueName(i))
			numbers[clueName(i)] = i
		}
	}
	for _, i := range line.Less {
		less += w.needs[i]
	}
	for _, m := range saysNeeds.FindAllStringSubmatch(text, -1) {
		sum, shown, terms := 0, 0, []string{}
		for _, name := range regexp.MustCompile(`he \d at \w+`).FindAllString(m[1], -1) {
			i := numbers[name]
			sum, shown, terms = sum+w.needs[i], shown+step.Clues[i].Shows, append(terms, strconv.Itoa(w.needs[i]))
		}
		if len(w.needs) <= 12 {
			require.Equal(t, sum, stated(m[1:3]), text)
			require.Equal(t, sum != shown, m[3] != "", text)
			require.Contains(t, []string{"", strings.Join(terms, "+")}, m[4], text)
		}
	}
	for says, want := range map[*regexp.Regexp]int{saysLeft: left, saysRoom: w.room, saysGap: w.gap, saysAtMost: less} {
		for _, m := range says.FindAllStringSubmatch(text, -1) {
			require.Equal(t, want, stated(m), text)
		}
	}
	for _, m := range saysVerdict.FindAllStringSubmatch(text, -1) {
		for _, name := range regexp.MustCompile(`[A-Z]\d+`).FindAllString(m[1], -1) {
			mine, ok := said[ms.Pos{Row: must(strconv.Atoi(name[1:])) - 1, Col: int(name[0] - 'A')}]
			require.True(t, ok && mine == (m[2] != "safe") || strings.Contains(text, "at most") && m[2] != "safe", "%s in %q", name, text)
		}
	}
	for p := range said {
		require.True(t, len(said) > 8 || strings.Contains(text, cellName(p)), "%v in %q", p, text)
	}
}

// puzzle draws numbers scattered over a small board, which make the oddest steps.
func puzzle(t *rapid.T) ms.View {
	rows, cols := rapid.IntRange(4, 7).Draw(t, "rows"), rapid.IntRange(4, 7).Draw(t, "cols")
	scatter := func(share int) ms.Layout {
		return must(ms.New(rows, cols, rows*cols/share, rapid.Int64().Draw(t, "seed"))).Layout()
	}
	mines, open := scatter(3), scatter(2)
	g, cells := must(ms.FromLayout(mines)), make([]ms.Cell, rows*cols)
	for i := range cells {
		if row, col := i/cols, i%cols; open.IsMine(row, col) && !mines.IsMine(row, col) {
			_ = g.Reveal(row, col) // a flood may have opened it
			cells[i] = g.At(row, col)
		}
	}
	return must(ms.NewView(rows, cols, mines.Mines(), cells))
}

func TestLinesFollowTheRule(t *testing.T) {
	var solver ms.Solver
	kinds := map[ms.LineKind]int{}
	rapid.Check(t, func(t *rapid.T) {
		v := puzzle(t)
		a := must(solver.Analyze(t.Context(), v))
		for _, p := range slices.Concat(a.SafeCells(), a.MineCells()) {
			proof := must(solver.Explain(t.Context(), v, p.Row, p.Col))
			for _, line := range requireArgument(t, proof[len(proof)-1]) {
				kinds[line.Kind]++
			}
		}
	})
	assert.Positive(t, kinds[ms.Contradiction])
}

// The limit is just above today's mean.
func TestArgumentsStayShort(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	var steps, lines [ms.Evil + 1]int
	for seed := range int64(700) {
		for _, step := range must(solver.Walkthrough(t.Context(), dealt(t.Context(), 16, 26, 88, seed, ms.AnyDifficulty))) {
			if d := step.Difficulty(); d >= ms.Hard || steps[d] < 200 {
				steps[d], lines[d] = steps[d]+1, lines[d]+len(requireArgument(t, step))
			}
		}
	}
	assert.Equal(t, steps[:ms.Evil], lines[:ms.Evil])
	assert.Less(t, float64(lines[ms.Evil]), 1.7*float64(steps[ms.Evil]))
}

func TestGoldenTexts(t *testing.T) {
	for _, c := range []struct {
		position string
		asked    ms.Pos // Deduce if it is off the board
		want     string
	}{
		{"5x4x4 ..... .2.3. ..1.. .....", ms.Pos{Row: -1}, `
Suppose that B4 is a mine.
Then the 1 at C3 already has its mine, so C2, B3, D3, C4 and D4 are safe.
But the 2 at B2 and the 3 at D2 need five mines, and only three are left on the board. They can share only C1, which makes up just one of the missing two. That cannot be, so B4 is safe.
Suppose that C4 is a mine.
Then the 1 at C3 already has its mine, so C2, B3, D3 and D4 are safe.
But the 2 at B2, the 3 at D2 and the count of mines clash just as before, so C4 is safe.
Suppose that D4 is a mine.
Then the 1 at C3 already has its mine, so C2, B3 and D3 are safe.
But the 2 at B2, the 3 at D2 and the count of mines clash just as before, so D4 is safe.`},
		{"6x6x7 ...... .2211. .1001. .2121. ...... ......", ms.Pos{Row: 0, Col: 2}, `
This is the 1-2 pattern. The 1 at C4 needs only one mine, so at most one of C5 and D5 is a mine. The 2 at D4 needs two, with only one cell besides, so E5 is a mine. Its other mine satisfies the 1 at C4, so B5 is safe.
The 1 at E4 already has its mine, so F3, F4, D5 and F5 are safe.
The 1 at E3 needs one mine and has only one cell left, so F2 is a mine.
The 1 at E2 already has its mine, so D1, E1 and F1 are safe.
The 2 at C2 needs two mines and has only two cells left, so B1 and C1 are mines.`},
		{"5x4x5 ..... 1223. 0001. 0001.", ms.Pos{Row: 0, Col: 1}, `
This is the 1-1 pattern. The 1 at D4 needs one mine, in E3 or E4. The 1 at D3 touches those cells too, and needs only one. So E2 is safe.
Count the mines. Five mines are left. The 1 at A2 and the 1 at D4 need only two. That leaves three for the three cells that they do not touch, so C1, D1 and E1 are mines.
The 2 at C2 already has its two mines, so B1 is safe.`},
		{"5x4x1 ..... .1.1. ..... .....", ms.Pos{Row: 3, Col: 4}, `
Count the mines. The 1 at B2 needs one mine. Only one is left on the board. So no mine is to spare, and all the covered cells that it does not touch are safe.`},
		{"5x6x5 ..... .111. .101. .111. ..2.. .....", ms.Pos{Row: 2, Col: 4}, `
Suppose that E3 is a mine.
But the 1 at C2, the 1 at B3 and the 1 at C4 share no cell and need three mines, among B1, C1, D1, A2, A3, A4, B5 and D5. The 1 at B2, the 1 at D2, the 1 at B4 and the 1 at D4 together touch those cells too, and need only two more (1+0+1+0). That cannot be, so E3 is safe.`},
		{"4x4x5 .... .32. .12. ....", ms.Pos{Row: 0, Col: 0}, `
Count the mines. Five mines are left. The 2 at C2 and the 1 at B3 need only three. That leaves two for the two cells that they do not touch, so A1 and D4 are mines.`},
	} {
		proof, err := new(ms.Solver).Explain(t.Context(), view(c.position), c.asked.Row, c.asked.Col)
		if c.asked.Row < 0 {
			proof, err = new(ms.Solver).Deduce(t.Context(), view(c.position))
		}
		require.NoError(t, err, c.position)
		var got string
		for _, step := range proof {
			for _, line := range requireArgument(t, step) {
				got += "\n" + line.Text
			}
		}
		assert.Equal(t, c.want, got)
	}
}

// byHand reads clues such as "1ab", one mine among a and b, and a verdict. The cells are in row 0, the numbers in row 1.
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

func TestPatternsAreNamed(t *testing.T) {
	corner := func(step ms.Step) ms.Step {
		step.Clues[2].At = ms.Pos{Row: 2, Col: 1}
		return step
	}
	reduced := byHand("1ab 2abc", "", "c")
	reduced.Clues[0].Shows++
	for want, step := range map[string]ms.Step{
		"This is the 1-1 pattern.":       byHand("1ab 1abc", "c", ""),
		"This is the 1-2 pattern.":       byHand("1ab 2abc", "", "c"),
		"This is a reduced 1-2 pattern.": reduced,
		"This is the 1-3-1 corner.":      corner(byHand("1ab 3abcde 1cd", "", "e")),
		"This is the 2-2-2 corner.":      corner(byHand("2abf 2abcde 2cdg", "e", "fg")),
		"This is a dependency chain.":    byHand("1ab 2abcd 2cdef 1efg", "g", ""),
		"The 1 at A2 and the 1 at C2":    byHand("1ab 3abcde 1cd", "", "e"), // in a row, so no corner
		"The 1 at A2, the 1 at C2 and":   byHand("1ab 3abcdefg 1cd 1ef", "g", ""),
	} {
		assert.Regexp(t, "^"+want, requireArgument(t, step)[0].Text)
	}
}

func TestStepsMadeByHandEqualBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			var step ms.Step
			var sets []uint
			layout := rapid.UintRange(0, 255).Draw(t, "layout")
			for i := range rapid.IntRange(1, 7).Draw(t, "clues") {
				clue := ms.Clue{At: ms.Pos{Row: 1, Col: i}, Total: i == 2 && rapid.Bool().Draw(t, "total")}
				set := rapid.UintRange(0, 1<<20).Draw(t, "set") * 2654435761 >> 8 & 255
				for col := range 8 {
					if set>>col&1 == 1 {
						clue.Cells, clue.Mines = append(clue.Cells, ms.Pos{Col: col}), clue.Mines+int(layout>>col&1)
					}
				}
				if i == 3 {
					clue.Mines += rapid.IntRange(0, 1).Draw(t, "error")
				}
				clue.Shows = clue.Mines
				step.Clues, sets = append(step.Clues, clue), append(sets, set)
			}
			var mined, spared uint
			for l := range uint(256) {
				if slices.EqualFunc(sets, step.Clues, func(set uint, c ms.Clue) bool { return bits.OnesCount(l&set) == c.Mines }) {
					mined, spared = mined|l, spared|^l
				}
			}
			claimed, isTrue := rapid.IntRange(0, 15).Draw(t, "claimed"), mined|spared != 0
			for col := range 8 {
				switch free := mined&spared>>col&1 == 1; {
				case free != (col == claimed): // a forced cell may be left out, and a free one claimed
				case mined>>col&1 == 0 || free:
					step.Safe, isTrue = append(step.Safe, ms.Pos{Col: col}), isTrue && !free
				default:
					step.Mines = append(step.Mines, ms.Pos{Col: col})
				}
			}
			if isTrue {
				requireArgument(t, step)
			} else {
				_, err := step.Lines(nil)
				require.ErrorIs(t, err, ms.ErrUncertain)
			}
		}
	})
}

func TestFalseSteps(t *testing.T) {
	huge := byHand("1a", "", "a")
	huge.Clues[0].Mines = math.MinInt
	for _, step := range []ms.Step{byHand("", "a", ""), byHand("2aa", "", "a"), byHand("1a", "a", "a"), byHand("1ab 1bc 1ac 0d", "d", ""), huge} {
		_, err := step.Lines(nil)
		assert.ErrorIs(t, err, ms.ErrUncertain)
	}
	assert.Equal(t, "This step says that B1 is a mine, and A1 is safe. It cites the 1 at A2.", byHand("1ab", "a", "b").Text(cellName))
	assert.Empty(t, ms.Step{}.Text(nil))

	_, err := byHand(strings.Repeat("1ab ", 40)+"1abc", "c", "").Lines(nil)
	assert.ErrorIs(t, err, ms.ErrTooComplex)
}

// nested returns a step of so many clues, each of which holds the cells of the one before and one more.
func nested(clues, cells int) ms.Step {
	var step ms.Step
	row := make([]ms.Pos, cells+clues)
	for i := range row {
		row[i].Col = i
	}
	for i := range clues {
		step.Clues = append(step.Clues, ms.Clue{At: ms.Pos{Row: 1, Col: i}, Shows: cells / 2, Cells: row[:cells+i], Mines: cells / 2})
	}
	step.Safe = row[cells : cells+clues-1]
	return step
}

func TestLargeStepsAreCheap(t *testing.T) {
	step := nested(7, 20_000)
	assert.Less(t, allocated(func() { must(step.Lines(nil)) }), uint64(20e6))
	step.Mines = step.Clues[0].Cells[:1]
	_, err := step.Lines(nil)
	assert.ErrorIs(t, err, ms.ErrUncertain)

	many := must(new(ms.Solver).Deduce(t.Context(), view("20000x1x5000 "+strings.Repeat(".1..", 5000))))[0]
	assert.Equal(t, "Count the mines. 5000 numbers, from the 1 at 1 to the 1 at 19997, share no cell and need 5000 mines. "+
		"Only 5000 are left on the board. So no mine is to spare, and all the covered cells that they do not touch are safe.", many.Text(func(p ms.Pos) string { return strconv.Itoa(p.Col) }))
}

func TestLineJSON(t *testing.T) {
	lines := must(byHand("0abc", "abc", "").Lines(nil))
	assert.JSONEq(t, `[{"kind":"deduction","more":[],"less":[0],"mines":[],"safe":[{"row":0,"col":0},{"row":0,"col":1},{"row":0,"col":2}],
		"text":"The 0 at row 1, column 0 touches no mine, so row 0, column 0; row 0, column 1; and row 0, column 2 are safe."}]`, string(must(json.Marshal(lines))))
	var kinds []ms.LineKind
	require.NoError(t, json.Unmarshal([]byte(`["Supposition","contradiction"]`), &kinds))
	assert.Equal(t, []ms.LineKind{ms.Supposition, ms.Contradiction}, kinds)
	assert.Equal(t, "contradiction", kinds[1].String())
}
