// Urlencvet finds URL percent-encoding bugs in Go code.
//
// It runs by itself or as a tool of go vet:
//
//	urlencvet ./...
//	go vet -vettool=$(which urlencvet) ./...
//
// "urlencvet help" lists the subcommands and flags.
package main

import (
	"os"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
