package cli

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// grace is how long an interrupted run has to stop the go command.
const grace = 200 * time.Millisecond

// writing is held while a file of the user's is written.
var writing sync.Mutex

// untilInterrupted returns the status of work, or exitInterrupted soon after a signal.
// An analysis cannot be stopped, so work may then be left running, and the caller must exit.
func untilInterrupted(work func(context.Context) int) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	done := make(chan int, 1)
	go func() { done <- work(ctx) }()
	select {
	case status := <-done:
		if ctx.Err() == nil {
			return status
		}
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(grace):
		}
	}
	writing.Lock() // for good: the file in hand is finished, and no other begun
	return exitInterrupted
}
