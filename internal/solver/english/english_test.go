package english_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/english"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/testutil/arguetest"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func name(c fact.Cell) string { return fmt.Sprintf("%c%d", 'A'+c.Col, c.Row+1) }

var (
	spelled   = strings.Fields("no one two three four five six seven eight nine ten")
	cellNames = regexp.MustCompile(`[A-Z]\d+`)
	clueNames = regexp.MustCompile(`he \d at \w+`)
	garbled   = regexp.MustCompile(
		`(only|just|most|leaves|up|of) no\b|\bno of|[ (+]-\d|\bone (more |undecided )?(cell|mine)s|\bone are\b|  |covered cells|share no cell|\. [a-z]`,
	)
)

func stated(word string) int {
	if n := slices.Index(spelled, strings.ToLower(word)); n >= 0 || word == "none" {
		return max(n, 0)
	}
	n, _ := strconv.Atoi(word)
	return n
}

// told is a line with its text, and what is true when it is said.
type told struct {
	arguetest.Weighing
	argue.Line
	step  fact.Step
	known arguetest.Findings // by earlier steps
}

// clues returns the indexes of the numbers that a text names.
func (l told) clues(text string) (all []int) {
	for _, named := range clueNames.FindAllString(text, -1) {
		all = append(
			all,
			slices.IndexFunc(
				l.step.Clues,
				func(c fact.Clue) bool { return !c.Total && named == fmt.Sprintf("he %d at %s", c.Shows, name(c.At)) },
			),
		)
	}
	return all
}

// touches counts how many of some numbers hold each undecided cell.
func (l told) touches(clues []int) map[string]int {
	counts := map[string]int{}
	for _, i := range clues {
		for _, c := range l.step.Clues[i].Cells {
			if _, decided := l.Decided[c]; !decided && !l.step.Clues[i].Total {
				counts[name(c)]++
			}
		}
	}
	return counts
}

func indexes(terms ...[]argue.Term) (all []int) {
	for _, t := range slices.Concat(terms...) {
		all = append(all, t.Index)
	}
	return all
}

// total returns the board's mines, how many of them are known, and how many cells are undecided.
func (l told) total() (all, known, undecided int) {
	c := l.step.Clues[slices.IndexFunc(l.step.Clues, func(c fact.Clue) bool { return c.Total })]
	for _, mine := range slices.Concat(slices.Collect(maps.Values(l.known)), slices.Collect(maps.Values(l.Decided))) {
		if mine {
			known++
		}
	}
	return c.Shows, known, len(c.Cells) - len(l.Decided)
}

func (l told) untouched() int {
	_, _, undecided := l.total()
	return undecided - len(l.touches(indexes(l.More, l.Less)))
}

func (l told) needs(clues []int) (sum int) {
	for _, i := range clues {
		sum += l.Needs[i]
	}
	return sum
}

func (l told) weighs(cells string, test func(weight int) bool) bool {
	var fit []string
	for c, weight := range l.Weights {
		if test(weight) {
			fit = append(fit, name(c))
		}
	}
	return sameCells(cells, fit) || !cellNames.MatchString(cells) && stated(cells) == len(fit)
}

func sameCells(text string, cells []string) bool {
	return slices.Equal(
		slices.Sorted(slices.Values(cellNames.FindAllString(text, -1))),
		slices.Sorted(slices.Values(cells)),
	)
}

func sharedBy(touches map[string]int) (cells []string) {
	for c, n := range touches {
		if n > 1 {
			cells = append(cells, c)
		}
	}
	return cells
}

// claims is each form of statement, and whether it is true. In a form, N is a number,
// CLUES some numbers on the board and CELLS some cells.
var claims = map[string]func(l told, m []string) bool{
	`CLUES[a-z ,]*? needs? (?:only |just )?N( more)?(?: mines?)?(?: \(([\d+]+)\))?`: func(l told, m []string) bool {
		shown, terms := 0, []string{}
		for _, i := range l.clues(m[1]) {
			shown, terms = shown+l.step.Clues[i].Shows, append(terms, strconv.Itoa(l.Needs[i]))
		}
		n := stated(m[2])
		return n == l.needs(l.clues(m[1])) && (n != shown) == (m[3] != "") &&
			(m[4] == "" || m[4] == strings.Join(terms, "+"))
	},
	`CLUES (?:share no undecided cell and )?needs? N [a-z ]*(?: \([\d+]+\))?, (?:in|among) CELLS`: func(l told, m []string) bool {
		return sameCells(m[3], slices.Collect(maps.Keys(l.touches(l.clues(m[1])))))
	},
	`CLUES share no undecided cell`: func(l told, m []string) bool { return sharedBy(l.touches(l.clues(m[1]))) == nil },
	`CLUES (?:together )?touch(?:es)? (?:that cell|those cells) too`: func(l told, m []string) bool {
		return l.Room == 0 && slices.Equal(l.clues(m[1]), indexes(l.Less))
	},
	`CLUES already has its (?:N )?mine`: func(l told, m []string) bool {
		return l.needs(l.clues(m[1])) == 0 && l.step.Clues[l.clues(m[1])[0]].Shows == max(stated(m[2]), 1)
	},
	`CLUES touches no mine`: func(l told, m []string) bool {
		return l.step.Clues[l.clues(m[1])[0]].Shows == 0
	},
	`CLUES now has N mines? too many`: func(l told, m []string) bool {
		return l.needs(l.clues(m[1])) == -stated(m[2])
	},
	`has (?:only )?N cells? left`: func(l told, m []string) bool { return stated(m[1]) == len(l.Weights) },
	`only N undecided cells? besides`: func(l told, m []string) bool {
		return l.weighs(m[1], func(w int) bool { return w > 0 })
	},
	`at most N of`: func(l told, m []string) bool {
		return stated(m[1]) == l.needs(indexes(l.Less))
	},
	`so (?:none of|CELLS is not a mine)`: func(l told, _ []string) bool { return l.needs(indexes(l.Less)) == 0 },
	`A mine in CELLS counts twice on both sides`: func(l told, m []string) bool {
		return sameCells(m[1], sharedBy(l.touches(indexes(l.More)))) &&
			!slices.ContainsFunc(
				cellNames.FindAllString(m[1], -1),
				func(c string) bool { return l.touches(indexes(l.Less))[c] != 2 },
			)
	},
	`A mine in CELLS would count twice`: func(l told, m []string) bool {
		return !slices.ContainsFunc(
			cellNames.FindAllString(m[1], -1),
			func(c string) bool { return l.touches(indexes(l.Less))[c] < 2 },
		)
	},
	`CLUES needs? [^.]*\. (?:Together that is \w+ mines?\. )?A mine in CELLS counts (twice|once for each number that it touches)\.`: func(l told, m []string) bool {
		touches := l.touches(l.clues(m[1]))
		return sameCells(m[2], sharedBy(touches)) &&
			(m[3] == "twice") == (slices.Max(slices.Collect(maps.Values(touches))) == 2)
	},
	`board has (?:only )?N mine`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == all && known == 0
	},
	`N of the board's N mines (?:is|are) accounted for, which leaves (?:only )?N`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == known && stated(m[2]) == all && stated(m[3]) == all-known
	},
	`(?:^|Then |But |\. |, |and )[Tt]he board's N mines? (?:is|are) accounted for`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == all && known == all
	},
	`N mines? more than the board has`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == known-all
	},
	`there (?:is|are) (?:only )?N undecided`: func(l told, m []string) bool {
		_, _, undecided := l.total()
		return stated(m[1]) == undecided
	},
	`touch(?:es)? every undecided cell`: func(l told, _ []string) bool { return l.untouched() == 0 },
	`That leaves N for the (?:only|N) undecided`: func(l told, m []string) bool {
		return stated(m[1]) == l.Gap && max(stated(m[2]), 1) == l.untouched()
	},
	`all the undecided cells that (?:it does|they do) not touch are safe`: func(l told, _ []string) bool {
		return len(l.Safe) == l.untouched()
	},
	`they share only CELLS, which makes up just N of the missing N`: func(l told, m []string) bool {
		return sameCells(m[1], sharedBy(l.touches(indexes(l.More)))) && stated(m[2]) == l.Room && stated(m[3]) == l.Gap
	},
	`must share N mines?, which counts? twice. They share only N`: func(l told, m []string) bool {
		return stated(m[1]) == l.Gap && stated(m[2]) == len(sharedBy(l.touches(indexes(l.More))))
	},
	`Together that is N`: func(l told, m []string) bool {
		return stated(m[1]) == l.needs(indexes(l.More)) && len(l.More) > 1 ||
			stated(m[1]) == l.needs(indexes(l.Less)) && len(l.Less) > 1
	},
	`cells only ([^.]*?) counts? more for the first side`: func(l told, m []string) bool {
		return l.weighs(m[1], func(w int) bool { return w > 0 })
	},
	`CELLS counts? more for the second side`: func(l told, m []string) bool {
		return l.weighs(m[1], func(w int) bool { return w < 0 })
	},
	`no undecided cell counts more`: func(l told, _ []string) bool { return l.Room == 0 },
	`The sums are equal`:            func(l told, _ []string) bool { return l.Gap == 0 },
	`makes up N of a`:               func(l told, m []string) bool { return stated(m[1]) == l.Room },
	`difference of N`:               func(l told, m []string) bool { return stated(m[1]) == l.Gap },
	`(?:[Ss]o |\), and |mines?, and |spare, and |Also, |case |that )CELLS (?:is|are) (safe|a mine|mines)`: func(l told, m []string) bool {
		cells := l.Mines
		if m[2] == "safe" {
			cells = l.Safe
		}
		return !slices.ContainsFunc(cellNames.FindAllString(m[1], -1), func(c string) bool {
			return !slices.ContainsFunc(cells, func(d fact.Cell) bool { return name(d) == c })
		})
	},
}

// reader checks texts, and counts the forms that it has met.
type reader struct {
	forms map[string]*regexp.Regexp
	met   map[string]int
}

func newReader() reader {
	r := reader{map[string]*regexp.Regexp{}, map[string]int{}}
	expand := strings.NewReplacer(
		"N",
		`\b((?i:none|`+strings.Join(spelled, "|")+`)|\d+)\b`,
		"CLUES",
		`([Tt]he \d at [A-Z]\d+(?:(?:, | and )the \d at [A-Z]\d+)*)`,
		"CELLS",
		`([A-Z]\d+(?:(?:, | and | or )[A-Z]\d+)*)`,
	)
	for form := range claims {
		r.forms[form] = regexp.MustCompile(expand.Replace(form))
	}
	return r
}

// read requires every claim in the texts of a proof to be true, and returns them.
func (r reader) read(t *testing.T, steps ...fact.Step) (all []string) {
	known := arguetest.Findings{}
	for _, step := range steps {
		lines, err := argue.Lines(t.Context(), step)
		require.NoError(t, err)
		weighings, err := arguetest.Check(step, lines)
		require.NoError(t, err)
		for i, text := range english.Texts(step, lines, name) {
			l := told{weighings[i], lines[i], step, known}
			require.False(t, garbled.MatchString(text), text)
			for form, pattern := range r.forms {
				for _, m := range pattern.FindAllStringSubmatch(text, -1) {
					if len(l.Needs) <= 12 {
						require.True(t, claims[form](l, m), "%q is false in %q of %+v", m[0], text, step)
					}
					r.met[form]++
				}
			}
			for _, c := range indexes(l.More, l.Less) {
				if !step.Clues[c].Total && len(l.Needs) <= 12 {
					require.Contains(t, l.clues(text), c, text)
				}
			}
			for _, c := range slices.Concat(l.Safe, l.Mines) {
				if len(l.Safe)+len(l.Mines) <= 8 {
					require.Contains(t, text, name(c))
				}
			}
			all = append(all, text)
		}
		maps.Copy(known, arguetest.FindingsOf(step.Safe, step.Mines))
	}
	return all
}

func TestEveryClaimIsTrue(t *testing.T) {
	r, rng, seen := newReader(), rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for _, steps := range arguetest.Puzzles(t.Context(), 3000) {
		last := steps[len(steps)-1]
		if (len(last.Clues) > 2 || last.Clues[len(last.Clues)-1].Total || len(seen) < 100) &&
			!seen[fmt.Sprint(last)] {
			seen[fmt.Sprint(last)] = true
			r.read(t, steps...)
		}
	}
	for range 1500 {
		step := arguetest.Abstract(rng)
		step.Safe, step.Mines = arguetest.Forced(step).Verdict()
		leaveOut := func(fact.Cell) bool { return rng.IntN(3) == 0 } // which rules the simplest lines out
		step.Safe, step.Mines = slices.DeleteFunc(step.Safe, leaveOut), slices.DeleteFunc(step.Mines, leaveOut)
		r.read(t, step)
	}
	for form := range claims {
		assert.Positive(t, r.met[form], form)
	}
}

func TestGoldenTexts(t *testing.T) {
	for _, c := range []struct {
		mines, row, col int
		rows, want      string
	}{
		{4, 3, 1, "..... .2.3. ..1.. .....", `
Suppose that B4 is a mine.
Then the 1 at C3 already has its mine, so C2, B3, D3, C4 and D4 are safe.
But the 2 at B2 and the 3 at D2 need five mines. One of the board's four mines is accounted for, which leaves only three. Of the undecided cells they share only C1, which makes up just one of the missing two. That cannot be, so B4 is safe.
Suppose that C4 is a mine.
Then the 1 at C3 already has its mine, so C2, B3, D3 and D4 are safe.
But the 2 at B2, the 3 at D2 and the count of mines clash just as before, so C4 is safe.
Suppose that D4 is a mine.
Then the 1 at C3 already has its mine, so C2, B3 and D3 are safe.
But the 2 at B2, the 3 at D2 and the count of mines clash just as before, so D4 is safe.`},
		{7, 0, 2, "...... .2211. .1001. .2121. ...... ......", `
This is the 1-2 pattern. The 1 at C4 needs only one mine, so at most one of C5 and D5 is a mine. The 2 at D4 needs two, with only one undecided cell besides, so E5 is a mine. Its remaining mine satisfies the 1 at C4, so B5 is safe.
The 1 at E4 already has its mine, so F3, F4, D5 and F5 are safe.
The 1 at E3 needs one mine and has only one cell left, so F2 is a mine.
The 1 at E2 already has its mine, so D1, E1 and F1 are safe.
The 2 at C2 needs two mines and has only two cells left, so B1 and C1 are mines.`},
		{5, 0, 1, "..... 1223. 0001. 0001.", `
This is the 1-1 pattern. The 1 at D4 needs one mine, in E3 or E4. The 1 at D3 touches those cells too, and needs only one. So E2 is safe.
Count the mines. The board has five mines. The 1 at A2 and the 1 at D4 need only two. That leaves three for the three undecided cells that they do not touch, so C1, D1 and E1 are mines.
The 2 at C2 already has its two mines, so B1 is safe.`},
		{1, 3, 4, "..... .1.1. ..... .....", `
Count the mines. The 1 at B2 needs one mine. The board has only one mine. So no mine is to spare, and all the undecided cells that it does not touch are safe.`},
		{5, 2, 4, "..... .111. .101. .111. ..2.. .....", `
Suppose that E3 is a mine.
But the 1 at C2, the 1 at B3 and the 1 at C4 share no undecided cell and need three mines, among B1, C1, D1, A2, A3, A4, B5 and D5. The 1 at B2, the 1 at D2, the 1 at B4 and the 1 at D4 together touch those cells too, and need only two more (1+0+1+0). That cannot be, so E3 is safe.`},
		{5, 0, 0, ".... .32. .12. ....", `
Count the mines. The board has five mines. The 2 at C2 and the 1 at B3 need only three. That leaves two for the two undecided cells that they do not touch, so A1 and D4 are mines.`},
		{8, 2, 2, "..... ..12. .1... 0..2. ....2 ..2..", `
The 0 at A4 touches no mine, so A3, B4, A5 and B5 are safe.
Suppose that C3 is a mine.
Then the 1 at C2 already has its mine, so B1, C1, D1, B2 and D3 are safe.
Then the 1 at B3 already has its mine, so A2 and C4 are safe.
Then one of the board's eight mines is accounted for, which leaves seven. The 2 at D2 and the 2 at E5 need only three more (1+2). That leaves four for the four undecided cells that they do not touch, so A1, C5, A6 and B6 are mines.
But the 2 at D4 and the 2 at C6 need no more mines (0+0), so none of E4, D5 and D6 is a mine. The 2 at E5 needs two, with only one undecided cell besides. That cannot be, so C3 is safe.`},
		{3, 1, 3, "...31.0 ....... ....11.", `
The 1 at E1 needs only one mine, so at most one of D2 and E2 is a mine. The 3 at D1 needs three, with only two undecided cells besides, so C1 and C2 are mines. Its remaining mine satisfies the 1 at E1, so F1 and F2 are safe.
Count the mines. The 1 at F3 needs one mine. Two of the board's three mines are accounted for, which leaves only one. So no mine is to spare, and all the undecided cells that it does not touch are safe.`},
		{2, 3, 0, "... .1. .1. ..1 ...", `
Suppose that A4 is a mine.
Then the 1 at B3 already has its mine, so A2, C2, A3, C3 and B4 are safe.
But the 1 at B2 and the 1 at C4 share no undecided cell and need two mines. One of the board's two mines is accounted for, which leaves only one. That cannot be, so A4 is safe.`},
	} {
		got := newReader().read(
			t,
			arguetest.Explain(t.Context(), brute.Parse(c.mines, c.rows), fact.Cell{Row: c.row, Col: c.col})...)
		assert.Equal(t, c.want, "\n"+strings.Join(got, "\n"))
	}
}

func TestPatternsAreNamed(t *testing.T) {
	byHand := arguetest.ByHand
	corner := func(step fact.Step) fact.Step {
		step.Clues[2].At = fact.Cell{Row: 2, Col: 1}
		return step
	}
	reduced := byHand("1ab 2abc", "", "c")
	reduced.Clues[0].Shows++
	for want, step := range map[string]fact.Step{
		"This is the 1-1 pattern.":       byHand("1ab 1abc", "c", ""),
		"This is the 1-2 pattern.":       byHand("1ab 2abc", "", "c"),
		"This is a reduced 1-2 pattern.": reduced,
		"This is the 1-3-1 corner.":      corner(byHand("1ab 3abcde 1cd", "", "e")),
		"This is the 2-2-2 corner.":      corner(byHand("2abf 2abcde 2cdg", "e", "fg")),
		"This is a dependency chain.":    byHand("1ab 2abcd 2cdef 1efg", "g", ""),
		"The 1 at A2 and the 1 at C2":    byHand("1ab 3abcde 1cd", "", "e"), // in a row, so no corner
		"The 1 at A2, the 1 at C2 and":   byHand("1ab 3abcdefg 1cd 1ef", "g", ""),
	} {
		assert.Regexp(t, "^"+want, newReader().read(t, step)[0])
	}
}

func TestLongListsAreShortened(t *testing.T) {
	column := func(c fact.Cell) string { return strconv.Itoa(c.Col) }
	step := arguetest.Explain(t.Context(), brute.Parse(20, strings.Repeat(".1..", 20)), fact.Cell{Col: 3})[0]
	lines, err := argue.Lines(t.Context(), step)
	require.NoError(t, err)
	assert.Equal(
		t,
		[]string{
			"Count the mines. 20 numbers, from the 1 at 1 to the 1 at 77, share no undecided cell and need 20 mines. " +
				"The board has only 20 mines. So no mine is to spare, and all the undecided cells that they do not touch are safe.",
		},
		english.Texts(step, lines, column),
	)
	assert.Equal(
		t,
		"This step says that 3, 7, 11, 15 and 16 more cells are safe. It cites the 1 at 1, the 1 at 5, the 1 at 9, "+
			"the 1 at 13, the 1 at 17, the 1 at 21 and 15 more clues.",
		english.Unargued(step, column),
	)
}

func TestUnarguedClaimsNoReason(t *testing.T) {
	assert.Equal(t, "This step says that B1 is a mine, and A1 is safe. It cites the 1 at A2.",
		english.Unargued(arguetest.ByHand("1ab", "a", "b"), name))
	assert.Equal(t, "This step decides no cell. It has no clues.", english.Unargued(fact.Step{}, name))
}
