package minesweeper

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// docs/formats.md describes the save format.
const (
	saveMagic     = "MSWP"
	plainVersion  = 1
	originVersion = 2 // adds the origin, and is written only where there is one
	checksumSize  = 4
	actionBits    = 3
)

// saveHeader follows the magic number and the version, big-endian.
type saveHeader struct {
	Start             Start
	WinRule           WinRule
	Seeded            uint8
	Seed              int64
	Rows, Cols, Mines int32
	Moves             uint64
}

// MarshalBinary returns a save of the whole game, history included, that every
// later release can load. It holds the mines: keep it from the player. The zero
// Game is no game to save, and gives [ErrInvalidConfig].
func (g *Game) MarshalBinary() ([]byte, error) {
	if err := checkSize(g.Rows(), g.Cols(), g.mines, ErrInvalidConfig); err != nil {
		return nil, err
	}
	h := saveHeader{
		Start: g.rules.start, WinRule: g.rules.winRule, Seed: g.seed,
		Rows: int32(g.Rows()), Cols: int32(g.Cols()), Mines: int32(g.mines), Moves: uint64(len(g.history.steps)),
	}
	if g.seeded {
		h.Seeded = 1
	}
	version := byte(plainVersion)
	if g.origin != nil {
		version = originVersion
	}
	data, err := binary.Append(append([]byte(saveMagic), version), binary.BigEndian, h)
	if err != nil {
		return nil, err
	}
	data = append(append(data, g.minesAsLaid()...), g.origin...)
	for _, s := range g.history.steps {
		data = binary.AppendUvarint(data, uint64(g.cellNumber(int(s.cell)))<<actionBits|uint64(s.action))
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// cellNumber returns the row-major number of the grid's cell i.
func (g *Game) cellNumber(i int) int {
	row, col := g.grid.RowCol(i)
	return row*g.Cols() + col
}

func (g *Game) minesAsLaid() bitmap {
	mines := g.Layout().bits
	for _, r := range g.relocated {
		mines.flip(g.cellNumber(r.from))
		mines.flip(g.cellNumber(r.to))
	}
	return mines
}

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
	if err := (rules{h.Start, h.WinRule}).check(rows, cols, mines); err != nil {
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
	if data[len(saveMagic)] == originVersion {
		if body, err = g.readOrigin(body); err != nil {
			return nil, err
		}
	}
	return g, g.replay(h.Moves, body)
}

// readOrigin puts a new game where the save began, and returns the rest of the data.
func (g *Game) readOrigin(data []byte) (rest []byte, err error) {
	cells := g.Rows() * g.Cols()
	o := newOrigin(cells)
	if g.seeded || copy(o, data) < len(o) {
		return nil, errors.New("version 2 needs a starting position, and no seed")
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
	if version := data[len(saveMagic)]; version != plainVersion && version != originVersion {
		return h, nil, fmt.Errorf("format version %d, but this release reads versions %d and %d", version, plainVersion, originVersion)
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
	return laid.game(rules{h.Start, h.WinRule}), nil
}

// replay makes the saved moves, which rebuilds the history and proves them legal.
func (g *Game) replay(moves uint64, data []byte) error {
	if moves > uint64(len(data)) {
		return fmt.Errorf("%s cannot hold its moves, which it counts as %d", english.Count(len(data), "byte"), moves)
	}
	g.history.steps = slices.Grow(g.history.steps, int(moves))
	for i := range int(moves) {
		code, n := binary.Uvarint(data)
		if n <= 0 || data[n-1] == 0 || code>>actionBits >= uint64(g.Rows()*g.Cols()) {
			return fmt.Errorf("move %d is malformed or off the board", i+1)
		}
		cell := int(code >> actionBits)
		if err := g.Apply(Move{Action(code % (1 << actionBits)), cell / g.Cols(), cell % g.Cols()}); err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		if len(g.history.steps) == i {
			return fmt.Errorf("move %d changes nothing", i+1)
		}
		data = data[n:]
	}
	if len(data) > 0 {
		return fmt.Errorf("it goes on for %s after the last move", english.Count(len(data), "byte"))
	}
	return nil
}

// MarshalJSON always returns [ErrFormat], because it could only leak the mines
// or lose them. Send a player [Game.View], and store [Game.MarshalBinary].
func (Game) MarshalJSON() ([]byte, error) { // by value, so that a Game held by value fails too
	return nil, fmt.Errorf("%w: a Game has no JSON: use View for what a player sees, or MarshalBinary for a save", ErrFormat)
}
