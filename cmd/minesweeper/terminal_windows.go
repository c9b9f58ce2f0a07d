package main

import (
	"os"
	"syscall"
)

// enableEscapes asks a console to take escape codes, and reports whether it will.
func enableEscapes(console *os.File) bool {
	const virtualTerminalProcessing = 4
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(console.Fd()), &mode) != nil {
		return false
	}
	setConsoleMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	ok, _, _ := setConsoleMode.Call(console.Fd(), uintptr(mode|virtualTerminalProcessing))
	return ok != 0
}

// terminalSize is unknown, since the system call would take package unsafe.
func terminalSize(*os.File) screen { return screen{} }
