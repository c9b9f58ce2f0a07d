package minesweeper_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
)

// terms is what the options of a random game must fit.
type terms struct {
	rows, cols, mines int
	start             ms.Start
}

// optionKinds has one entry for each function that makes an Option, by its name. Every property draws all of
// them together, so that each rule meets every other.
var optionKinds = map[string]struct {
	draw func(*rapid.T, terms) ms.Option
	of   func(*ms.Game) ms.Option // as the game reports it
}{
	"WithStart": {
		draw: func(_ *rapid.T, x terms) ms.Option { return ms.WithStart(x.start) },
		of:   func(g *ms.Game) ms.Option { return ms.WithStart(g.Start()) },
	},
	"WithWinRule": {
		draw: func(t *rapid.T, _ terms) ms.Option {
			return ms.WithWinRule(ms.WinRule(rapid.IntRange(0, 2).Draw(t, "rule")))
		},
		of: func(g *ms.Game) ms.Option { return ms.WithWinRule(g.WinRule()) },
	},
	"WithLives": {
		draw: func(t *rapid.T, _ terms) ms.Option {
			return ms.WithLives(rapid.SampledFrom([]int{1, 3, 1, 2, 100}).Draw(t, "lives"))
		},
		of: func(g *ms.Game) ms.Option { return ms.WithLives(g.StartingLives()) },
	},
	"WithLuck": {
		draw: func(t *rapid.T, x terms) ms.Option {
			if x.rows*x.cols > 64 { // so that every count is quick
				return ms.Option{}
			}
			return ms.WithLuck(ms.Luck(rapid.IntRange(0, 3).Draw(t, "luck")))
		},
		of: func(g *ms.Game) ms.Option { return ms.WithLuck(g.Luck()) },
	},
	"WithNoGuess": {
		draw: func(t *rapid.T, x terms) ms.Option {
			if x.start != ms.OpeningStart || !x.isEasyToDeal() || rapid.Bool().Draw(t, "may need a guess") {
				return ms.Option{}
			}
			return ms.WithNoGuess(ms.AnyDifficulty)
		},
		of: func(g *ms.Game) ms.Option {
			if d, ok := g.NoGuess(); ok {
				return ms.WithNoGuess(d)
			}
			return ms.Option{}
		},
	},
}

func (x terms) isEasyToDeal() bool { return min(x.rows, x.cols) >= 4 && x.mines <= (x.rows*x.cols-9)/4 }

func TestEveryOptionIsDrawn(t *testing.T) {
	maker := regexp.MustCompile(`(?m)^func ([A-Z]\w*)\(.*\) Option \{`)
	var names []string
	for _, file := range must(filepath.Glob("*.go")) {
		for _, match := range maker.FindAllStringSubmatch(string(must(os.ReadFile(file))), -1) {
			names = append(names, match[1])
		}
	}
	assert.ElementsMatch(t, names, slices.Collect(maps.Keys(optionKinds)), "add a new option to optionKinds")
}

// optionsOf returns the options that give another game the rules of g, except those that are named.
func optionsOf(g *ms.Game, except ...string) (opts []ms.Option) {
	for _, name := range slices.Sorted(maps.Keys(optionKinds)) {
		if !slices.Contains(except, name) {
			opts = append(opts, optionKinds[name].of(g))
		}
	}
	return opts
}

// anyGame draws a new game: from 1×1 up, thin or wide, empty to as full as its start allows.
func anyGame(t *rapid.T) *ms.Game {
	rows := rapid.IntRange(1, 8).Draw(t, "rows")
	cols := rapid.OneOf(rapid.IntRange(1, 8), rapid.IntRange(1, 70)).Draw(t, "cols")
	if rapid.Bool().Draw(t, "transposed") {
		rows, cols = cols, rows
	}
	return anyGameOfSize(t, rows, cols)
}

func anyGameOfSize(t *rapid.T, rows, cols int) *ms.Game {
	x := terms{rows: rows, cols: cols, start: ms.Start(rapid.IntRange(0, 2).Draw(t, "start"))}
	most := rows*cols - 1
	if x.start == ms.OpeningStart {
		most = rows*cols - min(rows, 3)*min(cols, 3)
	}
	anyCount := rapid.IntRange(0, most)
	usual := rapid.IntRange(most/8, most/4)
	nearlyFull := rapid.IntRange(max(most-2, 0), most)
	x.mines = rapid.OneOf(anyCount, usual, nearlyFull).Draw(t, "mines")

	var opts []ms.Option
	for _, name := range slices.Sorted(maps.Keys(optionKinds)) {
		opts = append(opts, optionKinds[name].draw(t, x))
	}
	g := must(ms.New(rows, cols, x.mines, rapid.Int64().Draw(t, "seed"), opts...))
	if x.start == ms.UnprotectedStart && rapid.Bool().Draw(t, "from layout") {
		return must(ms.FromLayout(g.Layout(), opts...))
	}
	return g
}

// move is a key of moveKinds, and a cell.
type move struct {
	kind byte
	ms.Pos
}

func (m move) on(g *ms.Game) error { return moveKinds[m.kind](g, m.Row, m.Col) }

// anyMove draws a move. Most are made knowing the mines, so that games last, some are won, and spare lives are used.
func anyMove(t *rapid.T, g *ms.Game) move {
	const wise, rash = 'w', 'x'
	kind := rapid.SampledFrom([]byte("wwwxxwwwrccfmF?u!")).Draw(t, "kind")
	switch {
	case kind == rash && g.Lives() > 1:
		return rapid.SampledFrom(rashMoves(g)).Draw(t, "rash")
	case kind == wise || kind == rash:
		return rapid.SampledFrom(wiseMoves(g)).Draw(t, "wise")
	}
	row := rapid.IntRange(-1, g.Rows()).Draw(t, "row")
	col := rapid.IntRange(-1, g.Cols()).Draw(t, "col")
	return move{kind, ms.Pos{Row: row, Col: col}}
}

func wiseMoves(g *ms.Game) []move {
	layout := g.Layout()
	moves := []move{{kind: 'r'}}
	for p, cell := range g.All() {
		switch mine := layout.IsMine(p.Row, p.Col); {
		case cell.Covered() && mine != (cell == ms.Flagged):
			moves = append(moves, move{'f', p})
		case cell.Covered() && !mine:
			moves = append(moves, move{'r', p})
		case cell > ms.Open0 && cell != ms.KnownMine:
			moves = append(moves, move{'c', p})
		}
	}
	return moves
}

// rashMoves doubt a mine or open one. A mine in doubt is opened first.
func rashMoves(g *ms.Game) []move {
	layout := g.Layout()
	moves := []move{{kind: 'r'}}
	for p, cell := range g.All() {
		switch {
		case !layout.IsMine(p.Row, p.Col):
		case cell == ms.Questioned:
			return []move{{'r', p}}
		case cell == ms.Hidden:
			moves = append(moves, move{'r', p}, move{'?', p})
		}
	}
	return moves
}

// anyPosition draws a game and plays some of it.
func anyPosition(t *rapid.T) *ms.Game { return playSome(t, anyGame(t)) }

func playSome(t *rapid.T, g *ms.Game) *ms.Game {
	for range rapid.IntRange(0, 40).Draw(t, "moves") {
		_ = anyMove(t, g).on(g)
	}
	return g
}
