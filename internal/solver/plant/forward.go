package plant

// Setbacks are the times that no way led on, since the play last got further than ever.
const (
	pocketPatience = 6  // setbacks, after which a pocket may be abandoned
	patience       = 40 // and after which any area may
	deepest        = 20 // checkpoints that one setback goes back

	// A dead end so many cells behind the farthest point is mostly chance, and is a setback only once in a while.
	farBehind, onceIn = 20, 16
)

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

// playForward draws the rest of the board. Where it finds no way on it goes back, the further the
// more setbacks it has had. When its patience ends it abandons some cells, to be mended.
func (p *planter) playForward() error {
	kept := 0 // checkpoints up to the latest abandonment: going back past it could go round for ever
	for farthest, setbacks := p.opened, 0; p.hasLead(); {
		behind := farthest - p.latest().opened
		areas, err := p.advance(keepAll)
		if c := p.careAfter(setbacks, behind); areas == nil && err == nil && c != keepAll {
			if areas, err = p.advance(c); areas != nil {
				p.abandoned, farthest, kept = true, 0, len(p.path)+1
			}
		}
		if err != nil {
			return err
		}
		if areas == nil {
			keep := len(p.path) - 1
			if behind <= farBehind || p.rng.IntN(onceIn) == 0 {
				setbacks++
				keep -= p.rng.IntN(1 + min(setbacks*3/4, deepest))
			}
			p.goBackWhile(func(*checkpoint) bool { return len(p.path) > max(keep, kept) })
			continue
		}
		p.path = append(p.path, p.checkpoint(areas))
		if p.opened > farthest {
			farthest, setbacks = p.opened, 0
		}
		if third, missed := p.missedThird(); missed && kept == 0 && p.mayReplant() {
			p.replant(p.startOf(third))
			farthest, setbacks = p.opened, 0
		}
	}
	return p.drawRest()
}

// careAfter says what may be abandoned at a dead end, so many cells behind the farthest point.
// The trouble lies near that point, so from further back it takes more setbacks.
func (p *planter) careAfter(setbacks, behind int) care {
	const cellsPerSetback = 8
	switch {
	case setbacks < pocketPatience+behind/cellsPerSetback:
	case setbacks >= patience:
		return abandonAny
	case p.style.abandoning:
		return abandonPockets
	}
	return keepAll
}

// hasLead drops the areas that are done, and reports whether any is left.
func (p *planter) hasLead() bool {
	at := p.latest()
	for at.areas != nil && p.stillCovered(at.areas.leads) == nil {
		at.areas = at.areas.next
	}
	return at.areas != nil
}
