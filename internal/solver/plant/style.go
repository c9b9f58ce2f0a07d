package plant

// style says which tricks the planter uses. Each can be turned off here, so that BenchmarkTricks can measure it.
type style struct {
	steering       bool // draw an attempt towards being stuck
	balancing      bool // draw more mines or fewer, to come back to their share
	cutting        bool // end an attempt as soon as it cannot be a stop
	checkingBehind bool // refuse cells that could not be solved from their other side either

	abandoning     bool // leave a pocket that keeps failing to be repaired
	replanting     bool // go back when a third of the game has no stop
	savingForLater bool // and then make no more stops before that third
	sparingMines   bool // in a short game, look for a stop that leaves mines for another, and go on from it
	opening        bool // draw a part of the opening before any search
	polishing      bool // move single mines of the finished board, for more stops or less alike ones
}

// allTricks is the style of every deal. docs/performance.md says what each is worth.
var allTricks = style{
	steering:       true,
	balancing:      true,
	cutting:        true,
	opening:        true,
	polishing:      true,
	checkingBehind: true,
	abandoning:     true,
	replanting:     true,
	savingForLater: true,
	sparingMines:   true,
}
