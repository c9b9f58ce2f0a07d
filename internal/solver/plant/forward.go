package plant

// Setbacks are the times that every attempt failed, since the play last got further than ever.
const (
	pocketPatience = 6  // setbacks, after which a pocket may be abandoned
	patience       = 40 // and after which any area may
	deepest        = 20 // checkpoints that one setback goes back

	// A dead end more than farBehind cells behind the farthest point is mostly chance.
	farBehind = 20
	// So only one in farSetbackOdds of those is a setback.
	farSetbackOdds = 16
)

// record is the farthest that a play has come.
type record struct {
	farthest int // the most cells that it has had open
	setbacks int // since then
}

func (p *planter) latest() *checkpoint { return &p.path[len(p.path)-1] }

// retry takes the play back to the latest checkpoint.
func (p *planter) retry() {
	p.drop(p.latest())
	p.pos.Mark()
}

// goBackWhile takes the play back to the latest checkpoint that is not too late, or to the first.
func (p *planter) goBackWhile(tooLate func(*checkpoint) bool) {
	for len(p.path) > 1 && tooLate(p.latest()) {
		p.drop(p.latest())
		p.path = p.path[:len(p.path)-1]
	}
	p.retry()
}

// playForward draws the rest of the board. Where every attempt fails it goes back, the further the
// more setbacks it has had. When its patience ends it abandons some cells, to be repaired.
func (p *planter) playForward() error {
	kept := 0 // checkpoints up to the latest abandonment: going back past it could go round for ever
	r := record{farthest: p.opened}
	for p.hasSafeCell() {
		behind := r.farthest - p.latest().opened
		areas, abandoned, err := p.advanceOrAbandon(p.abandonLimitAfter(r.setbacks, behind))
		if err != nil {
			return err
		}
		if areas == nil {
			keep := len(p.path) - 1
			if behind <= farBehind || p.rng.IntN(farSetbackOdds) == 0 {
				r.setbacks++
				keep -= p.rng.IntN(1 + min(r.setbacks*3/4, deepest))
			}
			p.goBackWhile(func(*checkpoint) bool { return len(p.path) > max(keep, kept) })
			continue
		}
		if abandoned {
			p.abandoned = true
			kept = len(p.path) + 1
		}
		p.path = append(p.path, p.checkpoint(areas))
		if abandoned || p.opened > r.farthest {
			r = record{farthest: p.opened}
		}
		if third, missed := p.missedThird(); missed && kept == 0 && p.mayReplant() {
			p.replant(p.startOf(third))
			r = record{farthest: p.opened}
		}
	}
	return p.drawRest()
}

// advanceOrAbandon advances without abandoning any cell. Only if that fails does it abandon some, up to a limit.
func (p *planter) advanceOrAbandon(limit abandonLimit) (areas *area, abandoned bool, err error) {
	areas, err = p.advance(abandonNothing)
	if areas != nil || err != nil || limit == abandonNothing {
		return areas, false, err
	}
	areas, err = p.advance(limit)
	return areas, areas != nil, err
}

// abandonLimitAfter says what may be abandoned at a dead end, so many cells behind the farthest point.
// The trouble lies near that point, so from further back it takes more setbacks.
func (p *planter) abandonLimitAfter(setbacks, behind int) abandonLimit {
	const cellsPerSetback = 8
	switch {
	case setbacks < pocketPatience+behind/cellsPerSetback:
		return abandonNothing
	case setbacks >= patience:
		return abandonAny
	case p.style.abandoning:
		return abandonPockets
	}
	return abandonNothing
}

// hasSafeCell drops the areas that are done, and reports whether any is left.
func (p *planter) hasSafeCell() bool {
	at := p.latest()
	for at.areas != nil && p.stillCovered(at.areas.safeCells) == nil {
		at.areas = at.areas.next
	}
	return at.areas != nil
}
