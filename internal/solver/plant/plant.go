// Package plant builds boards that are hard all the way through, by playing them forward
// and drawing the mines ahead of the player. docs/solver.md explains the method.
package plant

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// Amounts of work.
const (
	plantWorkPerMine = 300_000 // for all of it, beside four budgets of the order

	// Until these two are spent, a board that is as ordered is still planted again for better stops.
	replantWork        = 5_500_000
	replantWorkPerMine = 150_000
)

// Deal is [deal.Deal], but first tries to plant a board whose grade takes more than single numbers.
func Deal(ctx context.Context, o deal.Order, lay func(n int)) error {
	if o.Grade <= proof.Single || o.Size() == 0 {
		return deal.Deal(ctx, o, lay)
	}
	p := newPlanter(ctx, o, allTricks)
	mines, err := p.plant(ctx)
	if errors.Is(err, budget.ErrExceeded) {
		return deal.Deal(ctx, o, lay)
	} else if err != nil {
		return err
	}
	return mines.Each(p.pos, lay)
}

// planter builds a board by playing it forward, from one checkpoint to the next.
type planter struct {
	sketch
	labeller
	style style
	rng   *rand.Rand
	judge *deal.Judge
	watch func(board) // is shown each board that is finished

	path     []checkpoint
	credit   int64 // see hasCredit
	replants int

	pending    []int32         // the safe cells that the latest stretch left covered
	met        map[uint64]bool // the outcomes from the latest checkpoint
	candidates []candidate     // likewise
}

func newPlanter(ctx context.Context, o deal.Order, s style) *planter {
	p := &planter{
		style: s,
		rng:   o.Rand(),
		judge: deal.NewJudge(ctx, o),
		watch: func(board) {},
		met:   map[uint64]bool{},
	}
	p.order = o
	p.pos, p.meter = p.logic.Table()
	return p
}

// plant returns the best board that it finds, or an error if there is none.
func (p *planter) plant(ctx context.Context) (deal.Mines, error) {
	if err := p.logic.Start(ctx); err != nil {
		return nil, err
	}
	leads, err := p.cover()
	if err != nil {
		return nil, err
	}
	p.labels = make([]int32, len(p.mined))
	p.path = []checkpoint{p.checkpoint(&area{leads: leads})}
	p.grantCredit()
	work := 4*p.order.Budget() + plantWorkPerMine*int64(p.order.Mines)
	best, err := budget.Run(p.meter, work, func() (board, error) { return p.plantBest(ctx) })
	if best.AsOrdered && errors.Is(err, budget.ErrExceeded) {
		err = p.meter.Poll()
	}
	return best.mines, err
}

// plantBest plants a board again and again until it has enough stops, or the work for that is spent.
// It returns the best that was as ordered, also with an error.
func (p *planter) plantBest(ctx context.Context) (best board, err error) {
	for {
		b, err := p.plantRest(ctx, best.AsOrdered)
		if err != nil {
			return best, err
		}
		p.watch(b)
		if b.isBetterThan(best) {
			best = b
		}
		if b.AsOrdered && p.areEnough(b.stops) {
			return best, nil
		}
		if best.AsOrdered && !p.mayReplant() {
			return best, nil
		}
		p.replant(b.fault)
	}
}

func (p *planter) mayReplant() bool {
	most := replantWork + replantWorkPerMine*int64(p.order.Size())
	if p.isCrowded() { // where a board seldom comes through whole
		most *= 3
	}
	return p.style.replanting && p.meter.Spent() < most
}

// board is a whole board, and what its walkthrough shows.
type board struct {
	mines deal.Mines
	deal.Verdict
	stops thirds
	fault int // so many cells were open where it should be planted again
}

func (b board) isBetterThan(other board) bool {
	if !b.AsOrdered || !other.AsOrdered {
		return b.AsOrdered
	}
	return b.stops.worth() > other.stops.worth()
}

// plantRest finishes the board, and has it mended if logic cannot clear it.
func (p *planter) plantRest(ctx context.Context, hasOther bool) (b board, err error) {
	if err := p.playForward(); err != nil {
		return b, err
	}
	if b, err = p.walkThrough(slices.Clone(p.mined)); err != nil || b.AsOrdered {
		return b, err
	}
	// A board that is only too easy is cheaper to plant again, unless there is no other and no more work for that.
	if b.TooEasy && (hasOther || p.mayReplant()) {
		return b, nil
	}
	o := p.order
	o.Seed = p.rng.Int64()
	if mended, err := deal.Mend(ctx, p.meter, o, b.mines); !mended {
		return b, err
	}
	return p.walkThrough(b.mines)
}
