package pctbench

import (
	"math"
	"testing"
	"time"
)

// A Side prepares to work on the texts, and returns the work to time.
type Side func(texts []string) func()

// Each returns the side that calls f on every text.
func Each(f func(text string)) Side {
	return func(texts []string) func() {
		return func() {
			for _, text := range texts {
				f(text)
			}
		}
	}
}

// Compare runs a sub-benchmark for each workload, and logs the geometric mean
// of the speedups. The sides take turns and the fastest turn of each counts,
// since other work on the machine only ever adds time.
func Compare(b *testing.B, workloads []Workload, ours, theirs Side) {
	product, count := 1.0, 0.0
	for _, w := range workloads {
		b.Run(w.Name, func(b *testing.B) {
			runOurs, runTheirs := ours(w.Texts), theirs(w.Texts)
			ourTime, theirTime := math.Inf(1), math.Inf(1)
			for b.Loop() {
				ourTime = min(ourTime, nanosecondsPerText(runOurs, w))
				theirTime = min(theirTime, nanosecondsPerText(runTheirs, w))
			}
			b.ReportMetric(ourTime, "ns/op")
			b.ReportMetric(theirTime, "other-ns/op")
			b.ReportMetric(theirTime/ourTime, "speedup")
			product, count = product*theirTime/ourTime, count+1
		})
	}
	if count > 0 {
		b.Logf("geometric mean of the speedups: %.2f", math.Pow(product, 1/count))
	}
}

func nanosecondsPerText(run func(), w Workload) float64 {
	start := time.Now()
	run()
	return float64(time.Since(start)) / float64(len(w.Texts))
}
