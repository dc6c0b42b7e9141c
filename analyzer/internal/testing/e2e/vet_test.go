package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis/unitchecker"
)

const repoRoot = "../../../.."

var toolDir string

func TestMain(m *testing.M) {
	var err error
	if toolDir, err = os.MkdirTemp("", "urlencvet-e2e"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(toolDir)
	m.Run()
}

var buildTool = sync.OnceValues(func() (string, error) {
	// go test reuses a result until a file that the test itself looked at
	// changes, and it cannot see what go build reads.
	for _, dir := range []string{"analyzer", "cmd", "internal", "pct"} {
		visit := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := filepath.WalkDir(filepath.Join(repoRoot, dir), visit); err != nil {
			return "", err
		}
	}
	if out, err := exec.Command("go", "build", "-C", repoRoot, "-o", toolDir, "./cmd/urlencvet").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return exec.LookPath(filepath.Join(toolDir, "urlencvet"))
})

// tool returns the path of the command, which is built once.
func tool(t testing.TB) string {
	t.Helper()
	path, err := buildTool()
	if err != nil {
		t.Fatalf("building urlencvet: %v", err)
	}
	return path
}

// goMod starts a module that needs nothing but the standard library.
const goMod = "module example.com/m\n\ngo 1.26\n"

// files maps slash-separated names to contents.
type files map[string]string

// A module is a Go module in a temporary folder.
type module struct {
	dir   string
	files files // as first written
}

// newModule writes a module. Its folder has a space in its name, as users' folders may.
func newModule(t testing.TB, contents files) module {
	t.Helper()
	temp, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	m := module{filepath.Join(temp, "my module"), contents}
	for name, text := range contents {
		check(t, os.MkdirAll(filepath.Dir(m.path(name)), 0o777))
		check(t, os.WriteFile(m.path(name), []byte(text), 0o666))
	}
	return m
}

func (m module) path(name string) string { return filepath.Join(m.dir, filepath.FromSlash(name)) }

// current returns the module's files as they are now.
func (m module) current(t testing.TB) files {
	t.Helper()
	now := files{}
	for name := range m.files {
		text, err := os.ReadFile(m.path(name))
		check(t, err)
		now[name] = string(text)
	}
	return now
}

func (m module) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = m.dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOPROXY=off", "GOFLAGS=-buildvcs=false")
	return cmd
}

// output runs a command that must succeed.
func output(t testing.TB, cmd *exec.Cmd) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s: %v\n%s%.4000s", cmd, err, &errs, &out)
	}
	return out.String(), errs.String()
}

// goCmd runs the go command, which must succeed without a complaint: the
// driver only logs an invalid fix, for one.
func (m module) goCmd(t testing.TB, args ...string) string {
	t.Helper()
	stdout, stderr := output(t, m.command("go", args...))
	if stderr != "" {
		t.Errorf("go %s complained:\n%s", strings.Join(args, " "), stderr)
	}
	return stdout
}

// vet returns what go vet -json reports, given its further flags and packages.
func (m module) vet(t testing.TB, args ...string) []finding {
	t.Helper()
	return m.parseFindings(t, m.goCmd(t, append([]string{"vet", "-vettool=" + tool(t), "-json"}, args...)...))
}

// fix runs go vet -fix and returns the files that it leaves.
func (m module) fix(t testing.TB, args ...string) files {
	t.Helper()
	m.goCmd(t, append([]string{"vet", "-vettool=" + tool(t), "-fix"}, args...)...)
	return m.current(t)
}

// A finding is a diagnostic as go vet -json prints it.
type finding struct {
	Rule    string `json:"category"`
	Posn    string
	Message string
	Fixes   []struct{ Edits []edit } `json:"suggested_fixes"`

	file string // relative to the module
	line int
}

func (f finding) String() string { return fmt.Sprintf("%s:%d: %s", f.file, f.line, f.Message) }

// After a //line directive a position may have no column.
var posnPattern = regexp.MustCompile(`^(.*?):(\d+)(?::\d+)?$`)

func (m module) parseFindings(t testing.TB, stream string) []finding {
	t.Helper()
	var all []finding
	for dec := json.NewDecoder(strings.NewReader(stream)); dec.More(); {
		var tree map[string]struct{ Urlencvet []finding }
		if err := dec.Decode(&tree); err != nil {
			t.Fatalf("the output is not a list of findings: %v\n%.4000s", err, stream)
		}
		for _, unit := range tree {
			all = append(all, unit.Urlencvet...)
		}
	}
	for i, f := range all {
		parts := posnPattern.FindStringSubmatch(f.Posn)
		if parts == nil {
			t.Fatalf("finding without a position: %s", f.Message)
		}
		line, err := strconv.Atoi(parts[2])
		check(t, err)
		all[i].file, all[i].line = m.relative(t, parts[1]), line
	}
	return all
}

func (m module) relative(t testing.TB, path string) string {
	t.Helper()
	name, err := filepath.Rel(m.dir, path)
	check(t, err)
	return filepath.ToSlash(name)
}

func byFile(findings []finding) map[string][]finding {
	groups := map[string][]finding{}
	for _, f := range findings {
		groups[f.file] = append(groups[f.file], f)
	}
	return groups
}

// A unit is go vet's order to analyze one package. With it the tool can be run
// alone, without the go command, the compiler or the cache.
type unit struct {
	unitchecker.Config
	module module
	file   string
}

// unit vets the package in the module's root and keeps the order.
func (m module) unit(t testing.TB) unit {
	t.Helper()
	work := t.TempDir()
	cmd := m.command("go", "vet", "-vettool="+tool(t), "-json", "-work", ".")
	cmd.Env = append(cmd.Env, "GOTMPDIR="+work)
	output(t, cmd)
	orders, err := filepath.Glob(filepath.Join(work, "*", "*", "vet.cfg"))
	check(t, err)
	for _, order := range orders {
		data, err := os.ReadFile(order)
		check(t, err)
		u := unit{module: m, file: order}
		check(t, json.Unmarshal(data, &u.Config))
		if u.Dir == m.dir {
			return u
		}
	}
	t.Fatalf("go vet left no vet.cfg for %s", m.dir)
	return unit{}
}

// analyze runs the tool on the unit.
func (u unit) analyze(t testing.TB) ([]finding, *os.ProcessState) {
	t.Helper()
	cmd := u.module.command(tool(t), "-json", u.file)
	output(t, cmd)
	stream, err := os.ReadFile(u.Stdout)
	if !errors.Is(err, fs.ErrNotExist) { // nothing to report
		check(t, err)
	}
	return u.module.parseFindings(t, string(stream)), cmd.ProcessState
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
