package minesweeper_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
)

// told is some advice, with every layout of its position.
type told struct {
	perfectPlay
	view   ms.View
	advice ms.Advice
	hint   ms.Pos // the cell of Advise
}

// said is the cells and the figures of one claim, in the order of the text.
type said struct {
	text    string
	cells   []ms.Pos
	figures []float64
}

// adviceClaims checks each kind of sentence against enumeration. X is a cell, and N a figure. The other
// symbols are in claimSymbols.
var adviceClaims = map[string]func(t told, s said) bool{
	`^Open X: it is safe\.`: func(t told, s said) bool {
		return t.opens(s.cells[0]) && t.riskAt(s.cells[0]) == 0
	},
	`^Take the flag off X: that cell is safe\.`: func(t told, s said) bool {
		return t.unflags(s.cells[0]) && t.riskAt(s.cells[0]) == 0
	},
	`^Do not open X: it is a mine\.`: func(t told, s said) bool { return t.riskAt(s.cells[0]) == 1 },
	`^Flag X: it is a mine, and only mines are left\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && t.advice.Move.Action == ms.ActionFlag && t.leastRisk() == 1
	},
	`Do not count the flags? at X[^.]*, which (?:is|are) wrong\.`: func(t told, s said) bool {
		return !slices.ContainsFunc(s.cells, func(p ms.Pos) bool { return !t.isFlagged(p) || t.riskAt(p) != 0 })
	},
	`Now back to X\.`: func(t told, s said) bool { return s.cells[0] == t.advice.Pos && t.says("To get there") },
	`Do not count the flags? at X[^.]*, which may be wrong\.`: func(t told, s said) bool {
		return !slices.ContainsFunc(s.cells, func(p ms.Pos) bool { return !t.isFlagged(p) || t.riskAt(p) == 1 })
	},
	`^Guess X, because no cell is certainly safe\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && t.leastRisk() > 0
	},
	`Take your flag off first: nothing proves it\.`: func(t told, _ said) bool { return t.unflags(t.advice.Pos) },
	`^Do not guess X: X is a better guess\.`: func(t told, s said) bool {
		return t.plays(s.cells[1]) && t.givesOwnRisk() && t.outcome() == byChance
	},
	`^Do not guess X now\.`: func(t told, s said) bool {
		return !t.mustGuess(s.cells[0]) && (t.outcome() == hits || t.outcome() == byChance && t.givesOwnRisk())
	},
	`^Leave X for later, and `: func(t told, _ said) bool { return t.outcome() == byChance && t.givesOwnRisk() },
	`^You may guess X\.`:       func(t told, _ said) bool { return t.outcome() == survives },
	`No safe cell can tell anything about X, so you will have to guess in that part of the board\.`: func(
		t told, s said,
	) bool {
		return t.mustGuess(s.cells[0])
	},
	`(?:Or f|F|f)irst open X, which is certainly safe\.`: func(t told, s said) bool {
		return t.opens(s.cells[0]) && t.riskAt(s.cells[0]) == 0
	},
	`(?:Or f|F|f)irst take the flag off X, which is certainly safe\.`: func(t told, s said) bool {
		return t.unflags(s.cells[0]) && t.riskAt(s.cells[0]) == 0
	},
	`Under the \w+ rule, this guess will not hit a mine\.`: func(t told, s said) bool {
		return t.outcome() == survives && strings.Contains(strings.ToLower(s.text), t.view.Luck().String())
	},
	`Under the Strict rule, a guess that you can avoid always hits a mine\.`: func(t told, _ said) bool {
		return t.outcome() == hits
	},
	`(?:With X[^.]* known, |[Tt]he \d at X|Other clues|The count|\w+ also)[^.]* shows? that [^.]*\.`: func(
		t told, s said,
	) bool {
		return t.premisesHold(s.text)
	},

	`The chance of a mine at X is N%\.`: func(t told, s said) bool { return s.shows(t.riskAt(s.cells[0])) },
	`The chance of a mine is N% at X and N% at X\.`: func(t told, s said) bool {
		return s.shows(t.riskAt(s.cells[0]), t.riskAt(s.cells[1]))
	},
	`The chance of a mine is N% at both X and X\.`: func(t told, s said) bool {
		return s.shows(t.riskAt(s.cells[0])) && s.shows(t.riskAt(s.cells[1]))
	},
	`Its chance of a mine is N%\.`: func(t told, s said) bool { return s.shows(t.riskAt(t.advice.Pos)) },
	`Its chance of a mine is N%, and no cell has a lower one\.`: func(t told, s said) bool {
		return s.shows(t.leastRisk()) && t.riskAt(t.advice.Pos) == t.leastRisk()
	},

	`The chance that it opens a whole area is N%\.`: func(t told, s said) bool {
		return s.shows(t.prospects(t.advice.Pos).Zero)
	},

	`With the best play from there, the chance CLEAR is N%\. No cell does better\.`: func(t told, s said) bool {
		return s.shows(t.winRate(t.advice.Pos)) && t.winsAfter(t.advice.Pos, t.layouts, 0) == t.wins(t.layouts)
	},
	`With the best play, the chance CLEAR is N% from both\.`: func(t told, s said) bool {
		return s.shows(t.winRate(t.advice.Pos)) && s.shows(t.winRate(t.hint))
	},
	`(?:But|And) with the best play, X is more likely CLEAR: N% against N%\.`: func(t told, s said) bool {
		return t.favours(s, t.winRate)
	},
	`LEAD X is more likely to give you a safe next move: N% against N%\.`: func(t told, s said) bool {
		return t.favours(s, func(p ms.Pos) float64 { return t.prospects(p).Progress })
	},
	`LEAD X is more likely to open a whole area: N% against N%\.`: func(t told, s said) bool {
		return t.favours(s, func(p ms.Pos) float64 { return t.prospects(p).Zero })
	},
	`LEAD the number at X proves more cells safe: N on average, against N\.`: func(t told, s said) bool {
		return t.favours(s, func(p ms.Pos) float64 { return t.prospects(p).Frees / 100 })
	},
	`LEAD part of the risk at X comes from 50/50s [^.]*\. [^.]* is N% against N%\.`: func(t told, s said) bool {
		p := s.cells[len(s.cells)-1]
		leastLeft := t.riskAt(p) - t.twinnedRisk(p, false)
		return t.mayFavour(s) && s.figures[0] >= 100*leastLeft-0.51 && s.figures[0] < s.figures[1]
	},
	`LEAD the solver expects safer moves after X\.`: func(t told, s said) bool {
		later := func(p ms.Pos) float64 { return t.scoreOf(p) / (1 - t.riskAt(p)) }
		return t.mayFavour(s) && later(s.cells[0]) > later(t.rivalOf(s.cells[0]))
	},
	`LEAD (?:before rounding, it is a little lower at X|X is safer)\.`: func(t told, s said) bool {
		return t.mayFavour(s) && t.riskAt(s.cells[0]) < t.riskAt(t.rivalOf(s.cells[0]))
	},

	`No number can ever tell whether X is a mine: it is a 50/50 that you cannot avoid\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && t.riskAt(s.cells[0]) == 0.5 && t.twinnedRisk(s.cells[0], true) == 0.5
	},
	`The chance of a mine at X is N%, and all of it comes from a possible 50/50 there\. No way[^.]*\.`: func(
		t told, s said,
	) bool {
		risk := t.riskAt(s.cells[0])
		return t.plays(s.cells[0]) && s.shows(risk) && t.twinnedRisk(s.cells[0], true) == risk
	},
	`A guess at X has a risk of N%, and would only put the 50/50 off\.`: func(t told, s said) bool {
		return !t.plays(s.cells[0]) && s.shows(t.riskAt(s.cells[0]))
	},
	`This cell and X are equally good\.`: func(t told, s said) bool {
		p, q := t.advice.Pos, s.cells[0]
		if t.advice.Ratings[0].Layouts > 0 {
			return t.winRate(p) == t.winRate(q)
		}
		speaksForBoth := t.says("On one hand") && t.says("On the other")
		return speaksForBoth || t.says("at both") && !t.says("against")
	},
	`It is a close choice\.`: func(t told, _ said) bool { // so something must speak for the other cell
		return t.riskAt(t.rivalOf(t.hint)) < t.riskAt(t.hint)
	},
}

var (
	cellInText   = regexp.MustCompile(`\b[A-Z]\d\b`)
	claimSymbols = strings.NewReplacer(`LEAD`, `(?:But|Compared with [A-Z]\d,|On one hand,|On the other,)`,
		`CLEAR`, `to clear the board without hitting a mine`, `|X`, `|[A-Z]\d`, ` X`, ` [A-Z]\d`, ` N%`, ` ([\d.]+)%`,
		` N\.`, ` ([\d.]+)\.`, ` N `, ` ([\d.]+) `)
	nearCertainties = strings.NewReplacer("under 1%", "0%", "over 99%", "100%")
	claimForms      = func() map[string]*regexp.Regexp {
		forms := map[string]*regexp.Regexp{}
		for claim := range adviceClaims {
			forms[claim] = regexp.MustCompile(claimSymbols.Replace(claim))
		}
		return forms
	}()
)

// checkClaims requires that the text of some advice is made of true claims alone, and counts them.
func checkClaims(t *testing.T, l told, made map[string]int) {
	t.Helper()
	text := nearCertainties.Replace(l.advice.Text(ms.Pos.Name))
	for _, line := range slices.Concat(l.advice.Lines(ms.Pos.Name)...) { // whose words have their own tests
		text = strings.Replace(text, line.Text, "", 1)
	}
	require.Equal(t, l.advice.Pos.Name(), cellInText.FindString(text), text)
	require.False(t, l.advice.ByLuck && strings.Contains(text, "%"), text)
	require.Equal(t, l.advice.Verdict > ms.CertainlyMine && l.outcome() != byChance, l.advice.ByLuck, text)
	unchecked := text
	for claim, form := range claimForms {
		for _, match := range form.FindAllStringSubmatch(text, -1) {
			s := said{text: match[0], cells: cellsIn(match[0])}
			for _, figure := range match[1:] {
				s.figures = append(s.figures, must(strconv.ParseFloat(figure, 64)))
			}
			require.True(t, adviceClaims[claim](l, s), "%q is false in %q\n%v", match[0], text, l.view)
			unchecked = strings.Replace(unchecked, match[0], "", 1)
			made[claim]++
		}
	}
	require.Empty(t, strings.TrimSpace(unchecked), "nothing checks this part of %q", text)
}

func cellsIn(text string) (cells []ms.Pos) {
	for _, name := range cellInText.FindAllString(text, -1) {
		cells = append(cells, ms.Pos{Row: int(name[1] - '1'), Col: int(name[0] - 'A')})
	}
	return cells
}

// shows reports whether the figures are these chances, in percent and rounded.
func (s said) shows(chances ...float64) bool {
	return slices.EqualFunc(s.figures, chances, func(figure, chance float64) bool {
		return math.Abs(figure-100*chance) < 0.51
	})
}

func (t told) plays(p ms.Pos) bool { return cellOf(t.advice.Move) == p }

func (t told) isFlagged(p ms.Pos) bool { return t.view.At(p.Row, p.Col) == ms.Flagged }

func (t told) opens(p ms.Pos) bool {
	return t.plays(p) && t.advice.Move.Action == ms.ActionReveal && !t.isFlagged(p)
}

func (t told) unflags(p ms.Pos) bool {
	return t.plays(p) && t.advice.Move.Action == ms.ActionUnmark && t.isFlagged(p)
}

func (t told) says(words string) bool { return strings.Contains(t.advice.Text(ms.Pos.Name), words) }

func (t told) givesOwnRisk() bool {
	return t.says(fmt.Sprintf(" %.0f%%", math.Round(100*t.riskAt(t.advice.Pos)+1e-9))) || t.says("1%") || t.says("99%")
}

// outcome is what luck does to a guess.
type outcome uint8

const (
	byChance outcome = iota
	survives
	hits
)

// outcome is that of the cell in question, by the table of luck.
func (t told) outcome() outcome {
	switch luck := t.view.Luck(); {
	case luck == ms.PlainLuck:
		return byChance
	case luck == ms.Lucky || t.mustGuess(t.advice.Pos):
		return survives
	case luck == ms.Strict:
		return hits
	}
	return byChance
}

// rivalOf returns the other cell that the text compares.
func (t told) rivalOf(cell ms.Pos) ms.Pos {
	named := cellsIn(t.advice.Text(ms.Pos.Name))
	return named[slices.IndexFunc(named, func(p ms.Pos) bool { return p != cell })]
}

func (t told) scoreOf(p ms.Pos) float64 {
	return t.advice.Scores[slices.IndexFunc(t.advice.Ratings, func(r ms.Rating) bool { return r.Pos == p })]
}

// mayFavour reports whether a claim speaks for the cell of Advise, or is one side of a tie.
func (t told) mayFavour(s said) bool {
	return s.cells[len(s.cells)-1] == t.hint || strings.HasPrefix(s.text, "On ")
}

// favours reports whether a claim may speak for its cell, and has its true figure and that of its rival.
func (t told) favours(s said, figure func(ms.Pos) float64) bool {
	better := s.cells[len(s.cells)-1]
	return t.mayFavour(s) && s.figures[0] > s.figures[1] && s.shows(figure(better), figure(t.rivalOf(better)))
}

func (t told) mustGuess(p ms.Pos) bool {
	_, needed := t.judge(t.view, 1<<slices.Index(t.covered, p))
	return needed
}

// premisesHold checks the cells that the summary of some steps calls mines or safe.
func (t told) premisesHold(summary string) bool {
	_, premises, _ := strings.Cut(summary, " that ")
	risk := 0.0
	if strings.Contains(premises, "mine") {
		risk = 1
	}
	return !slices.ContainsFunc(cellsIn(premises), func(p ms.Pos) bool { return t.riskAt(p) != risk })
}

func (e enumeration) riskAt(p ms.Pos) float64 {
	mined := 0
	for _, layout := range e.layouts {
		mined += int(layout >> slices.Index(e.covered, p) & 1)
	}
	return float64(mined) / float64(len(e.layouts))
}

func (e enumeration) leastRisk() float64 {
	least := 1.0
	for _, p := range e.covered {
		least = min(least, e.riskAt(p))
	}
	return least
}

func (p perfectPlay) winRate(first ms.Pos) float64 {
	return float64(p.winsAfter(first, p.layouts, 0)) / float64(len(p.layouts))
}

// twinnedRisk is the chance that a cell is a mine in a layout that has a twin or, if asked, one in which it is safe.
func (p perfectPlay) twinnedRisk(cell ms.Pos, safeInTwin bool) float64 {
	bit := uint(1) << slices.Index(p.covered, cell)
	twinned := 0
	for _, layout := range p.layouts {
		isTwin := func(other uint) bool { return (!safeInTwin || other&bit == 0) && p.areTwins(layout, other) }
		if layout&bit != 0 && slices.ContainsFunc(p.layouts, isTwin) {
			twinned++
		}
	}
	return float64(twinned) / float64(len(p.layouts))
}
