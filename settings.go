package minesweeper

import "github.com/minesweeper/minesweeper/internal/enum"

// Level is one of the three classic boards.
type Level uint8

// The classic boards.
const (
	Beginner     Level = iota // 9×9 with 10 mines
	Intermediate              // 16×16 with 40 mines
	Expert                    // 16 rows and 30 columns with 99 mines
)

var levelNames = enum.New[Level]("Level", "beginner", "intermediate", "expert")

// String returns "beginner", "intermediate" or "expert".
func (l Level) String() string { return levelNames.String(l) }

// MarshalText returns the level's name, or [ErrFormat] for an unknown value.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l, ErrFormat) }

// UnmarshalText reads the level's name, in any letter case, or its number. Other text is [ErrFormat].
func (l *Level) UnmarshalText(text []byte) error {
	return levelNames.UnmarshalStored(l, text, ErrFormat)
}

// UnmarshalJSON reads what UnmarshalText does, and also a number without quotes. For null, l is unchanged.
func (l *Level) UnmarshalJSON(data []byte) error {
	return levelNames.UnmarshalStoredJSON(l, data, ErrFormat)
}

// Set lets you use a *Level as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (l *Level) Set(name string) error {
	return levelNames.Unmarshal(l, []byte(name), ErrInvalidConfig)
}

// Size returns the level's board, or zeros for an unknown level.
func (l Level) Size() (rows, cols, mines int) {
	switch l {
	case Beginner:
		return 9, 9, 10
	case Intermediate:
		return 16, 16, 40
	case Expert:
		return 16, 30, 99
	}
	return 0, 0, 0
}

// New starts a game of this level. The seed and the options are as for the function [New].
func (l Level) New(seed int64, opts ...Option) (*Game, error) {
	if err := levelNames.Check(l, ErrInvalidConfig); err != nil {
		return nil, err
	}
	rows, cols, mines := l.Size()
	return New(rows, cols, mines, seed, opts...)
}

// Start says how the first reveal is protected. Mines that are in its way move to other cells. Every allowed layout
// is equally likely.
type Start uint8

// The starts. SafeStart is the default.
const (
	SafeStart        Start = iota // the first cell is not a mine
	OpeningStart                  // the first cell is a zero, so it opens an area
	UnprotectedStart              // the first reveal may lose
)

var startNames = enum.New[Start]("Start", "safe", "opening", "unprotected")

// String returns "safe", "opening" or "unprotected".
func (s Start) String() string { return startNames.String(s) }

// MarshalText returns the start's name, or [ErrFormat] for an unknown value.
func (s Start) MarshalText() ([]byte, error) { return startNames.Marshal(s, ErrFormat) }

// UnmarshalText reads the start's name, in any letter case, or its number. Other text is [ErrFormat].
func (s *Start) UnmarshalText(text []byte) error {
	return startNames.UnmarshalStored(s, text, ErrFormat)
}

// UnmarshalJSON reads what UnmarshalText does, and also a number without quotes. For null, s is unchanged.
func (s *Start) UnmarshalJSON(data []byte) error {
	return startNames.UnmarshalStoredJSON(s, data, ErrFormat)
}

// Set lets you use a *Start as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (s *Start) Set(name string) error {
	return startNames.Unmarshal(s, []byte(name), ErrInvalidConfig)
}

// WinRule says what wins a game. No rule wins before the first reveal.
//
// With [WinByClearingOrFlagging], a player can test a guess at no risk: if the flags are wrong, the game simply goes
// on. Near the end, a bot can try each way to flag the last mines. Use another rule where players compete.
type WinRule uint8

// The win rules. WinByClearing is the default.
const (
	WinByClearing            WinRule = iota // every safe cell is open
	WinByClearingOrFlagging                 // every safe cell is open, or the flags are exactly on the mines
	WinByClearingAndFlagging                // every safe cell is open and every mine flagged
)

var winRuleNames = enum.New[WinRule]("WinRule", "clearing", "clearing-or-flagging", "clearing-and-flagging")

// String returns "clearing", "clearing-or-flagging" or "clearing-and-flagging".
func (r WinRule) String() string { return winRuleNames.String(r) }

// MarshalText returns the rule's name, or [ErrFormat] for an unknown value.
func (r WinRule) MarshalText() ([]byte, error) { return winRuleNames.Marshal(r, ErrFormat) }

// UnmarshalText reads the rule's name, in any letter case, or its number. Other text is [ErrFormat].
func (r *WinRule) UnmarshalText(text []byte) error {
	return winRuleNames.UnmarshalStored(r, text, ErrFormat)
}

// UnmarshalJSON reads what UnmarshalText does, and also a number without quotes. For null, r is unchanged.
func (r *WinRule) UnmarshalJSON(data []byte) error {
	return winRuleNames.UnmarshalStoredJSON(r, data, ErrFormat)
}

// Set lets you use a *WinRule as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (r *WinRule) Set(name string) error {
	return winRuleNames.Unmarshal(r, []byte(name), ErrInvalidConfig)
}
