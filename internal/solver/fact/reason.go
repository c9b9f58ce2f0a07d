package fact

// Reason is why a cell in doubt has its verdict.
type Reason struct {
	Ground Ground

	// Cell is the guess that the reason speaks for. Rival is the one that it is compared with, if the ground or Edge
	// needs one.
	Cell, Rival Rating
	Edge        Edge // in which Cell leads
	RivalEdge   Edge // in which Rival leads, in a Tie
	IsClose     bool // Cell outweighs a safer Rival, but only just
}

// Ground is the kind of a Reason.
type Ground uint8

// The grounds.
const (
	OwnRisk      Ground = iota // the risk of the cell in question says all
	Estimate                   // the position is too complex to count
	Unrated                    // it is too complex to compare the guesses
	Spared                     // luck makes the guess safe
	Punished                   // luck makes it hit
	Unavoidable                // the whole risk of Cell comes from a 50/50
	MostWins                   // no cell wins more often than Cell
	Safest                     // no cell has less risk than Cell
	NearlySafest               // none has less in whole percent
	Outweighs                  // Cell is better than Rival
	Tie                        // they are equally good
)

// Edge is a figure in which one guess leads another.
type Edge uint8

// The edges.
const (
	NoEdge       Edge = iota
	LessRisk          // in whole percent
	BarelySafer       // by less than that
	MoreWins          // of perfect play
	MoreProgress      // see Rating
	MoreSunk          // so it adds less risk of its own
	MoreZeros         // it is likelier to open an area
	MoreFrees         // it proves more cells safe
	SaferLater        // the lookahead expects safer moves after it
	LikelyZero        // it often opens an area. This one needs no rival
)
