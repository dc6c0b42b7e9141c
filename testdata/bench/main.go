// Bench measures what urlencvet costs on a module, next to go vet, staticcheck
// and golangci-lint, and prints each ratio with its target. It changes no file
// of the module and removes nothing from the build cache.
//
//	go -C testdata/bench run . [-rows LIST] [-count N] FOLDER
//
// It needs a Unix, which accounts for a whole tree of processes.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	groups := flag.String("rows", strings.Join(groupNames(), ","), "the groups of rows to measure")
	count := flag.Int("count", 1, "runs of each command; the least CPU time and the most memory count")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go -C testdata/bench run . [flags] FOLDER\n\nFOLDER holds a go.mod, and is absolute or relative to testdata/bench.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 || *count < 1 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := bench(ctx, flag.Arg(0), *groups, *count); err != nil {
		log.Fatal(err)
	}
}

func bench(ctx context.Context, folder, groups string, count int) error {
	rows, err := selectRows(groups)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "urlencvet-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	m, err := loadModule(ctx, folder)
	if err != nil {
		return err
	}
	l := lab{module: m, scratch: scratch, count: count}
	costs, err := l.measure(ctx, rows)
	if err != nil {
		return err
	}
	fmt.Printf("%s, runs of each command: %d\n\n", m, count)
	return printTable(os.Stdout, rows, costs)
}
