// Minesweeper-web is the classic game in a browser, with hints that explain themselves,
// odds, a review of every guess, practice positions and an editor.
//
// Usage:
//
//	minesweeper-web [-addr localhost:8080]
//
// The server keeps nothing. The browser holds the save and sends it with each request,
// so a reload or a restart loses no game. A save holds the mines, so a player who looks
// can read them, as can anyone who is sent a link: this is no place for a contest.
//
// docs/web.md describes the routes and their limits.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("minesweeper-web: ")
	addr := flag.String("addr", "localhost:8080", "the `host:port` to serve on; port 0 picks a free one")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q", flag.Arg(0))
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatalf("%q: choose another address with -addr", err)
	}
	fmt.Println("Play at", pageURL(*addr, listener.Addr().String()))
	server := http.Server{
		Handler:      newServer(timeLimit).handler(),
		ReadTimeout:  30 * time.Second,
		WriteTimeout: time.Minute,
	}
	log.Fatal(server.Serve(listener))
}

// pageURL names the host as it was asked for: a browser keeps one game for localhost, and another for 127.0.0.1.
func pageURL(asked, bound string) string {
	host, _, _ := net.SplitHostPort(asked) // both have been listened on
	_, port, _ := net.SplitHostPort(bound)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}
