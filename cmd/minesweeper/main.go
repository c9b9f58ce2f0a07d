// Minesweeper is the classic game, played at the console.
//
// Usage:
//
//	minesweeper [flags]          play
//	minesweeper analyze [FILE]   show the odds of a position
//	minesweeper bot [flags]      measure the bot's win rate
//
// Run it with -h for the flags, and type help in a game for the moves.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// Exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

// console is the program's surroundings.
type console struct {
	in          io.Reader
	out, errOut io.Writer
	terminal    bool // out understands escape codes
	color       bool
	screen      screen
}

func main() {
	c := console{in: os.Stdin, out: os.Stdout, errOut: os.Stderr}
	if isTerminal(os.Stdout) {
		c.terminal = true
		c.color = os.Getenv("NO_COLOR") == ""
		c.screen = measureScreen(os.Stdout)
	}
	os.Exit(c.run(os.Args[1:]))
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// usageError is a fault in the command line.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// run runs the program and returns its exit status.
func (c console) run(args []string) int {
	out := &output{w: c.out}
	c.out = out
	command := c.play
	if len(args) > 0 && args[0] == "analyze" {
		command, args = c.analyze, args[1:]
	} else if len(args) > 0 && args[0] == "bot" {
		command, args = c.bot, args[1:]
	}
	err := command(args)
	if out.err != nil {
		err = fmt.Errorf("cannot write the output: %w", out.err)
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return exitOK
	}
	fmt.Fprintln(c.errOut, "minesweeper:", explain(err))
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(c.errOut, "Run with -h for help.")
		return exitUsage
	}
	return exitFailed
}

// explain returns an error's text without the library's name, and counts its cell as the player does.
func explain(err error) string {
	if cell := new(minesweeper.CellError); errors.Is(err, minesweeper.ErrContradiction) && errors.As(err, &cell) {
		return fmt.Sprintf("impossible position: the number at %s cannot be satisfied", place(cell.Pos))
	}
	return strings.ReplaceAll(err.Error(), "minesweeper: ", "")
}
