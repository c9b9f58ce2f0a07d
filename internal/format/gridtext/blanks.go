package gridtext

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Fault is a place where a text may or may not have a cell. Its Line is 0 if there is none.
type Fault struct {
	Line, Column int
	Why          string
}

// WithBlanksFor settles what an empty field is. If the text has none of the symbols in
// written, their cells were left blank, and the Reader returned gives blank for each empty field.
// It also returns the first place where skipping separators might drop a cell.
func (r Reader) WithBlanksFor(blank rune, written string) (Reader, Fault) {
	if strings.ContainsAny(r.rest, written) {
		return r, r.firstEmptyField()
	}
	r.blank, r.delimiters = blank, ",;"
	if !strings.ContainsAny(r.rest, r.delimiters) && r.everyGapHasATab() { // else tabs are indentation
		r.delimiters = "\t"
	}
	return r, r.firstUnevenGap()
}

// gap is the separators between two cells of a line.
type gap struct {
	line, column int
	text         string
}

func (r Reader) gaps() iter.Seq[gap] {
	return func(yield func(gap) bool) {
		for line := range r.Lines {
			column, after, start := 0, 0, 0
			for i, symbol := range line.text {
				column++
				if isSeparator(symbol) {
					continue
				}
				if after > 0 && !yield(gap{line: line.Number, column: after + 1, text: line.text[start:i]}) {
					return
				}
				_, size := utf8.DecodeRuneInString(line.text[i:])
				after, start = column, i+size
			}
		}
	}
}

func (r Reader) firstEmptyField() Fault {
	if !strings.ContainsAny(r.rest, ",;\t") {
		return Fault{}
	}
	for g := range r.gaps() {
		if g.hasEmptyField() {
			return g.fault("there is an empty field between two cells: fill it in, or leave every safe cell blank")
		}
	}
	return Fault{}
}

// hasEmptyField counts tabs only where there is no comma or semicolon, beside which they are padding.
func (g gap) hasEmptyField() bool {
	if delimiters := strings.Count(g.text, ",") + strings.Count(g.text, ";"); delimiters > 0 {
		return delimiters > 1
	}
	return strings.Count(g.text, "\t") > 1
}

func (g gap) fault(why string) Fault { return Fault{Line: g.line, Column: g.column, Why: why} }

func (r Reader) everyGapHasATab() bool {
	for g := range r.gaps() {
		if !strings.Contains(g.text, "\t") {
			return false
		}
	}
	return true
}

func (r Reader) firstUnevenGap() Fault {
	// What stands in for the spaces of a gap.
	const (
		delimited = -1 // it has a delimiter, so its spaces do not matter
		none      = -2 // there has been no gap yet
	)
	first := none
	for g := range r.gaps() {
		spaces := utf8.RuneCountInString(g.text) - strings.Count(g.text, `"`)
		if strings.ContainsAny(g.text, r.delimiters) {
			spaces = delimited
		}
		if first == none {
			first = spaces
		} else if spaces != first && max(spaces, first) > 0 {
			return g.fault("the cells are unevenly spaced, so a space may be a cell: write safe cells as . or 0")
		}
	}
	return Fault{}
}

// WithSpacesFor returns a Reader in which each space is the cell blank, if the text could
// mean that: it has a space, and its lines are equally long and hold only spaces and symbols.
func (r Reader) WithSpacesFor(blank rune, symbols string) (Reader, bool) {
	if !strings.Contains(r.rest, " ") || strings.Trim(r.rest, symbols+" \r\n") != "" {
		return r, false
	}
	width := 0
	for line := range strings.FieldsFuncSeq(r.rest, func(r rune) bool { return r == '\r' || r == '\n' }) {
		if width > 0 && len(line) != width {
			return r, false
		}
		width = len(line)
	}
	r.rest = strings.ReplaceAll(r.rest, " ", string(blank))
	return r, true
}
