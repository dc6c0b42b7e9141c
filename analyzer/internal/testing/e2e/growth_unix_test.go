//go:build unix

package e2e

import (
	"runtime"
	"syscall"
	"testing"
	"time"
)

// BenchmarkGrowth runs the tool's process alone on each shape, at a tenth of
// its size and in full. It reports the CPU time and peak memory of the full run
// and their ratios to the small one; linear growth gives ratios up to 10.
//
//	go test ./analyzer/internal/testing/e2e -run '^$' -bench Growth -benchtime 1x
//
// Linux starts a child's peak at that of its parent, so run no tests first.
func BenchmarkGrowth(b *testing.B) {
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			smallUnit, fullUnit := s.unit(b, s.size/10), s.unit(b, s.size)
			var small, full usage
			for b.Loop() {
				small.measure(b, smallUnit)
				full.measure(b, fullUnit)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(full.cpu.Seconds()/float64(b.N), "cpu-s")
			b.ReportMetric(float64(full.cpu)/float64(small.cpu), "cpu-ratio")
			b.ReportMetric(float64(full.peak)/(1<<20), "peak-MB")
			b.ReportMetric(float64(full.peak)/float64(small.peak), "peak-ratio")
		})
	}
}

// unit uses the wrong escaper, so that findings and fixes are part of the cost.
func (s shape) unit(b *testing.B, n int) unit {
	contents := files{"go.mod": goMod}
	addGrown(contents, ".", s.decls(n), wrongEscaper)
	return newModule(b, contents).unit(b)
}

type usage struct {
	cpu  time.Duration // summed over runs
	peak int64         // bytes
}

func (u *usage) measure(b *testing.B, target unit) {
	findings, process := target.analyze(b)
	requireOrdinaryBug(b, ".", byFile(findings))
	peak := int64(process.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	u.cpu += process.UserTime() + process.SystemTime()
	u.peak = max(u.peak, peak)
}
