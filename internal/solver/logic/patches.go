package logic

import "slices"

// patch is cells in which two layouts differ, linked by numbers. Either layout may have the other's patch.
type patch struct {
	cells    []int // by their numbers in row-major order
	gain     int   // of mines
	hasPlace bool  // it holds a cell of the move, and so must be taken
}

// relay moves the mines of a region towards a new draw, and returns how many it gains.
//
// It leaves out the patches that gain nothing, and pairs that gain and lose alike. Had the two
// layouts swapped those, it would leave out the same ones. So the result is as likely as the draw.
func (r *redrawing) relay(cells, mines []int32) (gain int) {
	patches := r.patches(cells, mines)
	r.rng.Shuffle(len(patches), func(a, b int) { patches[a], patches[b] = patches[b], patches[a] })
	unpaired := map[int]int{} // by gain
	for _, p := range patches {
		if !p.hasPlace {
			unpaired[p.gain]++
			unpaired[-p.gain]--
		}
	}
	for _, p := range patches {
		if !p.hasPlace {
			if unpaired[p.gain] <= 0 {
				continue
			}
			unpaired[p.gain]--
		}
		r.flips = append(r.flips, p.cells...)
		gain += p.gain
	}
	return gain
}

// patches returns where a draw of the mines among some cells differs from the game.
func (r *redrawing) patches(cells, mines []int32) (all []patch) {
	gains := map[int]int{} // by cell
	for _, i := range mines {
		gains[int(i)]++
	}
	for _, i := range cells {
		if r.liesOn(int(i)) {
			gains[int(i)]--
		}
	}
	for _, seed := range cells {
		if gains[int(seed)] != 0 {
			all = append(all, r.takePatch(int(seed), gains))
		}
	}
	return all
}

// takePatch takes the patch of a cell out of gains.
func (r *redrawing) takePatch(seed int, gains map[int]int) (found patch) {
	p := &r.pos
	var queue []int
	take := func(i int) {
		queue = append(queue, i)
		found.gain += gains[i]
		gains[i] = 0
	}
	take(seed)
	for next := 0; next < len(queue); next++ { //nolint:intrange // the queue grows
		i := queue[next]
		for n := range p.NumbersOf(i) {
			for _, step := range &p.Step {
				if gains[n+step] != 0 {
					take(n + step)
				}
			}
		}
		found.cells = append(found.cells, p.Number(i))
		if slices.Contains(r.places, p.Place(i)) {
			found.hasPlace = true
		}
	}
	return found
}
