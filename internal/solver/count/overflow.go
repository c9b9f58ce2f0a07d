package count

import (
	"bytes"
	"hash/maphash"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// overflow holds the needs that find no room in a state's own word, which happens only on a wide front. Each such
// number has a column, and each state names a row. No two rows are equal, so two states with the same word and the
// same row are the same state. A group that touches none of these numbers leaves the rows as they are.
type overflow struct {
	numbers []int32  // by column: the cell of its number, or freeColumn
	touched []column // by the group in hand
	rows    table
	next    table // the rows after that group
	seed    maphash.Seed
}

// freeColumn is no cell of a board. Such a column is 0 in every row.
const freeColumn = -1

// column is a number in the overflow, as the group in hand finds it.
type column struct {
	at    int
	fresh uint8 // its need if it is new, which no row has yet
	room  int8  // its cells that are left after the group
}

// table is rows of equal width, with a byte for each need.
type table struct {
	needs       []uint8
	width, rows int
	slots       []int32 // a hash table of the rows; 0 is empty
}

func (t *table) row(n int32) []uint8 { return t.needs[int(n)*t.width:][:t.width] }

// reset leaves one row with no columns, which is that of a sweep's first state.
func (o *overflow) reset() {
	o.numbers = o.numbers[:0]
	o.touched = o.touched[:0]
	o.rows.needs, o.rows.width = o.rows.needs[:0], 0
	o.next.needs = o.next.needs[:0]
}

// touch notes that the group in hand holds cells of a number, and gives that a column if it has none.
func (o *overflow) touch(number int32, need uint8, room int8) {
	c := column{at: slices.Index(o.numbers, number), room: room}
	if c.at < 0 {
		c.at, c.fresh = slices.Index(o.numbers, freeColumn), need
	}
	if c.at < 0 {
		c.at = len(o.numbers)
		o.numbers = append(o.numbers, number)
	}
	o.numbers[c.at] = number
	o.touched = append(o.touched, c)
}

// begin makes room for the rows that some edges may lead to.
func (o *overflow) begin(mostEdges int) {
	if o.seed == (maphash.Seed{}) {
		o.seed = maphash.MakeSeed() // rows are numbered in the order in which they come, so no result depends on it
	}
	slots := budget.Extend(o.next.slots[:0], 2<<bits.Len(uint(mostEdges)))
	o.next = table{needs: o.next.needs[:0], width: len(o.numbers), slots: slots}
}

// narrow returns the part of a range of mines that the touched numbers of a row allow the group in hand.
func (o *overflow) narrow(row int32, least, most int) (int, int) {
	needs := o.rows.row(row)
	for _, c := range o.touched {
		need := int(c.fresh)
		if c.at < len(needs) {
			need += int(needs[c.at])
		}
		least = max(least, need-int(c.room))
		most = min(most, need)
	}
	return least, most
}

// after returns the row that follows from another, if the group in hand holds so many mines.
func (o *overflow) after(from, mines int32) int32 {
	t := &o.next
	t.needs = budget.Extend(t.needs, t.width)
	row := t.row(int32(t.rows))
	copy(row, o.rows.row(from))
	for _, c := range o.touched {
		row[c.at] += c.fresh - uint8(mines)
	}
	mask := uint64(len(t.slots) - 1)
	for h := maphash.Bytes(o.seed, row) & mask; ; h = (h + 1) & mask {
		if t.slots[h] == 0 {
			t.rows++
			t.slots[h] = int32(t.rows)
			return t.slots[h] - 1
		}
		if bytes.Equal(t.row(t.slots[h]-1), row) {
			t.needs = t.needs[:t.rows*t.width]
			return t.slots[h] - 1
		}
	}
}

// end moves on to the new rows, and frees the columns of the numbers that are finished.
func (o *overflow) end() {
	for _, c := range o.touched {
		if c.room == 0 {
			o.numbers[c.at] = freeColumn
		}
	}
	for len(o.numbers) > 0 && o.numbers[len(o.numbers)-1] == freeColumn {
		o.numbers = o.numbers[:len(o.numbers)-1]
	}
	o.touched = o.touched[:0]
	o.rows, o.next = o.next, o.rows
}

// inUse returns the bytes of the rows before and after the group in hand.
func (o *overflow) inUse() int { return len(o.rows.needs) + len(o.next.needs) }
