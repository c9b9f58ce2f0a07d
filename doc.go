// Package minesweeper is a Minesweeper engine for bots, servers and user
// interfaces. It gives exact odds, says why a cell is safe, and deals boards that
// need no guess. It has no dependencies, global state, clock or goroutines.
//
// # A first game
//
//	g, err := minesweeper.New(9, 9, 10, seed) // rows, columns, mines
//	if err != nil {
//		return err
//	}
//	err = g.Reveal(4, 4)     // the first reveal is safe
//	err = g.ToggleFlag(0, 8) // or CycleMark, SetMark, Chord
//	fmt.Println(g.State(), g.MinesLeft())
//
// [New], [Game.Reveal], [Game.ToggleFlag], [Game.CycleMark] and [Game.State] are all
// that a game needs; the sections below are there for when you want more.
//
// Rows and columns count from 0, row first. [Game.At] says what one cell shows,
// [Game.All] yields them all, and [Game.Changed] only those that the latest move
// changed. [WithStart] and [WithWinRule] choose among the common rules, and
// [WithLives] lets a game go on after a mine.
//
// # History, saves and other programs
//
// [Game.Moves] lists the moves, [Game.Apply] makes one, and [Game.Undo] takes one
// back. [Game.MarshalBinary] saves a whole game. [Game.View] is what the player
// sees, as a value with text and JSON forms. [ParseView], [ParseLayout] and
// [ReadMBF] read positions and boards from other programs.
//
// The readers are fit for untrusted input: they check everything, and spend time
// and memory in proportion to the input, whatever its header claims. [New] spends
// what it is asked to, so limit the sizes that strangers may ask for.
//
// # The solver
//
// A [Solver] reasons from a View, which is what the player sees.
// [Solver.Analyze] gives the exact chance of a mine in every cell, [Solver.Hint]
// the next move, and [Solver.Play] plays a game out. Where that takes a guess,
// [Solver.Rate] says why one is better than another.
//
// # Proofs and difficulty
//
// [Solver.Deduce] and [Solver.Explain] say why a cell is safe, as the easiest
// [Proof] there is. [Step.Text] puts a step into words, and [Step.Lines] gives its
// argument a line at a time, for drawing. [Solver.Walkthrough] grades any board.
//
// # Games without bad luck
//
// A game [WithNoGuess] is dealt so that logic alone clears it, at a chosen [Difficulty].
// In a game [WithLuck], a guess that cannot be avoided is safe. Both are rules of the game:
// they need no Solver, and last through undo, reset and saves. [Game.ApplyContext] can
// cancel the moves that take time, and [Game.Fate] says what luck did to one.
//
// # Search and review
//
// [Solver.Sample] draws layouts that fit a view, and [FromView] plays on with one, so a
// bot can try things out. [Solver.Review] says which moves of a game were guesses, and
// whether they had to be.
//
// # JSON
//
// A [View], a [Move] and a [Pos] are read whole or refused with [ErrFormat]: a missing field is
// never taken for a zero. A [Game], an [Analysis] and an [Option] are never read.
//
// # Errors
//
// Hitting a mine is a [State], not an error. An error means that the call was
// refused and changed nothing. It wraps a sentinel such as [ErrFlagged] and names
// the values at fault; a [CellError] gives the cell to blame. No argument or input
// causes a panic, nil pointers aside.
//
// # Seeds
//
// The same size, mine count, start, seed and first reveal give the same board on
// every platform and in every release. All 64 bits of the seed count, and seeds
// 0, 1, 2, … give boards as independent as any others.
//
// With [WithNoGuess] that holds only at the three levels and with [AnyDifficulty]. Other no-guess boards, and
// the places to which luck moves mines, may change in a later release. Store a save of such a game.
//
// # Secrets
//
// [Game.Seed], [Game.Layout], [Game.Clone], [Game.SolvedBBBV], [Solver.Walkthrough]
// and saves know the mines. Nothing else tells on a covered cell before the game
// ends: not an error, and not a Game printed with fmt. A seed taken from the clock or
// the date can be guessed: where cheating matters, take it from crypto/rand and keep
// it from the player. [Game.Undo] after a loss lets a player use the mines that it showed.
//
// # Concurrency
//
// Methods that only read never write, so any number of goroutines may read at
// once. A [Game] that is being played needs its owner's lock, and each goroutine
// needs its own [Solver].
//
// # What is stable
//
// Programs keep compiling and working, a seed keeps its board, and a save keeps
// loading. A struct of results, such as [Guess], may gain fields; [Pos] and [Move] will not.
// The wording of errors, the solver's guesses, the boards that are dealt to
// need no guess and where luck moves mines may change from one release to the next.
package minesweeper
