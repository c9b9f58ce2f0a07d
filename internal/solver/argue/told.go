package argue

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Chapter is a passage that a player must read, and what the untold steps before it give.
type Chapter struct {
	Summary Summary
	Passage
}

// Summary is the cells of some steps that the rest of an argument relies on.
type Summary struct {
	Findings

	// Clues prove the findings, from the board and from what was told before. There are none if they are too many
	// to name.
	Clues []fact.Clue

	Uses []fact.Cell // the goals of the chapter before, as far as those steps rely on them
}

// mostSummaryClues is the most that a summary names.
const mostSummaryClues = 3

// Told argues the steps that a player must read: the last, and before it the one at which the player is stuck.
func Told(ctx context.Context, proof []fact.Step, cell fact.Cell) (told []Chapter) {
	all := passagesOf(proof, cell)
	var untold [][]fact.Step // before each chapter
	start, earlier := 0, proven{}
	for i, p := range all {
		isLast := i == len(all)-1
		if p.IsLemma || isLast {
			p.argue(ctx, earlier)
		}
		earlier.add(p.Step)
		if p.Lines != nil || isLast {
			told = append(told, Chapter{Passage: p})
			untold = append(untold, proof[start:i])
			start = i + 1
		}
	}
	var named clueSet // in all that comes after a summary
	for i := range slices.Backward(told) {
		var lemma []fact.Cell
		if i > 0 {
			lemma = told[i-1].Goals
		}
		named.add(told[i].clues())
		told[i].Summary = summarize(untold[i], &named, lemma)
		named.add(told[i].Summary.Clues)
	}
	return told
}

// clues returns those that the lines use or, if there are no lines, all.
func (p *Passage) clues() (used []fact.Clue) {
	if p.Lines == nil {
		return p.Step.Clues
	}
	for _, l := range p.Lines {
		for _, t := range slices.Concat(l.More, l.Less) {
			used = append(used, p.Step.Clues[t.Index])
		}
	}
	return used
}

// summarize gives the cells of some steps that later clues touch. If it names its own clues, it also gives the cells
// that those touch, so that a reader can check it.
func summarize(steps []fact.Step, later *clueSet, lemma []fact.Cell) Summary {
	var own clueSet
	var short, whole Summary
	isUnused := func(c fact.Cell) bool { return !later.touches(c) && !own.touches(c) }
	for _, s := range slices.Backward(steps) {
		safe := slices.DeleteFunc(slices.Clone(s.Safe), isUnused)
		mines := slices.DeleteFunc(slices.Clone(s.Mines), isUnused)
		if len(safe)+len(mines) == 0 {
			continue
		}
		whole.add(safe, mines)
		short.add(later.touched(safe), later.touched(mines))
		for _, c := range slices.Backward(s.Clues) {
			if !own.has(c) {
				whole.Clues = append(whole.Clues, c)
			}
		}
		own.add(s.Clues)
	}
	summary := short
	if len(whole.Clues) <= mostSummaryClues {
		summary = whole
	}
	summary.Uses = own.touched(lemma)
	slices.Reverse(summary.Clues)
	slices.SortFunc(summary.Safe, fact.Compare)
	slices.SortFunc(summary.Mines, fact.Compare)
	return summary
}

func (f *Findings) add(safe, mines []fact.Cell) {
	f.Safe = append(f.Safe, safe...)
	f.Mines = append(f.Mines, mines...)
}
