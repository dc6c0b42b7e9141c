package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap may grow to freeHeap bytes, and past that by minGrowth percent of what is alive.
const (
	freeHeap  = 384 << 20
	minGrowth = 50
)

// collectSeldom spares the garbage collector most of its work, which is to trace types that stay alive to the end.
// A memory limit would do that too, but keeps the collector running without pause once more than that is alive.
func collectSeldom() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const leastHeap = 4 << 20 // what the runtime takes a smaller one for
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(minGrowth, int(100*freeHeap/max(leastHeap, live[0].Value.Uint64()))-100))

	garbage := new(*int) // the runtime may pool small objects that hold no pointer
	runtime.AddCleanup(garbage, func(struct{}) { collectSeldom() }, struct{}{})
}
