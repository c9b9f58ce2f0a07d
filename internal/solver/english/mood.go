package english

// mood says whether a sentence states a fact, or what would be so if a supposition were true.
type mood bool

const (
	factual  mood = false
	imagined mood = true
)

func moodAt(depth int) mood { return depth > 0 }

// verb returns a regular verb, or "be", "have" or "touch", for so many subjects.
func (m mood) verb(subjects int, verb string) string {
	switch {
	case m == imagined:
		return "would " + verb
	case verb == "be":
		return plural(subjects, "is", "are")
	case verb == "have":
		return plural(subjects, "has", "have")
	case verb == "touch":
		return plural(subjects, "touches", "touch")
	}
	return plural(subjects, verb+"s", verb)
}

// verbAfter is verb with an adverb before it, as in "also touches" and "would also touch".
func (m mood) verbAfter(adverb string, subjects int, verb string) string {
	if m == imagined {
		return "would " + adverb + " " + verb
	}
	return adverb + " " + m.verb(subjects, verb)
}

func (m mood) areMines(cells int) string {
	return " " + m.verb(cells, "be") + plural(cells, " a mine", " mines")
}

// areSafe never calls an imagined cell safe, because a player might open it.
func (m mood) areSafe(cells int) string {
	if m == imagined {
		return " would be empty"
	}
	return plural(cells, " is safe", " are safe")
}
