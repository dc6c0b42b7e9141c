package render

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// Progress keeps a line on a terminal that tells how long a run has taken
// and how many packages it has checked. A run of under a second shows nothing.
// The line is gone when stop returns.
func Progress(w io.Writer, packages *atomic.Int64) (stop func()) {
	const clearLine = "\r\x1b[K"
	done := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for seconds, tick := 0, time.Tick(time.Second); ; {
			select {
			case <-tick:
				seconds++
				fmt.Fprintf(w, "%schecking: %s done, %ds", clearLine, Count(int(packages.Load()), "package"), seconds)
			case <-done:
				if seconds > 0 {
					fmt.Fprint(w, clearLine)
				}
				return
			}
		}
	})
	return func() {
		close(done)
		drawing.Wait()
	}
}
