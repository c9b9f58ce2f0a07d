package guess

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// endgame finds perfect play among a list of equally likely layouts. A game is
// won once a single layout is left, so the worth of a set of layouts is how many
// of them the best line of play narrows down to themselves.
type endgame struct {
	meter   *budget.Meter
	cells   []int
	words   int      // for each layout
	faces   []uint64 // a byte for each cell of each layout
	layouts int
	reach   reach

	memo    []verdict
	sets    []uint16 // a stack of sets of layouts
	options []option // a stack of the cells to try
	seen    []uint64 // a stack of faces, ORed together
}

// reach is how the search of the latest position went.
type reach uint8

const (
	untried reach = iota
	outOfReach
	solved
)

// A face is 0 for a mine. For a safe cell it is the number shown in the low half
// and its complement in the high half. So the faces of a cell, ORed together,
// have a bit in both halves just if it can show two different numbers.
func faceOf(number int) uint64 { return uint64(number | ^number&15<<4) }

const eachByte = 0x0101010101010101

type option struct {
	cell int32 // in endgame.cells, or -1 once struck out
	safe int32 // in so many layouts
}

// verdict is what is known of one set of layouts.
type verdict struct {
	key   uint64
	wins  int32
	exact bool // else wins is an upper bound
}

// solve searches all the layouts, and returns the cell to open, by its place in e.cells.
func (e *endgame) solve() (best int32, err error) {
	e.memo = budget.Extend(e.memo[:0], 1<<(bits.Len(uint(e.layouts))+memoBits))
	e.sets = e.sets[:0]
	e.options = e.options[:0]
	e.seen = e.seen[:0]
	for layout := range e.layouts {
		e.sets = append(e.sets, uint16(layout))
	}
	if _, best, err = e.search(e.sets, 0); err == nil {
		e.reach = solved
	}
	return best, err
}

// winsOf returns how many layouts of a solved endgame are won if the covered cell i, which is no certain mine, is
// opened first. It takes toBeat as wins does.
func (e *endgame) winsOf(i, toBeat int) (int, error) {
	all := e.sets[:e.layouts]
	o := option{cell: int32(slices.Index(e.cells, i))}
	if o.cell < 0 { // it is safe, and has nothing to tell
		return e.wins(all, toBeat)
	}
	for _, layout := range all {
		if e.face(layout, o.cell) != 0 {
			o.safe++
		}
	}
	return e.open(all, o, toBeat)
}

// The memo has about 2^memoBits slots a layout. A new verdict evicts an old one.
const memoBits = 6

// wins returns how many of a set of layouts perfect play wins. If that is no more
// than toBeat it may return any upper bound that is no more than toBeat either.
func (e *endgame) wins(set []uint16, toBeat int) (int, error) {
	if len(set) == 1 || len(set) <= toBeat {
		return len(set), nil
	}
	var key uint64
	for _, layout := range set {
		key = (key + uint64(layout) + 1) * 0x9e3779b97f4a7c15
		key ^= key >> 29
	}
	slot := &e.memo[key&uint64(len(e.memo)-1)]
	if slot.key == key && (slot.exact || int(slot.wins) <= toBeat) {
		return int(slot.wins), nil
	}
	wins, _, err := e.search(set, toBeat)
	*slot = verdict{key: key, wins: int32(wins), exact: wins > toBeat}
	return wins, err
}

// search is wins without the memo. It also returns the cell to open.
func (e *endgame) search(set []uint16, toBeat int) (wins int, best int32, err error) {
	if err := e.meter.Spend(budget.Task + len(e.cells) + len(set)*e.words); err != nil {
		return 0, 0, err
	}
	base, seenBase := len(e.options), len(e.seen)
	options, safest := e.listOptions(set)
	e.seen = budget.Extend(e.seen, e.words)
	wins, best = 1, safest // if no cell can tell anything, any line wins one layout
	for i, o := range options {
		if int(o.safe) <= max(wins, toBeat) {
			wins = max(wins, int(o.safe))
			break
		}
		if o.cell < 0 {
			continue
		}
		w, err := e.open(set, o, max(wins, toBeat))
		if err != nil {
			return 0, 0, err
		}
		if w > wins {
			wins, best = w, o.cell
		}
		if int(o.safe) == len(set) { // news that costs nothing never hurts
			break
		}
		e.dropOutdone(set, o, options[i+1:], max(wins, toBeat))
	}
	e.options, e.seen = e.options[:base], e.seen[:seenBase]
	return wins, best, nil
}

// listOptions returns the cells that can show more than one number, safest first.
// Opening any other can only lose layouts. It also returns the safest cell of all.
func (e *endgame) listOptions(set []uint16) (options []option, safest int32) {
	base := len(e.options)
	var mostSafe int32
	for w := range e.words {
		seen, safeIn := e.tally(set, w)
		for b, safe := range safeIn {
			cell := int32(8*w + b)
			if faces := uint8(seen >> (8 * b)); faces&(faces>>4) != 0 {
				e.insertOption(base, option{cell: cell, safe: safe})
			}
			if safe > mostSafe {
				safest, mostSafe = cell, safe
			}
		}
	}
	return e.options[base:], safest
}

// tally goes through a set of layouts for the eight cells of one word. It returns their faces ORed together,
// and in how many layouts each is safe.
func (e *endgame) tally(set []uint16, word int) (seen uint64, safeIn [8]int32) {
	for chunk := range slices.Chunk(set, 255) { // so that the sums fit their bytes
		var sums uint64
		for _, layout := range chunk {
			faces := e.faces[int(layout)*e.words+word]
			seen |= faces
			sums += (faces | faces>>4) & eachByte // a safe cell has the lowest bit of one of its halves
		}
		for b := range safeIn {
			safeIn[b] += int32(sums >> (8 * b) & 0xff)
		}
	}
	return seen, safeIn
}

// insertOption adds one to the options from base on, which it keeps safest first.
func (e *endgame) insertOption(base int, o option) {
	at := len(e.options)
	e.options = append(e.options, o)
	for ; at > base && e.options[at-1].safe < o.safe; at-- {
		e.options[at] = e.options[at-1]
	}
	e.options[at] = o
}

func (e *endgame) face(layout uint16, cell int32) uint8 {
	return uint8(e.faces[int(layout)*e.words+int(cell>>3)] >> (cell & 7 * 8))
}

// open is wins for the line that opens a given cell first.
func (e *endgame) open(set []uint16, o option, toBeat int) (int, error) {
	base := len(e.sets)
	e.sets = budget.Extend(e.sets, int(o.safe))
	parts := e.sets[base:]
	ends := e.sortByNumber(parts, set, o.cell)
	err := e.meter.Spend(budget.Task + len(set))
	// Every layout in which the cell is safe counts as won, until the search of its part says otherwise.
	bound, start := int(o.safe), 0
	for _, end := range ends {
		if start == len(parts) || bound <= toBeat || err != nil {
			break
		}
		if part := parts[start:end]; len(part) > 0 {
			var wins int
			bound -= len(part)
			wins, err = e.wins(part, toBeat-bound)
			bound += wins
		}
		start = end
	}
	e.sets = e.sets[:base]
	return bound, err
}

// sortByNumber fills parts with the layouts of a set in which a cell is safe, in the order of the number that
// it shows. It returns where the layouts of each number end.
func (e *endgame) sortByNumber(parts, set []uint16, cell int32) (ends [10]int) {
	for _, layout := range set {
		if face := e.face(layout, cell); face != 0 {
			ends[face&15+1]++
		}
	}
	for number := range 9 {
		ends[number+1] += ends[number]
	}
	for _, layout := range set {
		if face := e.face(layout, cell); face != 0 {
			parts[ends[face&15]] = layout
			ends[face&15]++
		}
	}
	return ends
}

// dropOutdone strikes out the options that are safe only where the one just tried
// is safe too: opening that one first would have cost nothing.
func (e *endgame) dropOutdone(set []uint16, tried option, rest []option, toBeat int) {
	if len(rest) == 0 || int(rest[0].safe) <= toBeat {
		return
	}
	seen := e.seen[len(e.seen)-e.words:]
	clear(seen)
	for _, layout := range set {
		if e.face(layout, tried.cell) == 0 {
			for w, faces := range e.faces[int(layout)*e.words:][:e.words] {
				seen[w] |= faces
			}
		}
	}
	for i, o := range rest {
		if o.cell >= 0 && uint8(seen[o.cell>>3]>>(o.cell&7*8)) == 0 {
			rest[i].cell = -1
		}
	}
}
