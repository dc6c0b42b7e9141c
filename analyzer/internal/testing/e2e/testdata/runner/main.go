// The runner calls each composed program with every probe and prints, as JSON,
// what became of them. Requests pass through net/http's own writer, parser and
// ServeMux in memory; nothing is dialled. The test adds a file that calls try
// for each program.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
)

// An outcome is what one program did to the probes.
type outcome struct {
	Lost     string            // the first probe that did not come back, and how
	Intact   []string          // the probes that came back
	Misread  map[string]string // what the others came back as, unless they were rejected
	Reshaped []string          // the probes that changed the number of path segments
}

var programs []func() outcome

func main() {
	if err := os.Setenv("API_URL", base.String()); err != nil {
		log.Fatal(err)
	}
	var outcomes []outcome
	for _, run := range programs {
		outcomes = append(outcomes, run())
	}
	if err := json.NewEncoder(os.Stdout).Encode(outcomes); err != nil {
		log.Fatal(err)
	}
}

// A trial is an argument for a program and the value that should come back.
type trial[T any] struct {
	arg  func() T
	want string
}

func try[T, R any](program func(T) (R, error), trials []trial[T], read reader) {
	programs = append(programs, func() (o outcome) {
		o.Misread = map[string]string{}
		usual := 0 // segments for the first probe, which is harmless
		for i, t := range trials {
			result, err := program(t.arg())
			var got string
			if err == nil {
				got, err = read(result)
				if n, ok := countSegments(result); i == 0 {
					usual = n
				} else if ok && n != usual {
					o.Reshaped = append(o.Reshaped, t.want)
				}
			}
			if err == nil && got == t.want {
				o.Intact = append(o.Intact, t.want)
			} else if err == nil {
				o.Misread[t.want] = got
			}
			if (err != nil || got != t.want) && o.Lost == "" && !hasDotSegment(t.want) {
				o.Lost = fmt.Sprintf("%q came back as %q (error: %v)", t.want, got, err)
			}
		}
		return o
	})
}
