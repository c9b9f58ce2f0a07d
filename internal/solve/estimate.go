package solve

import "slices"

// estimate picks a cell in a position that is too complex to count. It starts
// every cell at the mean risk, and then again and again scales the odds around
// each number, and over the whole board, towards the mines that are needed there.
func (s *Solver) estimate() (Choice, error) {
	const rounds = 30
	if s.mines < 0 || s.mines > s.unknowns {
		return Choice{}, Contradiction{}
	}
	var cells []int
	risks := make([]float64, len(s.cells))
	for i := range s.eachUnknown {
		cells = append(cells, i)
		risks[i] = float64(s.mines) / float64(s.unknowns)
	}
	around := make([]int, 0, 8)
	for range rounds {
		fit(risks, cells, s.mines)
		if err := s.spend(len(cells)); err != nil {
			return Choice{}, err
		}
		for _, n := range s.frontier {
			around = slices.AppendSeq(around[:0], s.members(cluster{n, s.cells[n].among}))
			fit(risks, around, int(s.cells[n].need))
			if err := s.spend(groupWork); err != nil {
				return Choice{}, err
			}
		}
	}
	best := cells[0]
	for _, i := range cells {
		if risks[i] < risks[best] {
			best = i
		}
	}
	return Choice{Place: s.place(best), Risk: risks[best]}, nil
}

// fit moves the risks of cells towards adding up to mines, and keeps each short of certainty.
func fit(risks []float64, cells []int, mines int) {
	const doubt = 1e-6
	expected, size := 0.0, float64(len(cells))
	for _, i := range cells {
		expected += risks[i]
	}
	up, down := (float64(mines)+doubt)/(expected+doubt), (size-float64(mines)+doubt)/(size-expected+doubt)
	for _, i := range cells {
		mined, free := risks[i]*up, (1-risks[i])*down
		risks[i] = min(max(mined/(mined+free), doubt), 1-doubt)
	}
}
