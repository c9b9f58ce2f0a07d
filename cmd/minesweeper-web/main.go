// Minesweeper-web is the classic game in a browser, with hints that explain themselves,
// odds, and a review of every guess.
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
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	server := http.Server{Handler: newServer(timeLimit), ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute}
	log.Fatal(server.Serve(listener))
}
