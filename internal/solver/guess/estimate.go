package guess

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// estimate picks a cell in a position that is too complex to count.
func (s *Guesser) estimate() (Choice, error) {
	cells, risks, err := s.estimateRisks()
	if err != nil {
		return Choice{}, err
	}
	best := slices.MinFunc(cells, func(i, j int) int { return cmp.Compare(risks[i], risks[j]) })
	return Choice{At: s.pos.Place(best), Risk: risks[best]}, nil
}

// RiskAt returns the risk of a covered cell. Where the position is too complex to count, it is what the parts of
// the board prove by themselves, or else an estimate.
func (s *Guesser) RiskAt(at position.Place) (Choice, error) {
	i := s.pos.Index(at)
	for {
		progress, err := s.logic.Prove()
		switch is := s.pos.Cells[i].Is; {
		case budget.IsFatal(err):
			return Choice{}, err
		case is == position.Safe:
			return Choice{At: at, Risk: 0, Exact: true}, nil
		case is == position.Mine:
			return Choice{At: at, Risk: 1, Exact: true}, nil
		case err != nil:
			_, risks, err := s.estimateRisks()
			if err != nil {
				return Choice{}, err
			}
			return Choice{At: at, Risk: risks[i]}, nil
		case !progress:
			s.root.Chart(s.pos)
			return Choice{At: at, Risk: s.root.Risk(s.pos, i), Exact: true}, nil
		}
	}
}

// estimateRisks returns the unknown cells, and their risks by cell. It starts every cell at the mean risk, and then
// again and again scales the odds around each number, and over the whole board, towards the mines that are needed.
func (s *Guesser) estimateRisks() (cells []int, risks []float64, err error) {
	const rounds = 30
	risks = make([]float64, len(s.pos.Cells))
	for i := range s.pos.EachUnknown {
		cells = append(cells, i)
		risks[i] = float64(s.pos.Mines) / float64(s.pos.Unknowns)
	}
	around := make([]int, 0, 8)
	frontier := s.pos.Frontier()
	for range rounds {
		fit(risks, cells, s.pos.Mines)
		if err := s.meter.Spend(len(cells)); err != nil {
			return nil, nil, err
		}
		for _, n := range frontier {
			around = slices.AppendSeq(around[:0], s.pos.CellsOf(n))
			fit(risks, around, int(s.pos.Cells[n].Need))
			if err := s.meter.Spend(budget.Task); err != nil {
				return nil, nil, err
			}
		}
	}
	return cells, risks, nil
}

// fit moves the risks of cells towards adding up to mines, and keeps each short of certainty.
func fit(risks []float64, cells []int, mines int) {
	const doubt = 1e-6
	expected, size := 0.0, float64(len(cells))
	for _, i := range cells {
		expected += risks[i]
	}
	up := (float64(mines) + doubt) / (expected + doubt)
	down := (size - float64(mines) + doubt) / (size - expected + doubt)
	for _, i := range cells {
		mined, free := risks[i]*up, (1-risks[i])*down
		risks[i] = min(max(mined/(mined+free), doubt), 1-doubt)
	}
}
