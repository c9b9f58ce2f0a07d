//go:build !windows

package main

import (
	"fmt"
	"os"
	"os/exec"
)

// enableEscapes reports whether a terminal takes escape codes, which here they all do.
func enableEscapes(*os.File) bool { return true }

// terminalSize asks stty, since the system call would take package unsafe.
func terminalSize(terminal *os.File) (s screen) {
	stty := exec.Command("stty", "size")
	stty.Stdin = terminal
	size, _ := stty.Output() // a failure leaves the size unknown
	_, _ = fmt.Sscan(string(size), &s.lines, &s.columns)
	return s
}
