package minesweeper

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/position"
)

// UnmarshalBinary replaces g with the game saved in data. It checks everything,
// in time and memory proportional to len(data). Data that is truncated, altered,
// impossible or from a newer format is [ErrFormat], and leaves g as it was.
//
// The checksum catches accidents, not forgery: sign a save that a player keeps.
func (g *Game) UnmarshalBinary(data []byte) error {
	loaded, err := load(data)
	if err != nil {
		return fmt.Errorf("%w: save: %s", ErrFormat, err.Error()) // a refused move inside is not the caller's
	}
	*g = *loaded
	g.history.latest = change{}
	return nil
}

func load(data []byte) (*Game, error) {
	h, body, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	rows, cols, mines := int(h.Rows), int(h.Cols), int(h.Mines)
	r, hasOrigin := rules{start: h.Start, winRule: h.WinRule}, data[len(saveMagic)] == originVersion
	if data[len(saveMagic)] == solverVersion {
		if hasOrigin, body, err = r.readSolverHeader(body); err != nil {
			return nil, err
		}
	}
	if err := r.check(rows, cols, mines); err != nil {
		return nil, err
	}
	// Having the whole bitmap in hand is what entitles a save to a board this size.
	size := (rows*cols + 7) / 8
	if len(body) < size {
		return nil, fmt.Errorf("%s cannot hold a %d×%d board", english.Count(len(body), "byte"), rows, cols)
	}
	g, err := h.newGame(Layout{rows, cols, mines, body[:size]})
	if err != nil {
		return nil, err
	}
	body = body[size:]
	if hasOrigin {
		if body, err = g.readOrigin(body); err != nil {
			return nil, err
		}
	}
	err = g.replay(r, h.Moves, body)
	g.rules = r
	return g, err
}

func (r *rules) readSolverHeader(data []byte) (hasOrigin bool, rest []byte, err error) {
	var h solverHeader
	n, err := binary.Decode(data, binary.BigEndian, &h)
	if err != nil {
		return false, nil, fmt.Errorf("header: %w", err)
	}
	r.luck, r.noGuess, r.difficulty = h.Luck, h.NoGuess > 0, Difficulty(max(h.NoGuess, 1)-1)
	if !r.needSolver() || h.HasOrigin > 1 {
		return false, nil, fmt.Errorf("version 3 with luck %d, no-guess %d and starting position %d", h.Luck, h.NoGuess, h.HasOrigin)
	}
	return h.HasOrigin == 1, data[n:], nil
}

// readOrigin puts a new game where the save began, and returns the rest of the data.
func (g *Game) readOrigin(data []byte) (rest []byte, err error) {
	cells := g.Rows() * g.Cols()
	o := newOrigin(cells)
	if g.seeded || copy(o, data) < len(o) {
		return nil, errors.New("its starting position is cut short, or it has a seed too")
	}
	for n := range 4 * len(o) {
		if n >= cells && o.at(n) != Hidden || o.at(n) == Open0 && g.grid.Cells[g.grid.Nth(n)]&grid.Mine != 0 {
			return nil, fmt.Errorf("cell %d of its starting position is an open mine, or off the board", n)
		}
	}
	g.startAt(o)
	return data[len(o):], nil
}

// readHeader checks the frame of a save, and returns what lies between its header and its checksum.
func readHeader(data []byte) (h saveHeader, body []byte, err error) {
	const frame = len(saveMagic) + 1
	if len(data) < frame+checksumSize || !bytes.HasPrefix(data, []byte(saveMagic)) {
		return h, nil, fmt.Errorf("this is not a saved game (%s)", english.Count(len(data), "byte"))
	}
	if version := data[len(saveMagic)]; version < plainVersion || version > solverVersion {
		return h, nil, fmt.Errorf("format version %d, but this release reads versions %d to %d", version, plainVersion, solverVersion)
	}
	data, sum := data[:len(data)-checksumSize], binary.BigEndian.Uint32(data[len(data)-checksumSize:])
	if got := crc32.ChecksumIEEE(data); got != sum {
		return h, nil, fmt.Errorf("truncated or altered: its checksum is %08x, not %08x", got, sum)
	}
	n, err := binary.Decode(data[frame:], binary.BigEndian, &h)
	if err != nil {
		return h, nil, fmt.Errorf("header: %w", err)
	}
	return h, data[frame+n:], nil
}

func (h saveHeader) newGame(laid Layout) (*Game, error) {
	if h.Seeded == 1 {
		g, err := New(laid.rows, laid.cols, laid.mines, h.Seed, WithStart(h.Start), WithWinRule(h.WinRule))
		if err == nil && !g.Layout().Equal(laid) {
			err = fmt.Errorf("its mines are not those of seed %d", h.Seed)
		}
		return g, err
	}
	if h.Seeded != 0 || h.Seed != 0 || h.Start == OpeningStart {
		return nil, fmt.Errorf("seeded is %d, with seed %d and start %v", h.Seeded, h.Seed, h.Start)
	}
	mines, spare := 0, 8*len(laid.bits)-laid.rows*laid.cols
	for _, b := range laid.bits {
		mines += bits.OnesCount8(b)
	}
	if mines != laid.mines || bits.LeadingZeros8(laid.bits[len(laid.bits)-1]) < spare {
		return nil, fmt.Errorf("its bitmap does not hold %s on the board", english.Count(laid.mines, "mine"))
	}
	return laid.game(rules{start: h.Start, winRule: h.WinRule}), nil
}

// replay makes the saved moves of a game with the rules r, which rebuilds the history and
// proves them legal. The rules of g are plain meanwhile, so that nothing is solved.
func (g *Game) replay(r rules, moves uint64, data numbers) error {
	if moves > uint64(len(data)) {
		return fmt.Errorf("%s cannot hold its moves, which it counts as %d", english.Count(len(data), "byte"), moves)
	}
	g.history.steps = slices.Grow(g.history.steps, int(moves))
	for i := range int(moves) {
		code, ok := data.next(g.rows * g.cols << actionBits)
		if !ok {
			return fmt.Errorf("move %d is malformed or off the board", i+1)
		}
		cell := code >> actionBits
		if err := g.replayMove(r, Move{Action(code % (1 << actionBits)), cell / g.cols, cell % g.cols}, &data); err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		if len(g.history.steps) == i {
			return fmt.Errorf("move %d changes nothing", i+1)
		}
	}
	if len(data) > 0 {
		return fmt.Errorf("it goes on for %s after the last move", english.Count(len(data), "byte"))
	}
	return nil
}

func (g *Game) replayMove(r rules, m Move, data *numbers) error {
	if !r.needSolver() {
		return g.Apply(m)
	}
	deals := r.noGuess && g.state == Ready
	if m.Action > withFlips {
		m.Action -= withFlips
		opened := g.appendOpened(make([]position.Place, 0, 8), m)
		hit := g.hitsMine(opened)
		if err := g.readFlips(data); err != nil {
			return err
		}
		byLuck := r.luck != PlainLuck && g.state == Playing && hit != g.hitsMine(opened) && (hit || r.luck == Strict)
		if !deals && !byLuck {
			return errors.New("no rule of the game would move those mines")
		}
	}
	flips := len(g.flips)
	if err := g.Apply(m); err != nil || !deals || len(g.flips) == flips {
		return err
	}
	return errors.New("the mines that it dealt leave no zero at the first cell")
}

// readFlips moves the mines of the next move, which must keep their count and every open number.
func (g *Game) readFlips(data *numbers) error {
	count, ok := data.next(len(*data))
	gained, changes := 0, map[int]int{} // by open cell
	for n := -1; ok && count > 0; count-- {
		var skip int
		if skip, ok = data.next(g.rows*g.cols - n); !ok {
			break
		}
		n += skip
		i, change := g.grid.Nth(n), 1
		if g.hasMine(n) {
			change = -1
		}
		if g.grid.Cells[i]&grid.Open != 0 {
			return fmt.Errorf("it moves a mine to cell %d, which is open", n)
		}
		if g.opened > 0 {
			for p, cell := range g.Neighbors(n/g.cols, n%g.cols) {
				if !cell.Covered() {
					changes[p.Row*g.cols+p.Col] += change
				}
			}
		}
		gained += change
		g.flip(i)
	}
	maps.DeleteFunc(changes, func(_, change int) bool { return change == 0 })
	switch {
	case !ok:
		return errors.New("its list of moved mines is malformed or off the board")
	case gained != 0 || len(changes) > 0:
		return errors.New("its moved mines change the count of mines, or an open number")
	}
	return nil
}

// numbers is unsigned varints.
type numbers []byte

// next takes a number from 1 up to limit, in its shortest form.
func (d *numbers) next(limit int) (n int, ok bool) {
	value, size := binary.Uvarint(*d)
	if size <= 0 || (*d)[size-1] == 0 || value >= uint64(limit) {
		return 0, false
	}
	*d = (*d)[size:]
	return int(value), true
}
