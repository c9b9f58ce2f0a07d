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
	garbled   = regexp.MustCompile(strings.Join([]string{
		`(only|just|most|leaves?|of) no\b`, `\bno of`, `[ (+]-\d`,
		`\bone (more |remaining )?(cell|mine)s`, `\bone are\b`,
		`\s\s`, ` [.,]`, `covered cells`, `(^|\.\s)[a-z]`, `[^.](\n|$)`,
	}, "|"))
	saysSafe = regexp.MustCompile(`(is|are) (safe|a mine|mines)`)
)

func stated(word string) int {
	if word == "both" {
		return 2
	}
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
	named arguetest.Findings // those of them that the line is told about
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

// clue returns the first number that a text names.
func (l told) clue(text string) (c fact.Clue, needs int) {
	i := l.clues(text)[0]
	return l.step.Clues[i], l.Needs[i]
}

// minesOf returns the cells around some numbers that the argument has made mines.
func (l told) minesOf(clues ...int) (names []string) {
	for _, i := range clues {
		c := l.step.Clues[i]
		for _, cell := range c.Cells {
			if l.Decided[cell] {
				names = append(names, name(cell))
			}
		}
		for cell, isMine := range l.named {
			if isMine && !c.Total && areNeighbours(cell, c.At) {
				names = append(names, name(cell))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func areNeighbours(c, d fact.Cell) bool {
	return max(c.Row-d.Row, d.Row-c.Row, c.Col-d.Col, d.Col-c.Col) == 1
}

// flagged returns how many mines a number has that the argument does not name.
func (l told) flagged(clue int) int {
	return l.step.Clues[clue].Shows - l.Needs[clue] - len(l.minesOf(clue))
}

// sharedWithMore returns the undecided cells that the numbers of a text share with More.
func (l told) sharedWithMore(text string) []string {
	inMore := l.touches(indexes(l.More))
	return slices.DeleteFunc(l.cellsOf(text), func(c string) bool { return inMore[c] == 0 })
}

// needsAsStated checks "needs two more mines" and the like.
func (l told) needsAsStated(clues []int, count, more string) bool {
	shown := 0
	for _, i := range clues {
		shown += l.step.Clues[i].Shows
	}
	return stated(count) == l.needs(clues) && (stated(count) != shown) == (more != "")
}

func (l told) cellsOf(text string) []string {
	return slices.Collect(maps.Keys(l.touches(l.clues(text))))
}

// isLeftWith reports whether "its last two mines" or the like is right for so many of a number's mines.
func isLeftWith(c fact.Clue, mines int, last, count string) bool {
	return max(stated(count), 1) == mines && (last != "") == (mines < c.Shows)
}

func isHeavy(weight int) bool { return weight > 0 }

// claims is each form of statement, and whether it is true. In a form, N is a number, CLUES some numbers on the
// board, CELLS some cells, and ITS such as "its last two mines". A tilde stands for "would " or nothing.
var claims = map[string]func(l told, m []string) bool{
	`CLUES ~needs? (?:only )?N( more)? mines?`: func(l told, m []string) bool {
		return l.needsAsStated(l.clues(m[1]), m[2], m[3])
	},
	`ith the mines? at CELLS, CLUES`: func(l told, m []string) bool {
		return sameCells(m[1], l.minesOf(l.clues(m[2])...))
	},
	`CLUES ~need[^.]*?, (?:in|among) CELLS\.`: func(l told, m []string) bool {
		return sameCells(m[2], l.cellsOf(m[1]))
	},
	`Th\w+ mines? ~also touch(?:es)? CLUES`: func(l told, m []string) bool {
		return l.Room == 0 && slices.Equal(l.clues(m[1]), indexes(l.Less))
	},
	`(?:With (?:the mines? at CELLS)?(?:(?: and )?the (?:N )?(?:mines? )?(that it already has))?, t|T)hat (\d) ~then`: func(
		l told, m []string,
	) bool {
		clue, flagged := l.Less[0].Index, 0
		if m[3] != "" {
			flagged = max(stated(m[2]), 1)
		}
		return sameCells(m[1], l.minesOf(clue)) && flagged == l.flagged(clue) &&
			stated(m[4]) == l.step.Clues[clue].Shows
	},
	`then ha(?:s|ve) (?:its mine|(both) of|all N of)`: func(l told, m []string) bool {
		return l.Gap == 0 && max(stated(m[1]), stated(m[2]), 1) == l.step.Clues[l.Less[0].Index].Shows
	},
	`would then touch N mines?`: func(l told, m []string) bool {
		return stated(m[1]) == l.step.Clues[l.Less[0].Index].Shows+l.Gap
	},
	`Of those cells, CELLS also touch(?:es)? CLUES\. (?:With the mines? at CELLS, i|I)t ~needs? (?:only )?N( more)?`: func(
		l told, m []string,
	) bool {
		clues := l.clues(m[2])
		return l.Room == 0 && sameCells(m[1], l.sharedWithMore(m[2])) &&
			sameCells(m[3], l.minesOf(clues...)) && l.needsAsStated(clues, m[4], m[5])
	},
	`That would allow (?:at most )?N`: func(l told, m []string) bool { return stated(m[1]) == l.needs(indexes(l.Less)) },
	`enough mines for (?:(both)|all N) numbers`: func(l told, m []string) bool {
		return l.Gap == 0 && stated(m[1]+m[2]) == len(l.Less)
	},
	`CLUES already has ITS,`: func(l told, m []string) bool {
		c, needs := l.clue(m[1])
		return needs == 0 && isLeftWith(c, c.Shows, m[2], m[3])
	},
	`CLUES (?:would have|already has) ITS at CELLS`: func(l told, m []string) bool {
		c, needs := l.clue(m[1])
		mines := l.minesOf(l.clues(m[1])...)
		return needs == 0 && sameCells(m[4], mines) && isLeftWith(c, len(mines), m[2], m[3])
	},
	`CLUES touches no mine`: func(l told, m []string) bool {
		c, _ := l.clue(m[1])
		return c.Shows == 0
	},
	`CLUES would touch N mines?[:,] CELLS(?:, plus the N that)?`: func(l told, m []string) bool {
		c, needs := l.clue(m[1])
		clue := l.clues(m[1])[0]
		return stated(m[2]) == c.Shows-needs && sameCells(m[3], l.minesOf(clue)) && stated(m[4]) == l.flagged(clue)
	},
	`CLUES ~ha(?:s|ve) (?:no cell|only CELLS) left for ITS`: func(l told, m []string) bool {
		c, needs := l.clue(m[1])
		return sameCells(m[2], l.cellsOf(m[1])) && isLeftWith(c, needs, m[3], m[4])
	},
	`CLUES shares? CELLS with CLUES`: func(l told, m []string) bool {
		return sameCells(m[2], l.sharedWithMore(m[1])) && slices.Equal(l.clues(m[3]), indexes(l.More))
	},
	`CLUES ~need[^.]*, so (?:at most N of those|there ~\w+ no mine in th\w+) shared`: func(l told, m []string) bool {
		return stated(m[2]) == l.needs(l.clues(m[1]))
	},
	`only other places? ~\w+ CELLS`: func(l told, m []string) bool { return l.weighs(m[1], isHeavy) },
	`That would make at most N`: func(l told, m []string) bool {
		return stated(m[1]) == l.needs(indexes(l.Less))+l.Room
	},
	`CLUES ~still needs? N mines?, in the shared cells\. That ~\w+ enough for CLUES`: func(l told, m []string) bool {
		return slices.Equal(l.clues(m[1]), indexes(l.More)) && slices.Equal(l.clues(m[3]), indexes(l.Less)) &&
			stated(m[2]) == l.needs(indexes(l.More))-l.Room && stated(m[2]) == l.needs(indexes(l.Less))
	},
	`[Ss]o (?:(both)|all N) (?:are|would be) mines`: func(l told, m []string) bool {
		return stated(m[1]+m[2]) == len(l.Mines)
	},
	`mines, including CELLS`: func(l told, m []string) bool { return l.isSubset(m[1], l.Mines) },
	`Remember that CELLS (?:is|are|would be) (safe|empty|a mine|mines)`: func(l told, m []string) bool {
		safe, mines := l.Decided.Verdict()
		if m[2] == "safe" || m[2] == "empty" {
			known, _ := l.known.Verdict()
			return l.isSubset(m[1], slices.Concat(safe, known))
		}
		return l.isSubset(m[1], mines)
	},
	`A mine in CELLS would count for more than one of them`: func(l told, m []string) bool {
		touches := l.touches(indexes(l.Less))
		isSingle := func(c string) bool { return touches[c] < 2 }
		return !slices.ContainsFunc(cellNames.FindAllString(m[1], -1), isSingle)
	},
	`CLUES ~need[^.]*\.(?: Together [^.]*\.)?\nA mine in CELLS counts once for each`: func(l told, m []string) bool {
		return sameCells(m[2], sharedBy(l.touches(l.clues(m[1]))))
	},
	`No mine can count for two of them(?:, so that ~makes? N)?`: func(l told, m []string) bool {
		return sharedBy(l.touches(indexes(l.More))) == nil && (m[1] == "" || stated(m[1]) == l.needs(indexes(l.More)))
	},
	`no mine anywhere else`: func(l told, _ []string) bool { return len(l.Safe) == l.untouched() },
	`board has (?:only )?N mine`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == all && known == 0
	},
	`N of the board's N mines? ~\w+ left to find`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == all-known && stated(m[2]) == all
	},
	`[Nn]o mine ~\w+ left to find`: func(l told, _ []string) bool {
		all, known, _ := l.total()
		return known == all
	},
	`N mines? more than the board has`: func(l told, m []string) bool {
		all, known, _ := l.total()
		return stated(m[1]) == known-all
	},
	`, and (?:only )?N cells? ~\w+ left\.`: func(l told, m []string) bool {
		_, _, undecided := l.total()
		return stated(m[1]) == undecided
	},
	`touch(?:es)? every remaining cell`: func(l told, _ []string) bool { return l.untouched() == 0 },
	`That ~leaves? N mines? for the (?:only|N) remaining`: func(l told, m []string) bool {
		return stated(m[1]) == l.Gap && max(stated(m[2]), 1) == l.untouched()
	},
	`Together that ~makes? N`: func(l told, m []string) bool {
		return stated(m[1]) == l.needs(indexes(l.More)) && len(l.More) > 1 ||
			stated(m[1]) == l.needs(indexes(l.Less)) && len(l.Less) > 1
	},
	`and only CELLS counts? more for the first`:       func(l told, m []string) bool { return l.weighs(m[1], isHeavy) },
	`A mine in CELLS would count more for the second`: func(l told, m []string) bool { return l.isSubset(m[1], l.Safe) },
	`no remaining cell counts more`:                   func(l told, _ []string) bool { return l.Room == 0 },
	`Both groups ~need the same`:                      func(l told, _ []string) bool { return l.Gap == 0 },
	`That adds only N`:                                func(l told, m []string) bool { return stated(m[1]) == l.Room },
	`group ~needs? N more than`:                       func(l told, m []string) bool { return stated(m[1]) == l.Gap },
	`(?:[Ss]o |(?:else|numbers), and |Also, )CELLS (?:is|are|would be) (safe|empty|a mine|mines)`: func(l told, m []string) bool {
		if m[2] == "safe" || m[2] == "empty" {
			return l.isSubset(m[1], l.Safe)
		}
		return l.isSubset(m[1], l.Mines)
	},
}

func (told) isSubset(text string, cells []fact.Cell) bool {
	return !slices.ContainsFunc(cellNames.FindAllString(text, -1), func(c string) bool {
		return !slices.ContainsFunc(cells, func(d fact.Cell) bool { return name(d) == c })
	})
}

// reader checks texts, and counts the forms that it has met.
type reader struct {
	forms map[string]*regexp.Regexp
	met   map[string]int
}

func newReader() reader {
	r := reader{map[string]*regexp.Regexp{}, map[string]int{}}
	number := `\b((?i:none|` + strings.Join(spelled, "|") + `)|\d+)\b`
	expand := strings.NewReplacer(
		"No ", "No ", "[Nn]", "[Nn]", // which hold no figure
		"N", number,
		"~", "(?:would )?",
		"ITS", `its (last )?(?:`+number+` )?mines?`,
		"CLUES", `([Tt]he \d at [A-Z]\d+(?:(?:, | and )the \d at [A-Z]\d+)*)`,
		"CELLS", `([A-Z]\d+(?:(?:, | and | or )[A-Z]\d+)*)`,
	)
	for form := range claims {
		r.forms[form] = regexp.MustCompile(expand.Replace(form))
	}
	return r
}

// read requires every claim about the steps of a proof to be true, in their fewest lines and in their smallest. It
// returns the texts of the fewest.
func (r reader) read(t *testing.T, steps ...fact.Step) (all []string) {
	known := arguetest.Findings{}
	for i, step := range steps {
		lines, err := argue.Lines(t.Context(), step)
		require.NoError(t, err)
		all = append(all, r.readPassage(t, argue.Passage{Step: step, Lines: lines}, known, nil)...)
		if cells := slices.Concat(step.Safe, step.Mines); len(cells) > 0 {
			small := argue.Passages(t.Context(), steps[:i+1], cells[0])[i]
			texts := r.readPassage(t, small, known, known)
			require.Contains(t, texts[len(texts)-1], name(cells[0]))
		}
		maps.Copy(known, arguetest.FindingsOf(step.Safe, step.Mines))
	}
	return all
}

func (r reader) readPassage(t *testing.T, p argue.Passage, known, named arguetest.Findings) []string {
	weighings, _, err := arguetest.Follow(p.Step, p.Lines)
	require.NoError(t, err)
	texts := english.Texts(p, name)
	justBefore, soFar := named, ""
	for i, text := range texts {
		l := told{weighings[i], p.Lines[i], p.Step, known, named}
		require.False(t, garbled.MatchString(text), text)
		if len(l.Needs) <= 12 {
			r.checkClaims(t, l, text)
		}
		cells := slices.Concat(l.Safe, l.Mines)
		if isImagined := l.Depth > 1 || (l.Depth == 1 && l.Kind != argue.Contradiction); isImagined {
			require.False(t, saysSafe.MatchString(text), text)
		} else if len(cells) <= 8 {
			for _, c := range cells {
				require.Contains(t, text, name(c))
			}
		}
		for _, c := range l.reliesOn() {
			if _, isFresh := justBefore[c]; !isFresh {
				require.Contains(t, text, name(c), "the line must name it")
			}
			if _, isFromAStep := named[c]; !isFromAStep && !hasLongVerdict(p.Lines[:i]) {
				require.Contains(t, soFar, name(c), "an earlier line must have given it to %q", text)
			}
		}
		justBefore, soFar = arguetest.FindingsOf(l.Safe, l.Mines), soFar+text
	}
	return texts
}

// hasLongVerdict reports whether a line decides too many cells to name them.
func hasLongVerdict(lines []argue.Line) bool {
	return slices.ContainsFunc(lines, func(l argue.Line) bool { return max(len(l.Safe), len(l.Mines)) > 8 })
}

// reliesOn returns the decided mines of the line's clues, and the other decided cells of those in More. It returns
// none if they are too many to name.
func (l told) reliesOn() (cells []fact.Cell) {
	for n, i := range indexes(l.More, l.Less) {
		clue, isInMore := l.step.Clues[i], n < len(l.More)
		for c, isMine := range l.Decided {
			if slices.Contains(clue.Cells, c) && (isMine || isInMore) {
				cells = append(cells, c)
			}
		}
		for c, isMine := range l.named {
			if !clue.Total && areNeighbours(c, clue.At) && (isMine || isInMore) {
				cells = append(cells, c)
			}
		}
	}
	if len(cells) > 24 {
		return nil
	}
	return cells
}

func (r reader) checkClaims(t *testing.T, l told, text string) {
	for form, pattern := range r.forms {
		for _, m := range pattern.FindAllStringSubmatch(text, -1) {
			require.True(t, claims[form](l, m), "%q is false in %q of %+v", m[0], text, l.step)
			r.met[form]++
		}
	}
	for _, c := range indexes(l.More, l.Less) {
		if !l.step.Clues[c].Total {
			require.Contains(t, l.clues(text), c, text)
		}
	}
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
Imagine a mine at B4.
The 1 at C3 would have its mine at B4, so C2, B3 and D3 would be empty.
Remember that B4 would be a mine.
Compare two groups of clues.
In the first, the 2 at B2 and the 3 at D2 would need five mines in all.
A mine in C1 counts once for each of them that it touches.
In the second, three of the board's four mines would be left to find.
The first group would need two more than the second, and only C1 counts more for the first. That adds only one. That is impossible, so B4 is safe.
Imagine a mine at C4.
The 1 at C3 would have its mine at C4, so C2, B3 and D3 would be empty.
Remember that C4 would be a mine.
Compare two groups of clues.
In the first, the 2 at B2 and the 3 at D2 would need five mines in all.
A mine in C1 counts once for each of them that it touches.
In the second, three of the board's four mines would be left to find.
The first group would need two more than the second, and only C1 counts more for the first. That adds only one. That is impossible, so C4 is safe.
Imagine a mine at D4.
The 1 at C3 would have its mine at D4, so C2, B3 and D3 would be empty.
Remember that D4 would be a mine.
Compare two groups of clues.
In the first, the 2 at B2 and the 3 at D2 would need five mines in all.
A mine in C1 counts once for each of them that it touches.
In the second, three of the board's four mines would be left to find.
The first group would need two more than the second, and only C1 counts more for the first. That adds only one. That is impossible, so D4 is safe.`},
		{7, 0, 2, "...... .2211. .1001. .2121. ...... ......", `
This is the 1-2 pattern.
The 1 at C4 shares C5 and D5 with the 2 at D4. The 1 at C4 needs only one mine, so at most one of those shared cells is a mine.
The 2 at D4 needs two mines, and its only other place is E5. So E5 is a mine.
The 2 at D4 still needs one mine, in the shared cells. That is enough for the 1 at C4, so B5 is safe.
The 1 at E4 already has its mine, so F3, F4, D5 and F5 are safe.
The 1 at E3 has only F2 left for its mine, so F2 is a mine.
The 1 at E2 already has its mine, so D1, E1 and F1 are safe.
The 2 at C2 has only B1 and C1 left for its two mines, so both are mines.`},
		{5, 0, 1, "..... 1223. 0001. 0001.", `
This is the 1-1 pattern.
The 1 at D4 needs one mine, in E3 or E4. That mine also touches the 1 at D3.
That 1 then has its mine, so E2 is safe.
Count the mines.
The board has five mines.
The 1 at A2 and the 1 at D4 need only two mines in all.
That leaves three mines for the three remaining cells that they do not touch. So C1, D1 and E1 are mines.
The 2 at C2 already has its two mines, so B1 is safe.`},
		{1, 3, 4, "..... .1.1. ..... .....", `
Count the mines.
The 1 at B2 needs one mine.
The board has only one mine. So there is no mine anywhere else, and all the remaining cells that it does not touch are safe.`},
		{5, 2, 4, "..... .111. .101. .111. ..2.. .....", `
Imagine a mine at E3.
The 1 at C2 would need one mine, in B1, C1 or D1.
The 1 at B3 would need one mine, in A2, A3 or A4.
The 1 at C4 would need one mine, in B5 or D5.
Of those cells, B1, C1, A2 and A3 also touch the 1 at B2. It would need only one mine.
Of those cells, C1 and D1 also touch the 1 at D2. With the mine at E3, it would need no more mines.
Of those cells, A3, A4 and B5 also touch the 1 at B4. It would need only one mine.
Of those cells, D5 also touches the 1 at D4. With the mine at E3, it would need no more mines.
That would allow at most two mines there. That is impossible, so E3 is safe.`},
		{5, 0, 0, ".... .32. .12. ....", `
Count the mines.
The board has five mines.
The 2 at C2 and the 1 at B3 need only three mines in all.
That leaves two mines for the two remaining cells that they do not touch. So A1 and D4 are mines.`},
		{8, 2, 2, "..... ..12. .1... 0..2. ....2 ..2..", `
The 0 at A4 touches no mine, so A3, B4, A5 and B5 are safe.
Imagine a mine at C3.
The 1 at C2 would have its mine at C3, so B1, C1, D1, B2 and D3 would be empty.
The 1 at B3 would have its mine at C3, so A2 and C4 would be empty.
Remember that C3 would be a mine.
Remember that B1, C1, D1, A2, B2, D3 and C4 would be empty.
Seven of the board's eight mines would be left to find.
With the mine at C3, the 2 at D2 and the 2 at E5 would need only three more mines in all.
That would leave four mines for the four remaining cells that they do not touch. So all four would be mines, including C5 and B6.
The 2 at D4 shares E4 and D5 with the 2 at E5. With the mines at C3 and C5, the 2 at D4 would need no more mines, so there would be no mine in those shared cells.
The 2 at C6 shares D5 and D6 with the 2 at E5. With the mines at C5 and B6, the 2 at C6 would need no more mines, so there would be no mine in those shared cells.
The 2 at E5 would need two mines, and its only other place would be E6.
That would make at most one mine. That is impossible, so C3 is safe.`},
		{3, 1, 3, "...31.0 ....... ....11.", `
The 1 at E1 shares D2 and E2 with the 3 at D1. The 1 at E1 needs only one mine, so at most one of those shared cells is a mine.
The 3 at D1 needs three mines, and its only other places are C1 and C2. So C1 and C2 are mines.
The 3 at D1 still needs one mine, in the shared cells. That is enough for the 1 at E1, so F1 and F2 are safe.
Count the mines.
The 1 at F3 needs one mine.
Only one of the board's three mines is left to find. So there is no mine anywhere else, and all the remaining cells that it does not touch are safe.`},
		{2, 3, 0, "... .1. .1. ..1 ...", `
Imagine a mine at A4.
The 1 at B3 would have its mine at A4, so A2, C2, A3, C3 and B4 would be empty.
Remember that A4 would be a mine.
The 1 at B2 would need one mine.
The 1 at C4 would need one mine.
No mine can count for two of them, so that would make two mines.
Only one of the board's two mines would be left to find. That is impossible, so A4 is safe.`},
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
		"This is the 1-1 pattern.": byHand("1ab 1abc", "c", ""),
		"This is the 1-2 pattern.": byHand("1ab 2abc", "", "c"),
		"If you subtract the known mines from the numbers, this is the 1-2 pattern.": reduced,
		"This is the 1-3-1 corner.":   corner(byHand("1ab 3abcde 1cd", "", "e")),
		"This is the 2-2-2 corner.":   corner(byHand("2abf 2abcde 2cdg", "e", "fg")),
		"This is a dependency chain.": byHand("1ab 2abcd 2cdef 1efg", "g", ""),
		"The 1 at A2 shares":          byHand("1ab 3abcde 1cd", "", "e"), // in a row, so no corner
		"The 1 at A2 needs one mine":  byHand("1ab 3abcdefg 1cd 1ef", "g", ""),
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
			"Count the mines.\nThe 20 numbers from the 1 at 1 to the 1 at 77 need 20 mines in all.\n" +
				"No mine can count for two of them.\nThe board has only 20 mines. " +
				"So there is no mine anywhere else, and all the remaining cells that they do not touch are safe.",
		},
		english.Texts(argue.Passage{Step: step, Lines: lines}, column),
	)
	assert.Equal(
		t,
		"This step says that 3, 7, 11, 15 and 16 more cells are safe.\nIt cites the 1 at 1, the 1 at 5, the 1 at 9, "+
			"the 1 at 13, the 1 at 17, the 1 at 21 and 15 more clues.",
		english.Unargued(step, column),
	)
}

func TestUnarguedClaimsNoReason(t *testing.T) {
	assert.Equal(t, "This step says that B1 is a mine, and A1 is safe.\nIt cites the 1 at A2.",
		english.Unargued(arguetest.ByHand("1ab", "a", "b"), name))
	assert.Equal(t, "This step decides no cell.\nIt has no clues.", english.Unargued(fact.Step{}, name))
}
