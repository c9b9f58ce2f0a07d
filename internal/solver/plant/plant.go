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
	plantWorkPerMine = 300_000 // for all of it, beside four budgets of the order; then the best board so far is taken

	// Until these two are spent, a board that is as ordered is still planted again for better stops.
	replantWork        = 8_000_000
	replantWorkPerMine = 225_000

	// A short game keeps work for its polish. Its stops are rarer if they take a long step.
	shortReplantWork     = 6_000_000
	shortLongReplantWork = 8_000_000

	// Any other small game is soon spread, and has so few ways to be spread that a longer search would find the same
	// boards again.
	smallReplantWork = 2_500_000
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

	path          []checkpoint
	stopWorkBase  int64 // see mayLookForStop
	replants      int
	leastDrawn    int  // the first cell and its neighbours, which are drawn first
	hasShortBoard bool // this is a short game, and a board with a stop was found

	pending   []int32         // the safe cells that the latest attempt left covered
	outcomes  map[uint64]bool // of the attempts from the latest checkpoint
	fallbacks []fallback      // likewise
}

func newPlanter(ctx context.Context, o deal.Order, s style) *planter {
	p := &planter{style: s, rng: o.Rand(), judge: deal.NewJudge(ctx, o), outcomes: map[uint64]bool{}}
	p.order = o
	p.pos, p.meter = p.logic.Table()
	return p
}

// start opens the first cell of a blank board.
func (p *planter) start(ctx context.Context) error {
	if err := p.logic.Start(ctx); err != nil {
		return err
	}
	safeCells, err := p.cover()
	if err != nil {
		return err
	}
	p.labels = make([]int32, len(p.mined))
	p.drawOpening()
	p.path = []checkpoint{p.checkpoint(&area{safeCells: safeCells})}
	p.resetStopWork()
	return nil
}

// plant returns the best board that it finds, or an error if there is none.
func (p *planter) plant(ctx context.Context) (deal.Mines, error) {
	if err := p.start(ctx); err != nil {
		return nil, err
	}
	var best board
	work := 4*p.order.Budget() + plantWorkPerMine*int64(p.order.Mines)
	err := p.meter.Within(work, func() error {
		return p.eachBoard(ctx, func(b board) {
			if best.mines == nil || p.worth(b) > p.worth(best) {
				best = b
			}
		})
	})
	if best.mines == nil || budget.IsFatal(err) {
		return nil, err
	}
	if p.style.polishing {
		if best, err = p.polish(best); err != nil {
			return nil, err
		}
	}
	return best.mines, p.meter.Poll()
}

// eachBoard plants a board again and again, and calls found with each that is as ordered.
// It ends when one has enough stops, or the work for better stops is spent.
func (p *planter) eachBoard(ctx context.Context, found func(board)) error {
	hasOne := false
	for {
		b, err := p.plantRest(ctx, hasOne)
		if err != nil {
			return err
		}
		if b.AsOrdered {
			found(b)
			hasOne = true
			p.hasShortBoard = p.hasShortBoard || p.isShort() && b.stops.sum() > 0
			if p.areEnough(b.stops) {
				return nil
			}
		}
		if !p.mayReplant() {
			if hasOne {
				return nil
			}
			p.forgetOpening()
		}
		p.replant(b.replantAt)
	}
}

func (p *planter) mayReplant() bool {
	most := replantWork + replantWorkPerMine*int64(p.order.Size())
	switch {
	case p.isShort() && p.order.Grade == proof.Long:
		most = shortLongReplantWork
	case p.isShort():
		most = shortReplantWork
	case p.order.SafeCells() < fewCells:
		most = smallReplantWork
	}
	if p.isCrowded() { // where a board seldom comes through whole
		most *= 3
	}
	return p.style.replanting && p.meter.Spent() < most
}

// board is a whole board, and what its walkthrough shows.
type board struct {
	mines deal.Mines
	deal.Verdict
	stops     thirds
	repeats   int // see repeatsOf
	replantAt int // so many cells were open where it should be planted again
}

// plantRest finishes the board, and has it repaired if logic cannot clear it.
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
