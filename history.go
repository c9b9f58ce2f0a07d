package minesweeper

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/history"
)

// Moves returns the moves so far, oldest first, for a replay. To replay them, make a game with the same arguments,
// and pass each to [Game.Apply].
//
// The list leaves out moves that were undone or refused. [Game.ToggleFlag] and [Game.CycleMark] appear as the mark
// that they set.
func (g *Game) Moves() []Move {
	if g.veil == nil {
		return []Move{}
	}
	moves := make([]Move, len(g.history.Steps))
	for i, s := range g.history.Steps {
		moves[i] = g.moveOf(s)
	}
	return moves
}

func (g *Game) moveOf(s history.Step) Move {
	row, col := g.grid.RowCol(int(s.Cell))
	return Move{Action(s.Action), row, col}
}

func (g *Game) hasMoves() bool { return g.veil != nil && len(g.history.Steps) > 0 }

// Undo takes back the last move and returns it, or false if there is none. It also works after a win or a loss, and
// gives back a life that the move cost. It takes about as long as the move took.
//
// If the move had moved mines, they go back. So after an undo of the first reveal, a reveal of another cell may
// give another board.
//
// To redo, pass the undone moves to [Game.Apply] in their old order. You get the same game again, even with
// [WithNoGuess] or [WithLuck], in a clone, or in a game that an older release saved. This no longer holds after a
// different reveal or chord, or after [Game.Reset]. A save does not hold the undone moves.
func (g *Game) Undo() (Move, bool) {
	if !g.hasMoves() {
		return Move{}, false
	}
	s := g.history.Pop()
	runs, flips := g.history.Latest()
	if Action(s.Action).opens() {
		g.cover(runs)
	} else {
		g.setMarks(int(s.Cell), s.OldMarks)
	}
	g.ending, g.state = g.state, Playing
	if g.ending == Ready || len(g.history.Steps) < g.firstReveal {
		g.state = Ready
	}
	for _, f := range slices.Backward(flips) {
		g.toggleMine(int(f.Cell))
	}
	if g.arbiter != nil {
		g.arbiter.forget(len(g.history.Runs))
		if m := g.moveOf(s); m.Action.opens() {
			g.keepForRedo(m, runs, flips)
		}
	}
	return g.moveOf(s), true
}

// cover takes back a reveal or a chord, and the life that it cost.
func (g *Game) cover(runs []grid.Run) {
	var hit int32
	for _, r := range runs {
		cells := g.grid.Cells[r.Start:r.End]
		if cells[0]&grid.Flag != 0 { // a known mine
			g.setMarks(int(r.Start), cells[0]&grid.Question)
			hit = 1
		}
		for i := range cells {
			cells[i] &^= grid.Open
		}
		if cells[0]&grid.Mine == 0 { // a mine is a run by itself
			g.opened -= len(cells)
		}
	}
	g.hits -= hit
}

// flip adds or removes the mine of cell i, as part of the move that is about to be made.
// Every rule that moves mines does it this way, so that Undo and saves know of it.
func (g *Game) flip(i int) {
	g.toggleMine(i)
	g.history.Flip(i)
}

func (g *Game) toggleMine(i int) {
	g.countFlag(i, -1)
	if g.grid.Cells[i]&grid.Mine != 0 {
		g.grid.RemoveMine(i)
	} else {
		g.grid.AddMine(i)
	}
	g.countFlag(i, +1)
}

func (g *Game) flipAll(cells []int) {
	for _, n := range cells {
		g.flip(g.grid.Nth(n))
	}
}

// changeNothing empties Changed.
func (g *Game) changeNothing() {
	g.history.Begin()
	g.ending = Ready
}

// checkpoint returns a function that takes back every move made after this
// call, and restores Changed too.
func (g *Game) checkpoint() (restore func()) {
	moves, ending, undone := len(g.history.Steps), g.ending, g.undone
	restoreLatest := g.history.KeepLatest()
	return func() {
		for len(g.history.Steps) > moves {
			g.Undo()
		}
		restoreLatest()
		g.ending = ending
		g.undone = undone
	}
}

// Changed yields the cells to draw again after the last move or undo. That includes the cells that a win or a loss
// changes. Each comes once, in no fixed order. Finish the loop before you make the next move.
//
// It yields nothing for a game that is new, reset, cloned or loaded. A refused move does not affect it.
func (g *Game) Changed() iter.Seq2[Pos, Cell] {
	return func(yield func(Pos, Cell) bool) {
		if g.veil == nil {
			return
		}
		cells, state, ending := g.grid, g.state, g.ending
		runs, undone := g.history.Latest()
		for _, r := range runs {
			row, col := cells.RowCol(int(r.Start))
			for n, cell := range cells.Cells[r.Start:r.End] {
				yieldedBelow := ending.Over() && shownByEnding(cell, int(r.Start)+n, ending, undone)
				if !yieldedBelow && !yield(Pos{row, col + n}, face(cell, state)) {
					return
				}
			}
		}
		if !ending.Over() {
			return
		}
		for row := range cells.Rows {
			for col, cell := range cells.Row(row) {
				changed := shownByEnding(cell, cells.Index(row, col), ending, undone)
				if changed && !yield(Pos{row, col}, face(cell, state)) {
					return
				}
			}
		}
	}
}

// shownByEnding reports whether the end of the game alone changes the face of cell i. If a loss
// has just been undone, it goes by where the mines lay at the loss, before the undo moved them back.
func shownByEnding(cell byte, i int, ending State, undone []history.Flip) bool {
	if ending == Won { // every flag is right and stays
		return cell&grid.Blocked == 0
	}
	if len(undone) > 0 && history.Has(undone, i) {
		cell ^= grid.Mine
	}
	kind := cell & (grid.Blocked | grid.Mine)
	return kind == grid.Mine || kind == grid.Flag
}
