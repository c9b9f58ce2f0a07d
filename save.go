package minesweeper

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/format/savefile"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/referee"
)

// MarshalBinary saves the whole game, with its rules and its moves. Every later release can load the save. It holds
// the mines, so keep it from the player. For the zero Game it returns [ErrInvalidConfig].
func (g *Game) MarshalBinary() ([]byte, error) {
	if err := checkSize(g.rows, g.cols, g.mines); err != nil {
		return nil, err
	}
	file := savefile.Game{
		Start:      uint8(g.rules.start),
		WinRule:    uint8(g.rules.winRule),
		Luck:       uint8(g.rules.luck),
		SpareLives: uint32(g.rules.spareLives),
		Seeded:     g.seeded,
		Seed:       g.seed,
		Laid:       g.minesAsLaid(),
		Origin:     g.origin,
		Moves:      len(g.history.Steps),
	}
	if g.rules.noGuess {
		file.NoGuess = uint8(g.rules.difficulty) + 1
	}
	return savefile.Write(file, g.savedMoves), nil
}

func (g *Game) minesAsLaid() grid.Layout {
	l := g.grid.Layout()
	for _, f := range g.history.Flips {
		l.Bits.Flip(g.grid.Number(int(f.Cell)))
	}
	return l
}

// savedMoves leaves out the mines that the start moved, which follow from the seed.
func (g *Game) savedMoves(yield func(savefile.Move) bool) {
	var flips []int
	for i, s := range g.history.Steps {
		flips = flips[:0]
		underLuck := g.rules.luck != PlainLuck && i >= g.firstReveal
		if g.rules.noGuess || underLuck {
			for _, f := range g.history.FlipsOf(i) {
				flips = append(flips, g.grid.Number(int(f.Cell)))
			}
		}
		if !yield(savefile.Move{Action: s.Action, Cell: g.grid.Number(int(s.Cell)), Flips: flips}) {
			return
		}
	}
}

// UnmarshalBinary loads a save into g. If the data is cut short, damaged, impossible or in a newer format, it
// returns [ErrFormat] and leaves g unchanged. Its time and memory grow in proportion to len(data).
//
// A checksum finds accidental damage, but anyone can compute a new one. If players keep their own saves, sign them.
func (g *Game) UnmarshalBinary(data []byte) error {
	loaded, err := load(data)
	if err != nil {
		return because(ErrFormat, fmt.Errorf("save: %w", err))
	}
	*g = *loaded
	return nil
}

// load makes the saved moves, which rebuilds the history and proves them legal. The game
// gets its arbiter only afterwards, so that nothing is solved.
func load(data []byte) (*Game, error) {
	file, err := savefile.Read(data)
	if err != nil {
		return nil, err
	}
	g, err := startOf(file.Game)
	if err != nil {
		return nil, err
	}
	g.history.Steps = slices.Grow(g.history.Steps, file.Moves)
	for i := range file.Moves {
		m, err := file.Next(&g.grid)
		if err == nil {
			err = g.replay(Move{Action(m.Action), m.Cell / g.cols, m.Cell % g.cols}, m.Flips)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		} else if len(g.history.Steps) == i {
			return nil, fmt.Errorf("move %d changes nothing", i+1)
		}
	}
	g.changeNothing()
	if g.rules.needSolver() {
		g.arbiter = new(solverArbiter)
	}
	return g, file.End()
}

// startOf returns a saved game as it was before any move.
func startOf(file savefile.Game) (*Game, error) {
	laid, r := file.Laid, savedRules(file)
	if err := r.check(laid.Rows, laid.Cols, laid.Mines); err != nil {
		return nil, err
	}
	hidden := secrets{grid: grid.New(laid.Rows, laid.Cols), seed: file.Seed}
	g := newGame(Game{mines: laid.Mines, rules: r, seeded: file.Seeded}, hidden)
	switch {
	case file.Seeded:
		g.layMines()
		if !bytes.Equal(g.grid.Layout().Bits, laid.Bits) {
			return nil, fmt.Errorf("its mines are not those of seed %d", file.Seed)
		}
	case r.start == OpeningStart:
		return nil, errors.New("it has an opening start, but no seed")
	default:
		g.grid.Lay(laid)
	}
	if file.Origin != nil {
		g.startAt(file.Origin)
	}
	return g, nil
}

func savedRules(file savefile.Game) rules {
	r := rules{
		spareLives: int(file.SpareLives),
		start:      Start(file.Start),
		winRule:    WinRule(file.WinRule),
		luck:       Luck(file.Luck),
	}
	if file.NoGuess > 0 {
		r.noGuess = true
		r.difficulty = Difficulty(file.NoGuess - 1)
	}
	return r
}

// replay makes a saved move, if some rule of the game could have moved its mines that way.
func (g *Game) replay(m Move, flips []int) error {
	deals := g.rules.noGuess && g.state == Ready && m.Action == ActionReveal
	if len(flips) > 0 {
		opened := g.appendOpened(make([]position.Place, 0, 8), m)
		hitBefore := referee.Hits(&g.grid, opened)
		g.flipAll(flips)
		hitAfter := referee.Hits(&g.grid, opened)
		if !deals && !g.luckAllows(hitBefore, hitAfter) {
			return errors.New("no rule of the game would move those mines")
		}
	}
	if deals && !grid.IsZero(g.grid.Cells[g.grid.Index(m.Row, m.Col)]) {
		return errors.New("the mines that it dealt leave no zero at the first cell")
	}
	return g.Apply(m)
}

// luckAllows reports whether the game's luck could have moved mines before the next move,
// given whether that move hits a mine before and after.
func (g *Game) luckAllows(hitBefore, hitAfter bool) bool {
	switch {
	case g.rules.luck == PlainLuck || g.state != Playing:
		return false
	case hitBefore && !hitAfter: // every rule of luck saves some guesses
		return true
	case !hitBefore && hitAfter: // only one punishes
		return g.rules.luck == Strict
	}
	return false // luck moves mines only to change the outcome
}

var errGameJSON = errors.New("a Game has no JSON: use View for what a player sees, or MarshalBinary for a save")

// MarshalJSON always returns [ErrFormat], because JSON of a Game would either show the mines or lose them. Send
// [Game.View] to a player, and store [Game.MarshalBinary].
func (Game) MarshalJSON() ([]byte, error) { // by value, so that a Game held by value fails too
	return nil, because(ErrFormat, errGameJSON)
}

// UnmarshalJSON always returns [ErrFormat]. Read the JSON of a view into a [View].
func (*Game) UnmarshalJSON([]byte) error { return because(ErrFormat, errGameJSON) }
