package vettool

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// firstCollection is how much memory the process takes before it collects
// garbage. Nearly every package is checked in less.
const firstCollection = 300 << 20

// postponeCollection spares a short-lived process the garbage collector, which
// would mostly trace syntax and types that stay alive to the end. A package
// that outgrows [firstCollection] gets the default settings back, as a limit
// below its live heap would keep the collector running without pause.
func postponeCollection() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	percent := debug.SetGCPercent(-1)
	debug.SetMemoryLimit(firstCollection)

	garbage := new(*int) // the runtime may pool small objects that hold no pointer
	runtime.AddCleanup(garbage, func(percent int) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, percent)
}
