package drivers

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const pluginOnly = `version: "2"
linters:
  default: none
  enable: [urlencvet]
  settings: {custom: {urlencvet: {type: module}}}
issues: {max-same-issues: 0, max-issues-per-linter: 0, uniq-by-line: false}
run: {relative-path-mode: wd}
`

// driversAgree requires the command, go vet, a multichecker and golangci-lint to find the same in the fixtures and the real libraries.
func driversAgree(t *testing.T, bin string) {
	fixtures, config := t.TempDir(), filepath.Join(t.TempDir(), "config.yml")
	check(t, os.CopyFS(fixtures, os.DirFS("../src")))
	check(t, os.WriteFile(filepath.Join(fixtures, "go.mod"), []byte("module fixtures\ngo 1.26\nrequire lib v0.0.0\nreplace lib => ./_lib\n"), 0o666))
	check(t, os.Rename(filepath.Join(fixtures, "lib"), filepath.Join(fixtures, "_lib")))
	check(t, os.WriteFile(filepath.Join(fixtures, "_lib", "go.mod"), []byte("module lib\ngo 1.26\n"), 0o666))
	check(t, os.WriteFile(config, []byte(pluginOnly), 0o666))
	libraries, err := filepath.Abs("../libraries")
	check(t, err)

	tool := filepath.Join(bin, "urlencvet")
	for dir, pattern := range map[string]string{fixtures: "./...", libraries: "./programs/..."} {
		want := reported(t, dir, tool, pattern)
		if len(want) < 30 {
			t.Fatalf("the command finds only %q", want)
		}
		for _, driver := range [][]string{
			{"go", "vet", "-vettool=" + tool},
			{filepath.Join(bin, "multichecker")},
			{filepath.Join(bin, "golangci-lint"), "run", "--allow-parallel-runners", "--config", config},
		} {
			got := reported(t, dir, append(driver, pattern)...)
			for _, line := range slices.Concat(want, got) {
				if slices.Contains(want, line) != slices.Contains(got, line) {
					t.Errorf("the command and %s disagree on %s", filepath.Base(driver[0]), line)
				}
			}
		}
	}
}

var findingLine = regexp.MustCompile(`(?m)^(\S+\.go:\d+:\d+: .*?)(?: \(urlencvet\))?$`)

func reported(t *testing.T, dir string, command ...string) (lines []string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "URLENCVET_CACHE=off", "GOLANGCI_LINT_CACHE="+t.TempDir())
	output, _ := cmd.CombinedOutput() // each has its own status for findings, and a failure shows in the comparison
	for _, match := range findingLine.FindAllStringSubmatch(string(output), -1) {
		lines = append(lines, strings.TrimPrefix(match[1], dir+string(filepath.Separator)))
	}
	return lines
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
