package minesweeper

import (
	"fmt"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/format/savefile"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

// View is what a player sees at one moment. Send it to a client, or give it to a [Solver]. It never changes, so you
// may copy it and share it. The zero View is a 0×0 board.
//
// While the game goes on, a view shows no covered mine. But the view of a finished game shows every mine. If several
// players share a board, keep that from a player who has lost.
//
// Do not embed a View in a struct that you write as JSON or gob. As with [time.Time], the struct would lose its other
// fields. Give the field a name.
type View struct {
	rows, cols, mines int
	cells             []Cell
	tally             [KnownMine + 1]int32 // of the cells, by face
	luck              Luck
	start             Start
	hasStart          bool // it is the view of a game that is Ready
}

// View returns what the player sees now. Later moves do not change it.
func (g *Game) View() View {
	cells := make([]Cell, 0, g.Rows()*g.Cols())
	for row := range g.Rows() {
		for _, cell := range g.grid.Row(row) {
			cells = append(cells, face(cell, g.state))
		}
	}
	v := viewOf(boardfile.Position[Cell]{Rows: g.rows, Cols: g.cols, Mines: g.mines, Cells: cells})
	v.luck = g.Luck()
	if g.state == Ready {
		v.start, v.hasStart = g.Start(), true
	}
	return v
}

// viewOf keeps the cells of p, which must all be faces that a board can show.
func viewOf(p boardfile.Position[Cell]) View {
	v := View{rows: p.Rows, cols: p.Cols, mines: p.Mines, cells: p.Cells}
	for _, cell := range v.cells {
		v.tally[cell]++
	}
	return v
}

func (v *View) position() boardfile.Position[Cell] {
	return boardfile.Position[Cell]{Rows: v.rows, Cols: v.cols, Mines: v.mines, Cells: v.cells}
}

// NewView makes a view from cells that you have read elsewhere, such as from another game's screen. The cells go
// row by row, and are copied.
//
// The argument mines is the total on the board, including flagged mines. You must know it: the solver cannot work
// without it, and a wrong total gives wrong answers. NewView does not check that any layout fits the view.
//
// It returns [ErrInvalidConfig] if [New] would refuse the size, if cells has the wrong length, or if a cell has a
// value that no board shows. [Mine] and [WrongFlag] are allowed only together with an [Exploded] cell.
func NewView(rows, cols, mines int, cells []Cell) (View, error) {
	p := boardfile.Position[Cell]{Rows: rows, Cols: cols, Mines: mines, Cells: cells}
	if err := p.Check(); err != nil {
		return View{}, because(ErrInvalidConfig, err)
	}
	p.Cells = slices.Clone(cells)
	return viewOf(p), nil
}

// Rows returns the board's height.
func (v View) Rows() int { return v.rows }

// Cols returns the board's width.
func (v View) Cols() int { return v.cols }

// Mines returns the number of mines, flagged or not.
func (v View) Mines() int { return v.mines }

// MinesLeft returns the mines, minus the flags and the known mines. Wrong flags count too, so it may be negative.
func (v View) MinesLeft() int {
	return v.mines - int(v.tally[Flagged]+v.tally[WrongFlag]+v.tally[KnownMine])
}

// SafeLeft returns the number of safe cells that are not yet open.
func (v View) SafeLeft() int { return max(len(v.cells)-v.mines-v.opened(), 0) }

func (v View) opened() (n int) {
	for _, cells := range v.tally[Open0 : Open8+1] {
		n += int(cells)
	}
	return n
}

// State returns how far the game has come, as the cells show it:
//
//   - [Lost], if a cell is [Exploded]
//   - [Ready], if no cell is open or a [KnownMine]
//   - [Won], if all cells without a number are flags or known mines, and there are as many of them as mines
//   - [Playing] otherwise
func (v View) State() State {
	switch opened := v.opened(); {
	case v.tally[Exploded] > 0:
		return Lost
	case opened == 0 && v.tally[KnownMine] == 0:
		return Ready
	case len(v.cells)-opened == v.mines && v.MinesLeft() == 0:
		return Won
	}
	return Playing
}

// Start returns how the next reveal is protected, so that a client knows whether its first click is safe. For the
// view of a [Ready] game it is the game's start, and JSON keeps it. For any other view it is [UnprotectedStart].
func (v View) Start() Start {
	if !v.hasStart {
		return UnprotectedStart
	}
	return v.start
}

// isProtected reports whether the next reveal is a first one that cannot lose.
func (v *View) isProtected() bool { return v.Start() != UnprotectedStart }

// Luck returns the game's rule of luck, so that advice can say what will happen to a guess. JSON keeps it. A view
// from text or from [NewView] has [PlainLuck].
func (v View) Luck() Luck { return v.luck }

// At returns what a cell shows, or [OffBoard].
func (v View) At(row, col int) Cell {
	if !grid.Within(v.rows, v.cols, row, col) {
		return OffBoard
	}
	return v.cells[row*v.cols+col]
}

// checkCovered returns the error for a question about a cell that is not covered.
func (v *View) checkCovered(row, col int) error {
	switch cell := v.At(row, col); {
	case cell == OffBoard:
		return errorOffBoard(row, col, v.rows, v.cols)
	case !cell.Covered():
		return errorAt(ErrRevealed, row, col)
	}
	return nil
}

// All yields every cell, row by row.
func (v View) All() iter.Seq2[Pos, Cell] { return allCells(&v) }

// Neighbors yields the cells around a cell, row by row. There are at most eight, and none for a cell off the board.
func (v View) Neighbors(row, col int) iter.Seq2[Pos, Cell] { return neighbors(&v, row, col) }

// String returns the text that [ParseView] reads. Other programs may refuse or misread it, so give them
// [View.WriteMine].
func (v View) String() string { return v.position().Text(boardfile.Symbols) }

// FromView starts a game in the middle, with the open cells and marks of v and the mines of l. If you do not know
// the mines, get a layout from [Solver.Sample]. The options are as for [FromLayout].
//
// The game has no moves yet, so [Game.Undo] goes back no further than v. It has all the lives of its options, even
// if v shows known mines. If v already meets the win rule, the game is [Won].
//
// It returns [ErrGameOver] for a finished view, and [ErrContradiction] if l does not fit v.
func FromView(v View, l Layout, opts ...Option) (*Game, error) {
	if v.State().Over() {
		return nil, errorOver(v.State())
	}
	if v.rows != l.Rows() || v.cols != l.Cols() || v.mines != l.Mines() {
		return nil, fmt.Errorf("%w: the view is %d×%d with %s, but the layout %d×%d with %d",
			ErrContradiction, v.rows, v.cols, plural.Count(v.mines, "mine"), l.Rows(), l.Cols(), l.Mines())
	}
	g, err := FromLayout(l, opts...)
	if err != nil {
		return nil, err
	}
	o := savefile.NewOrigin(len(v.cells))
	for n, cell := range v.cells {
		if cell.Covered() {
			o.Set(n, uint8(cell))
			continue
		}
		// Uncovered in a game that goes on, a cell shows its number or a known mine.
		if uncovered := face(g.grid.Cells[g.grid.Nth(n)]|grid.Blocked, Playing); cell != uncovered {
			blame := errorAt(ErrContradiction, n/v.cols, n%v.cols)
			return nil, fmt.Errorf("%w shows %v, which the layout does not fit", blame, cell)
		}
		o.Set(n, savefile.Open)
	}
	g.startAt(o)
	return g, nil
}

// startAt puts a new game at o.
func (g *Game) startAt(o savefile.Origin) {
	g.origin = o
	for n := range g.Rows() * g.Cols() {
		switch i := g.grid.Nth(n); Cell(o.At(n)) {
		case Flagged:
			g.setMarks(i, grid.Flag)
		case Questioned:
			g.setMarks(i, grid.Question)
		case savefile.Open:
			g.grid.Cells[i] |= grid.Open
			g.state = Playing
			if g.grid.HasMine(n) {
				g.setMarks(i, grid.Flag)
			} else {
				g.opened++
			}
		}
	}
	if g.state == Playing && g.meetsWinRule() {
		g.state = Won
	}
}

// firstView returns what the player saw before any move.
func (g *Game) firstView() View {
	cells := make([]Cell, g.rows*g.cols)
	if g.veil != nil && g.origin != nil {
		for n := range cells {
			cells[n] = Cell(g.origin.At(n))
			if cells[n] == savefile.Open {
				cells[n] = face(g.grid.Cells[g.grid.Nth(n)], Playing)
			}
		}
	}
	return viewOf(boardfile.Position[Cell]{Rows: g.rows, Cols: g.cols, Mines: g.mines, Cells: cells})
}
