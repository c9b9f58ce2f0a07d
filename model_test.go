package minesweeper_test

import (
	ms "github.com/minesweeper/minesweeper"
)

// model is the rules written as naively as can be: a map, recursion, and a scan after every move.
type model struct {
	layout ms.Layout
	rule   ms.WinRule
	cells  map[ms.Pos]ms.Cell
	state  ms.State
	lives  int
}

func around(p ms.Pos) (all []ms.Pos) {
	for i := range 9 {
		if i != 4 {
			all = append(all, ms.Pos{Row: p.Row + i/3 - 1, Col: p.Col + i%3 - 1})
		}
	}
	return all
}

func minesAround(l ms.Layout, p ms.Pos) (n int) {
	for _, q := range around(p) {
		if l.IsMine(q.Row, q.Col) {
			n++
		}
	}
	return n
}

func (m *model) count(from, to ms.Cell) (n int) {
	for _, cell := range m.cells {
		if from <= cell && cell <= to {
			n++
		}
	}
	return n
}

func (m *model) apply(mv move) error {
	cell, onBoard := m.cells[mv.Pos]
	switch {
	case m.state.Over():
		return ms.ErrGameOver
	case !onBoard:
		return ms.ErrOutOfBounds
	case mv.kind == '!':
		return ms.ErrInvalidMove
	case mv.kind == 'c':
		if !m.chord(mv.Pos) {
			return ms.ErrCannotChord
		}
	case !cell.Covered():
		return ms.ErrRevealed
	case mv.kind == 'r' && cell == ms.Flagged:
		return ms.ErrFlagged
	case mv.kind == 'r':
		m.state = ms.Playing
		m.open(mv.Pos)
	default:
		m.cells[mv.Pos] = map[byte][3]ms.Cell{ // what hidden, flagged and questioned become
			'f': {ms.Flagged, ms.Hidden, ms.Flagged},
			'm': {ms.Flagged, ms.Questioned, ms.Hidden},
			'F': {ms.Flagged, ms.Flagged, ms.Flagged},
			'?': {ms.Questioned, ms.Questioned, ms.Questioned},
			'u': {ms.Hidden, ms.Hidden, ms.Hidden},
		}[mv.kind][cell]
	}
	m.judge()
	return nil
}

func (m *model) canOpen(p ms.Pos) bool {
	cell, onBoard := m.cells[p]
	return onBoard && (cell == ms.Hidden || cell == ms.Questioned)
}

func (m *model) open(p ms.Pos) {
	switch {
	case !m.canOpen(p):
	case m.layout.IsMine(p.Row, p.Col):
		m.cells[p] = ms.Exploded
	default:
		m.cells[p] = ms.Open0 + ms.Cell(minesAround(m.layout, p))
		if m.cells[p] == ms.Open0 {
			for _, q := range around(p) {
				m.open(q)
			}
		}
	}
}

func (m *model) chord(p ms.Pos) bool {
	flags, useful := 0, false
	for _, q := range around(p) {
		useful = useful || m.canOpen(q)
		if m.cells[q] == ms.Flagged || m.cells[q] == ms.KnownMine {
			flags++
		}
	}
	if !useful || m.cells[p] != ms.Open0+ms.Cell(flags) {
		return false
	}
	for _, q := range around(p) {
		m.open(q)
	}
	return true
}

func (m *model) judge() {
	m.lives -= min(m.count(ms.Exploded, ms.Exploded), 1)
	for p, cell := range m.cells {
		if cell == ms.Exploded && m.lives > 0 {
			m.cells[p] = ms.KnownMine
		}
	}
	cleared, flagged := m.count(ms.Open0, ms.Open8) == len(m.cells)-m.layout.Mines(), true
	for p, cell := range m.cells {
		flagged = flagged && (cell == ms.Flagged || cell == ms.KnownMine) == m.layout.IsMine(p.Row, p.Col)
	}
	if m.lives == 0 {
		m.state = ms.Lost
	} else if m.state == ms.Playing && []bool{cleared, cleared || flagged, cleared && flagged}[m.rule] {
		m.state = ms.Won
	}
	for p, cell := range m.cells {
		switch mine := m.layout.IsMine(p.Row, p.Col); {
		case cell == ms.KnownMine:
		case m.state == ms.Won && mine:
			m.cells[p] = ms.Flagged
		case m.state == ms.Won:
			m.cells[p] = ms.Open0 + ms.Cell(minesAround(m.layout, p))
		case m.state == ms.Lost && mine && m.canOpen(p):
			m.cells[p] = ms.Mine
		case m.state == ms.Lost && !mine && cell == ms.Flagged:
			m.cells[p] = ms.WrongFlag
		}
	}
}
