package solve

// estimate picks a cell in a position that is too complex to count. It starts
// every cell at the mean risk, and then again and again scales the odds around
// each number, and over the whole board, towards the mines that are needed there.
func (s *Solver) estimate() (Choice, error) {
	const rounds = 30
	if s.mines < 0 || s.mines > s.unknowns {
		return Choice{}, Contradiction{}
	}
	var cells []int32
	s.risks = extend(s.risks[:0], len(s.cells))
	for i := range s.eachUnknown {
		cells = append(cells, int32(i))
		s.risks[i] = float64(s.mines) / float64(s.unknowns)
	}
	around := make([]int32, 0, 8)
	for range rounds {
		s.fit(cells, s.mines)
		if err := s.spend(len(cells)); err != nil {
			return Choice{}, err
		}
		for _, n := range s.frontier {
			around = around[:0]
			for among := s.cells[n].among; among != 0; among = among.rest() {
				around = append(around, n+int32(s.step[among.first()]))
			}
			s.fit(around, int(s.cells[n].need))
			if err := s.spend(groupWork); err != nil {
				return Choice{}, err
			}
		}
	}
	best := cells[0]
	for _, i := range cells {
		if s.risks[i] < s.risks[best] {
			best = i
		}
	}
	return Choice{Place: s.place(int(best)), Risk: s.risks[best]}, nil
}

// fit moves the risks of cells towards adding up to mines, and keeps each short of certainty.
func (s *Solver) fit(cells []int32, mines int) {
	const doubt = 1e-6
	expected, size := 0.0, float64(len(cells))
	for _, i := range cells {
		expected += s.risks[i]
	}
	up, down := (float64(mines)+doubt)/(expected+doubt), (size-float64(mines)+doubt)/(size-expected+doubt)
	for _, i := range cells {
		mined, free := s.risks[i]*up, (1-s.risks[i])*down
		s.risks[i] = min(max(mined/(mined+free), doubt), 1-doubt)
	}
}
