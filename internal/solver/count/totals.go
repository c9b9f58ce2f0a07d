package count

import "slices"

// Totals is a set of numbers of mines. It is kept as rising runs, of which there is nearly always one.
type Totals []span

type span struct{ least, most int }

// UpTo returns what so many cells can hold if nothing is known of them.
func UpTo(cells int) Totals { return Totals{{0, cells}} }

// with adds a run that starts no lower than any in t.
func (t Totals) with(s span) Totals {
	if last := len(t) - 1; last >= 0 && s.least <= t[last].most+1 {
		t[last].most = max(t[last].most, s.most)
		return t
	}
	return append(t, s)
}

// Plus returns what two sets of cells can hold together.
func (t Totals) Plus(other Totals) Totals {
	runs := make([]span, 0, len(t)*len(other))
	for _, a := range t {
		for _, b := range other {
			runs = append(runs, span{a.least + b.least, a.most + b.most})
		}
	}
	slices.SortFunc(runs, func(a, b span) int { return a.least - b.least })
	sum := Totals(runs[:0])
	for _, s := range runs {
		sum = sum.with(s)
	}
	return sum
}

// Has reports whether so many mines are in the set.
func (t Totals) Has(mines int) bool {
	return slices.ContainsFunc(t, func(s span) bool { return s.least <= mines && mines <= s.most })
}

// IsFixed reports whether just one of these totals and one of the others add up to so many mines.
func (t Totals) IsFixed(others Totals, mines int) bool {
	ways := 0
	for _, a := range t {
		for _, b := range others {
			ways += max(min(a.most, mines-b.least)-max(a.least, mines-b.most)+1, 0)
		}
	}
	return ways == 1
}

// IsSingle reports whether the set has just one total.
func (t Totals) IsSingle() bool { return len(t) == 1 && t[0].least == t[0].most }
