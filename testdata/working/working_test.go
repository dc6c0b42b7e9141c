// Package working applies the fixes to programs that work, and that were written to trap them.
//
// Each program has a test. Those under programs/guarded must pass it after fixes of either grade.
// Those under programs/working must pass it after the safe ones, and still build after the others.
package working

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestFixesHarmNoProgram(t *testing.T) {
	tool := filepath.Join(t.TempDir(), "urlencvet.exe")
	run(t, "../..", "go", "build", "-o", tool, "./cmd/urlencvet")

	t.Run("safe", func(t *testing.T) {
		dir := fixed(t, tool, "-fix")
		run(t, dir, "go", "test", "-vet=off", "-tags=integration", "./...")
	})
	t.Run("unsafe", func(t *testing.T) {
		dir := fixed(t, tool, "-fix", "-unsafe-fixes")
		run(t, dir, "go", "test", "-vet=off", "-tags=integration", "./guarded/...")
		run(t, dir, "go", "test", "-vet=off", "-tags=integration", "-run=^$", "./working/...")
	})
}

// fixed returns a copy of the programs after the tool has run on it.
func fixed(t *testing.T, tool string, flags ...string) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("programs")); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), tool, flags...)
	cmd.Dir = dir
	const findingsLeft = 1
	if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != findingsLeft {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return dir
}

func run(t *testing.T, dir, name string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}
