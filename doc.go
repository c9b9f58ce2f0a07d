// Package minesweeper is a Minesweeper engine for bots, servers and user interfaces. It plays the game, computes
// the chance of a mine in each cell, says why a cell is safe, and makes boards that need no guess. It uses only the
// standard library, and has no global state, clock or goroutines.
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
// A game needs only [New], [Game.Reveal], [Game.ToggleFlag], [Game.CycleMark] and [Game.State]. Rows and columns
// count from 0, and the row comes first. To draw the board, use [Game.All] once, and [Game.Changed] after each
// move. To change the rules, pass [WithStart], [WithWinRule] or [WithLives] to New.
//
// Everything below is optional. Read a section when you need it.
//
// # Words used here
//
//   - A cell is covered until it is revealed, and then it is open. A zero is an open cell with no mine around it.
//   - A [Layout] says where the mines are. It is secret.
//   - A [View] is what the player sees: the numbers, the marks and the total number of mines.
//   - A layout fits a view if it agrees with every number and with the total.
//   - The risk of a cell is its chance of a mine: the share of the fitting layouts that have a mine there.
//   - A cell is certainly safe if its risk is 0. A guess opens a cell that may be safe or may be a mine.
//   - A guess is needed if waiting could not help. Any other guess is needless. See [Analysis.MustGuess].
//   - To deal a board is to lay its mines so that no guess is needed.
//   - A view is too complex if counting its layouts would take too long. Normal play almost never leads to one.
//
// # Undo, saves and other programs
//
// [Game.Undo] takes a move back. [Game.Moves] lists the moves, and [Game.Apply] makes one again.
// [Game.MarshalBinary] saves the whole game. Send a player [Game.View], which has text, JSON and gob forms. It
// shows no covered mine until the game is over. [Pos.Name] and [ParsePos] name a cell for a player, such as "C4".
//
// Every enum, such as [Level] or [State], is a name in JSON. [ParseView], [ParseLayout] and [ReadMBF] read the files
// of other programs.
//
// # Hints: which method to use
//
// A [Solver] reads a view, so it knows no more than the player does.
//
//   - For a Hint button, use [Solver.Advise]. It gives a move and its reason in English. That is two or three
//     sentences for an easy move, and can be over 100 words for a hard one. [Solver.AdviseOn] does the same for a
//     cell that the player asks about. [Advice.Lines] splits the reason into parts that you can draw.
//   - For a bot, use [Solver.Hint], which gives only the move and is faster. [Solver.Play] plays a whole game.
//   - To show the risk of every cell, use [Solver.Analyze].
//   - To show a whole proof, use [Solver.Deduce], which picks the easiest safe cell. Use [Solver.Explain] if you
//     pick the cell. [Step.Lines] explains all that one step of it proves.
//   - To compare guesses by their figures, use [Solver.Rate].
//   - To grade a board, use [Solver.Walkthrough].
//   - To try a move out, take random layouts from [Solver.Sample], and play each with [FromView].
//
// # Advice in another language
//
// The texts are in English, but you can write your own from the fields of [Advice].
//
//   - Say what to do from Verdict, Pos, Risk and Move. First and ByLuck tell you when a rule decides the result.
//   - For a certain cell, write a sentence for each [Line] of [Advice.Lines], from its Kind, Safe and Mines. More
//     and Less point to the clues of its step in Proof. [Advice.Lines] has an example in Spanish.
//   - Warn the player about the flags in Unproven.
//
// The reason for a guess exists only in English, in [Advice.Text]. In another language, show the figures in Ratings.
//
// # Boards without guessing: which way to use
//
//   - Usually, pass [WithNoGuess] to New. The first reveal then deals the board, at the [Difficulty] that you
//     choose.
//   - Use [Solver.Deal] if the game already exists, and the player chooses this rule before the first reveal.
//   - Use [NoGuessLayout] if you want only the mines, for example to write a file. It has no choice of difficulty.
//
// [WithLuck] is another way to a fair game. It keeps ordinary boards, and makes each needed guess safe.
//
// # Was a loss bad luck?
//
// [Solver.Review] lists the guesses of a game. To tell a mistake from bad luck, read [Guess].Needed. [Guess].Forced
// is narrower: it is true only if the whole board had no safe cell. A 50/50 that no later move can decide is
// Needed, even if it is not yet Forced.
//
// # Errors
//
// Hitting a mine is a [State], not an error. An error means that the call was refused and changed nothing. Test for
// errors such as [ErrFlagged] with [errors.Is]. If one cell is the cause, a [CellError] says which. No argument
// causes a panic, except a nil pointer.
//
// # Seeds
//
// The same size, number of mines, [Start], seed and first reveal always produce the same board, on every platform
// and in every release. All 64 bits of the seed are used. Seeds 0, 1, 2 and so on give unrelated boards.
//
// Two things may change in a later release, so store a save of such a game and not its seed:
//
//   - a no-guess board, unless it has [AnyDifficulty] and the size of a [Level]
//   - the cells to which [WithLuck] moves mines
//
// # Secrets and untrusted input
//
// These show where the mines are, so keep them from the player: [Game.Seed], [Game.Layout], [Game.Clone],
// [Game.SolvedBBBV], [Solver.Walkthrough] and saves. Until the game ends, it is safe to show errors and views, and to
// print a Game with fmt. Only one rule gives more away: with [WinByClearingOrFlagging], a game that goes on tells the
// player that the flags are not exactly on the mines. So the player can try flags in place of a guess.
//
// Where cheating matters, take the seed from [crypto/rand], because a date or a time can be guessed. A finished game
// shows every mine, also in its view. So do not allow an undo after a loss. If players share a board, show a loser
// only the view before the last move, as the example of a daily puzzle does.
//
// You can give untrusted data to every function that reads text, JSON or a save. Its time and memory grow only with
// the length of the data. But [New] makes a board of any size that it is asked for, so limit the sizes that users
// may choose.
//
// # Concurrency
//
// Any number of goroutines may read a [Game] at once. Use a lock if one of them makes moves. Give each goroutine
// its own [Solver].
//
// # What is stable
//
// Your programs will compile and work with later releases, and your saves will load. A struct of results, such as
// [Guess], may gain fields, but [Pos] and [Move] will not. The wording of errors and advice may change, and so may
// the solver's guesses.
package minesweeper
