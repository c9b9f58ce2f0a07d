package minesweeper_test

import (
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
}

// said is the cells and the figures of one claim, in the order of the text.
type said struct {
	text    string
	cells   []ms.Pos
	figures []float64
}

// adviceClaims checks each kind of sentence against enumeration. X is a cell, and N a figure.
var adviceClaims = map[string]func(t told, s said) bool{
	`^Open X: it is safe\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && t.riskAt(s.cells[0]) == 0
	},
	`^Do not open X: it is a mine\.`: func(t told, s said) bool { return t.riskAt(s.cells[0]) == 1 },
	`^Guess X, because no cell is certainly safe\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && t.leastRisk() > 0
	},
	`^Do not guess X: X is a better guess\.`: func(t told, s said) bool { return t.plays(s.cells[1]) },
	`^Do not guess X now\.`:                  func(t told, s said) bool { return !t.mustGuess(s.cells[0]) },
	`^Waiting will not help with X: [^.]*\. You will have to guess there\.`: func(t told, s said) bool {
		return t.mustGuess(s.cells[0])
	},
	`First open X, which is certainly safe\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && t.riskAt(s.cells[0]) == 0
	},
	`(?:The safe cells may tell you more about X|The guess at X can wait)\.`: func(t told, s said) bool {
		return !t.mustGuess(s.cells[0])
	},
	`(?:[Tt]he \d at X|Other clues|[Tt]he count of mines)[^.]* shows? that [^.]*\.`: func(t told, s said) bool {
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

	`With the best play from there you win N% of the time, and no cell does better\.`: func(t told, s said) bool {
		return s.shows(t.winRate(t.advice.Pos)) && t.winsAfter(t.advice.Pos, t.layouts, 0) == t.wins(t.layouts)
	},
	`(?:But|And) with the best play, X wins the game more often: N% against N%\.`: func(t told, s said) bool {
		return t.favours(s, t.winRate)
	},
	`(?:But|Compared with X,) X is more likely to give you a safe next move: N% against N%\.`: func(t told, s said) bool {
		return t.favours(s, func(p ms.Pos) float64 { return t.prospects(p).Progress })
	},
	`(?:But|Compared with X,) X is more likely to open a whole area: N% against N%\.`: func(t told, s said) bool {
		return t.favours(s, func(p ms.Pos) float64 { return t.prospects(p).Zero })
	},
	`(?:But|Compared with X,) the number at X proves more cells safe: N on average, against N\.`: func(t told, s said) bool {
		return t.favours(s, func(p ms.Pos) float64 { return t.prospects(p).Frees / 100 })
	},
	`(?:But|Compared with X,) part of the risk at X comes from 50/50s [^.]*\. [^.]* is N% against N%\.`: func(
		t told, s said,
	) bool {
		p := s.cells[len(s.cells)-1]
		leastLeft := t.riskAt(p) - t.twinnedRisk(p, false)
		return t.plays(p) && s.figures[0] >= 100*leastLeft-0.51 && s.figures[0] < s.figures[1]
	},
	`But the solver expects safer moves after X: [^.]* at N against N\.`: func(t told, s said) bool {
		return t.plays(s.cells[0]) && s.figures[0] >= s.figures[1]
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
	`A guess at X would only put that risk off\.`: func(t told, s said) bool { return !t.plays(s.cells[0]) },
	`This cell and X are equally good\.`: func(t told, s said) bool {
		return t.advice.Ratings[0].Layouts == 0 || t.winRate(s.cells[0]) == t.winRate(t.advice.Pos)
	},
	`It is a close choice\.`: func(t told, _ said) bool { return len(t.advice.Scores) > 0 },
}

var (
	cellInText   = regexp.MustCompile(`\b[A-Z]\d\b`)
	claimSymbols = strings.NewReplacer(` X`, ` [A-Z]\d`, ` N%`, ` ([\d.]+)%`,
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
	text := nearCertainties.Replace(l.advice.Text(cellName))
	for _, line := range slices.Concat(l.advice.Lines(cellName)...) { // whose words have their own tests
		text = strings.Replace(text, line.Text, "", 1)
	}
	require.Equal(t, cellName(l.advice.Pos), cellInText.FindString(text), text)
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

// favours reports whether a claim speaks for the cell of the move, with its true figure and that of its rival.
func (t told) favours(s said, figure func(ms.Pos) float64) bool {
	named := cellsIn(t.advice.Text(cellName))
	better := s.cells[len(s.cells)-1]
	rival := named[slices.IndexFunc(named, func(p ms.Pos) bool { return p != better })]
	return t.plays(better) && s.figures[0] > s.figures[1] && s.shows(figure(better), figure(rival))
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
		risk = 1 // the mines come first
	}
	for _, part := range strings.SplitAfter(premises, ", and ") {
		for _, p := range cellsIn(part) {
			if t.riskAt(p) != risk {
				return false
			}
		}
		risk = 0
	}
	return true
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
