package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

var seed = flag.Uint64("seed", 1, "seed of the composed programs")

// The least shares, in percent, that the analyzer must reach.
const (
	minCaught          = 97
	minEscapersMended  = 90
	minAllFaultsMended = 48 // no decoder is removed whose result goes to a caller
)

const composedPackages = "./app/..."

// An outcome is what running a program showed; see testdata/runner.
type outcome struct {
	Lost             string
	Intact, Reshaped []string
	Misread          map[string]string
}

func (o outcome) faulty() bool { return o.Lost != "" }

// run builds the composed programs and returns their outcomes, in order.
func (m module) run(t *testing.T) []outcome {
	t.Helper()
	var outcomes []outcome
	check(t, json.Unmarshal([]byte(m.goCmd(t, "run", "./runner")), &outcomes))
	return outcomes
}

// A sample is a program with what is known of it before any fix.
type sample struct {
	program
	outcome
	source   string
	findings []finding
	isListed bool // by the audit
}

func (s sample) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, s.program)
	if s.faulty() {
		fmt.Fprintln(&b, s.Lost)
	}
	for _, f := range s.findings {
		fmt.Fprintln(&b, f)
	}
	return b.String() + s.source
}

func TestComposed(t *testing.T) {
	programs := compose(*seed)
	m := newModule(t, composedModule(t, programs))
	outcomes := m.run(t)
	// No rule changes the findings of another, so one run gives those of the check and of the audit.
	findings, isListed := m.vet(t, "-unsafe-fixes", "-enable=unescaped-input", composedPackages), map[string]bool{}
	isAudit := func(f finding) bool { return f.Rule == "unescaped-input" }
	for file, found := range byFile(findings) {
		isListed[file] = slices.ContainsFunc(found, isAudit)
	}
	findings = slices.DeleteFunc(findings, isAudit)
	found := byFile(findings)
	var samples []sample
	for i, p := range programs {
		samples = append(samples, sample{p, outcomes[i], m.files[p.file()] + m.files[p.libFile()], found[p.file()], isListed[p.file()]})
		delete(found, p.file())
	}
	if len(found) > 0 {
		t.Errorf("findings outside the packages under analysis: %v", found)
	}

	t.Run("mix", func(t *testing.T) { testMix(t, samples) })
	t.Run("verdicts", func(t *testing.T) { testVerdicts(t, samples) })
	t.Run("witnesses", func(t *testing.T) { testWitnesses(t, samples) })
	t.Run("edits", func(t *testing.T) { m.checkEdits(t, findings, composedPackages) })
	t.Run("safe fixes", func(t *testing.T) {
		escapers, all, fixed := testFix(t, m, samples)
		escapers.require(t, minEscapersMended)
		all.require(t, 0)

		twin := newModule(t, m.files)
		twin.goCmd(t, "fix", "-fixtool="+tool(t), composedPackages)
		requireSameFiles(t, "go fix, against go vet -fix,", twin.current(t), fixed)
	})
	t.Run("all fixes", func(t *testing.T) {
		_, all, _ := testFix(t, newModule(t, m.files), samples, "-unsafe-fixes")
		all.require(t, minAllFaultsMended)
	})
}

// testMix guards the test itself. A broken part would make all its programs
// faulty, and an unused one would prove nothing.
func testMix(t *testing.T, samples []sample) {
	sound := map[string]bool{}
	for _, s := range samples {
		for _, step := range s.steps {
			sound[step.name] = sound[step.name] || !s.faulty()
		}
	}
	for _, w := range allWays() {
		if _, used := sound[w.name]; !used {
			t.Errorf("no program travels by %q", w.name)
		}
	}
	for _, p := range places {
		if !sound[p.name] {
			t.Errorf("no value survives in %q", p.name)
		}
	}
	// A way must not change what happens to the value.
	first := map[flow]sample{}
	for _, s := range samples {
		if twin, ok := first[s.flow]; !ok {
			first[s.flow] = s
		} else if twin.faulty() != s.faulty() {
			t.Errorf("one flow has two outcomes:\n%s\n%s", twin, s)
		}
	}
}

func testVerdicts(t *testing.T, samples []sample) {
	caught := tally{what: "faulty programs caught"}
	quiet := tally{what: "sound programs left alone"}
	for _, s := range samples {
		if s.faulty() {
			caught.add(len(s.findings) > 0 || s.isListed && s.codec.function == "", s)
		} else {
			quiet.add(len(s.findings) == 0, s)
		}
		if s.faulty() && len(s.findings) > 1 && s.codec.function != "" && s.origin == parameter {
			t.Errorf("one fault, several findings: %s", s)
		}
	}
	caught.require(t, minCaught)
	quiet.require(t, 100)
}

// testFix requires that -fix harms no program, and counts those that it mends.
func testFix(t *testing.T, m module, samples []sample, flags ...string) (escapers, all tally, fixed files) {
	flags = append(flags, composedPackages)
	fixed = m.fix(t, flags...)
	outcomes := m.run(t)
	escapers = tally{what: "programs with one wrong escaper mended"}
	all = tally{what: "faulty programs mended"}
	for i, s := range samples {
		after, changed := outcomes[i], fixed[s.file()] != m.files[s.file()]
		if changed {
			s.source += "\nbecame\n\n" + fixed[s.file()]
		}
		if gained := slices.DeleteFunc(after.Reshaped, func(probe string) bool { return slices.Contains(s.Reshaped, probe) }); len(gained) > 0 {
			t.Errorf("the fix lets %q change the path's shape: %s", gained, s)
		}
		if !s.faulty() {
			if changed {
				t.Errorf("a sound program was edited: %s", s)
			}
			continue
		}
		if lost := slices.DeleteFunc(slices.Clone(s.Intact), func(probe string) bool { return slices.Contains(after.Intact, probe) }); len(lost) > 0 {
			t.Errorf("%q arrived before the fix, and no longer does: %s", lost, s)
		}
		if value, _, ok := witnessOf(s); ok && changed && s.Misread[value] != "" && !slices.Contains(after.Intact, value) {
			t.Errorf("the witness %q does not arrive after the fix: %s", value, s)
		}
		all.add(!after.faulty(), s)
		if s.hasOneEscaper() {
			escapers.add(!after.faulty(), s)
		}
	}
	requireSameFiles(t, "a second -fix", m.fix(t, flags...), fixed)
	return escapers, all, fixed
}

// hasOneEscaper reports whether the text is escaped just once, by a plain call
// in the package under analysis. If such a program is faulty, that is the wrong escaper.
func (p program) hasOneEscaper() bool {
	l := p.listing()
	return slices.Contains(escapers, p.codec) && p.origin.from == elsewhere && !p.place.takesRaw &&
		!strings.Contains(l.lib, p.codec.function)
}

func requireSameFiles(t *testing.T, what string, got, want files) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if got[name] != want[name] {
			t.Errorf("%s changes %s from\n%s\nto\n%s", what, name, want[name], got[name])
		}
	}
}

// A tally counts the samples that meet a demand.
type tally struct {
	what   string
	total  int
	failed []sample
}

func (c *tally) add(ok bool, s sample) {
	c.total++
	if !ok {
		c.failed = append(c.failed, s)
	}
}

// require logs the share, and lists the other samples if it is below percent.
func (c *tally) require(t *testing.T, percent int) {
	t.Helper()
	met := c.total - len(c.failed)
	summary := fmt.Sprintf("%s: %d of %d (%.1f%%)", c.what, met, c.total, 100*float64(met)/float64(c.total))
	if c.total > 0 && 100*met >= percent*c.total {
		t.Log(summary)
		return
	}
	t.Errorf("%s, want at least %d%%; the others are", summary, percent)
	for _, s := range c.failed {
		t.Log(s)
	}
}
