package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const usage = `Usage:
  minesweeper [flags]          play
  minesweeper analyze [FILE]   show the odds of a position, from FILE or standard input
  minesweeper bot [flags]      measure the bot's win rate; bot -h lists its flags

`

// flags is a flag set that leaves the printing of errors to run.
type flags struct {
	*flag.FlagSet
	help io.Writer
}

func (c console) newFlags() flags {
	f := flags{FlagSet: flag.NewFlagSet("minesweeper", flag.ContinueOnError), help: c.out}
	f.SetOutput(io.Discard)
	return f
}

// parse reads the flags, and allows up to maxArgs arguments after them.
func (f flags) parse(args []string, maxArgs int) error {
	switch err := f.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(f.help, usage)
		f.SetOutput(f.help)
		f.PrintDefaults()
		return err
	case err != nil:
		return usageError{errors.New(printable(err.Error()))}
	case f.NArg() > maxArgs:
		return usageError{fmt.Errorf("unexpected argument %.80q", f.Arg(maxArgs))}
	}
	return nil
}

// printable cuts long text short, and quotes text that holds something a terminal might act on.
func printable(text string) string {
	const end = 120
	if runes := []rune(text); len(runes) > 2*end {
		text = string(runes[:end]) + "…" + string(runes[len(runes)-end:])
	}
	if strconv.CanBackquote(text) && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return text
	}
	return strconv.Quote(text)
}

func (f flags) given(name string) (found bool) {
	f.Visit(func(set *flag.Flag) { found = found || set.Name == name })
	return found
}

// exclude refuses any of others beside the flag name, which would override them.
func (f flags) exclude(name string, others ...string) error {
	for _, other := range others {
		if f.given(name) && f.given(other) {
			return usageError{fmt.Errorf("-%s cannot be used with -%s", other, name)}
		}
	}
	return nil
}
