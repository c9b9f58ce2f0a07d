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
}

func main() {
	terminal := isTerminal(os.Stdout)
	c := console{os.Stdin, os.Stdout, os.Stderr, terminal, terminal && os.Getenv("NO_COLOR") == ""}
	os.Exit(c.run(os.Args[1:]))
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && os.Getenv("TERM") != "dumb"
}

// usageError is a fault in the command line.
type usageError struct{ error }

// run runs the program and returns its exit status.
func (c console) run(args []string) int {
	command := c.play
	if len(args) > 0 && args[0] == "analyze" {
		command, args = c.analyze, args[1:]
	} else if len(args) > 0 && args[0] == "bot" {
		command, args = c.bot, args[1:]
	}
	err := command(args)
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

// explain returns an error's text without the library's name.
func explain(err error) string { return strings.ReplaceAll(err.Error(), "minesweeper: ", "") }
