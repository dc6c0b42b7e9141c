// Package drivers tests urlencvet through the real programs that run or
// install it: go, golangci-lint, pre-commit and git.
package drivers

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/gotooltest"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	root     = "../.."
	golangci = "../golangci"
)

// TestDrivers runs testdata/*.txtar. A script has urlencvet and golangci-lint
// in $BIN, which is on its PATH, and a git repository of the working tree at
// $REPO, whose one commit is $COMMIT.
func TestDrivers(t *testing.T) {
	bin := t.TempDir()
	run(t, root, "go", "build", "-o", bin, "./cmd/urlencvet")
	run(t, golangci, "go", "build", "-ldflags=-s -w", "-o", filepath.Join(bin, "golangci-lint"), ".")
	run(t, golangci, "go", "build", "-o", bin, "./multichecker")
	t.Run("agree", func(t *testing.T) { driversAgree(t, bin) })
	repo, commit := snapshot(t)
	modules := run(t, root, "go", "env", "GOMODCACHE")
	run(t, root, "go", "mod", "download") // the scripts work offline
	for _, toolchain := range []string{"go1.27.0", "go1.27.5"} {
		run(t, root, "env", "GOTOOLCHAIN="+toolchain, "go", "version") // downloads it with the user's own settings
	}

	// gosec, which golangci-lint depends on, carries the schema that OASIS publishes.
	gosec := run(t, golangci, "go", "list", "-m", "-f={{.Dir}}", "github.com/securego/gosec/v2")
	variables := []string{
		"BIN=" + bin,
		"PATH=" + bin + string(filepath.ListSeparator) + os.Getenv("PATH"),
		"REPO=" + repo,
		"COMMIT=" + commit,
		"SARIF_SCHEMA=" + filepath.Join(gosec, "report", "sarif", "testdata", "sarif-schema-2.1.0.json"),
		"GOMODCACHE=" + modules,
		"GOPROXY=file://" + filepath.ToSlash(modules) + "/cache/download",
		"GOSUMDB=off",
		"ONLINE_PROXY=" + run(t, root, "go", "env", "GOPROXY"), // for toolchains
		"ONLINE_SUMDB=" + run(t, root, "go", "env", "GOSUMDB"),
		"GOTOOLCHAIN=local",
		"GIT_ALLOW_PROTOCOL=file",
	}

	params := testscript.Params{
		Dir:       "testdata",
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"findings": findings, "manual": manual, "validate": validate},
		Condition: condition,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, variables...)
			env.Setenv("HOME", env.WorkDir)
			return nil
		},
	}
	if err := gotooltest.Setup(&params); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, params)
}

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Stderr = t.Output()
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", command, err)
	}
	return strings.TrimSpace(string(output))
}

// snapshot commits the product, as it is in the working tree, to a new repository.
func snapshot(t *testing.T) (repo, commit string) {
	repo = t.TempDir()
	run(t, root, "cp", "-R", "go.mod", "go.sum", ".pre-commit-hooks.yaml", "analyzer", "cmd", "internal", "pct", repo)
	run(t, repo, "git", "init", "--quiet", "--initial-branch=main")
	run(t, repo, "git", "add", ".")
	run(t, repo, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false",
		"commit", "--quiet", "--message=Snapshot")
	return repo, run(t, repo, "git", "rev-parse", "HEAD")
}

// condition defines [ci], under which a script must not skip.
func condition(name string) (bool, error) {
	if name != "ci" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	return os.Getenv("CI") != "", nil
}

// findings stdout|stderr FILE saves the findings that a driver printed,
// sorted, and without the module's folder or golangci-lint's linter name.
func findings(ts *testscript.TestScript, _ bool, args []string) {
	var found []string
	for _, match := range findingLine.FindAllStringSubmatch(ts.ReadFile(args[0]), -1) {
		found = append(found, strings.TrimPrefix(match[1], "server/")+"\n")
	}
	slices.Sort(found)
	save(ts, args[1], strings.Join(found, ""))
}

// manual FILE [OLD NEW]... saves the YAML that the manual gives for a file of
// that name, with each OLD replaced by NEW.
func manual(ts *testscript.TestScript, _ bool, args []string) {
	page, err := os.ReadFile(filepath.Join(root, "docs", "integrations.md"))
	ts.Check(err)
	block := regexp.MustCompile("(?s)`" + regexp.QuoteMeta(args[0]) + "`:\\s+```yaml(.*?)```").FindSubmatch(page)
	if block == nil {
		ts.Fatalf("the manual has no %s", args[0])
	}
	save(ts, args[0], strings.NewReplacer(args[1:]...).Replace(string(block[1])))
}

// validate SCHEMA FILE checks a JSON file against a JSON schema.
func validate(ts *testscript.TestScript, _ bool, args []string) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(args[0])
	ts.Check(err)
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(ts.ReadFile(args[1])))
	ts.Check(err)
	ts.Check(schema.Validate(document))
}

func save(ts *testscript.TestScript, file, content string) {
	ts.Check(os.WriteFile(ts.MkAbs(file), []byte(content), 0o666))
}
