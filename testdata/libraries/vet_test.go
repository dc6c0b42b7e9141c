package libraries

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A finding is a rule at a line of a program's only file.
type finding struct {
	line string // file.go:12
	rule string
}

func TestOnlyFaultyLinesAreReported(t *testing.T) {
	found := vet(t, "./programs/...")
	for name := range programs {
		t.Run(name, func(t *testing.T) {
			want := marked(t, filepath.Join("programs", name, name+".go"))
			if len(want) != 1 {
				t.Fatalf("%d lines are marked as faulty, want 1", len(want))
			}
			if got := found[name]; !slices.Equal(got, want) {
				t.Errorf("reported %v, want %v", got, want)
			}
		})
	}
}

// marked returns the findings that a file's "want" comments call for.
func marked(t *testing.T, file string) []finding {
	t.Helper()
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var want []finding
	for i, line := range strings.Split(string(source), "\n") {
		if _, rule, ok := strings.Cut(line, "// want "); ok {
			want = append(want, finding{fmt.Sprintf("%s:%d", filepath.Base(file), i+1), strings.TrimSpace(rule)})
		}
	}
	return want
}

// vet builds urlencvet, runs it under go vet and returns the findings by directory.
func vet(t *testing.T, pattern string) map[string][]finding {
	t.Helper()
	tool := filepath.Join(t.TempDir(), "urlencvet.exe")
	goCommand(t, "-C", repository, "build", "-o", tool, "./cmd/urlencvet")
	output := json.NewDecoder(bytes.NewReader(goCommand(t, "vet", "-vettool="+tool, "-json", pattern)))

	found := map[string][]finding{}
	for output.More() {
		var packages map[string]map[string][]struct{ Category, Posn, Message string }
		if err := output.Decode(&packages); err != nil {
			t.Fatalf("reading the output of go vet: %v", err)
		}
		for path, analyzers := range packages {
			name := filepath.Base(path)
			for _, d := range analyzers["urlencvet"] {
				t.Logf("%s: %s", filepath.Base(d.Posn), d.Message)
				line := d.Posn[:strings.LastIndex(d.Posn, ":")]
				found[name] = append(found[name], finding{filepath.Base(line), d.Category})
			}
		}
	}
	return found
}

func goCommand(t *testing.T, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return stdout
}
