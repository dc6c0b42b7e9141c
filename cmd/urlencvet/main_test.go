package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/gotooltest"
	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"urlencvet": main})
}

// TestScripts runs testdata/*.txtar. In a script, $TOOL is the command's path.
func TestScripts(t *testing.T) {
	tool, err := exec.LookPath("urlencvet")
	if err != nil {
		t.Fatal(err)
	}
	params := testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": status, "windows": windows, "damage": damage, "rename": rename},
		Setup: func(env *testscript.Env) error {
			env.Setenv("TOOL", tool)
			env.Setenv("URLENCVET_CACHE", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("GOPROXY", "off")
			env.Setenv("GOTOOLCHAIN", "local")
			return nil
		},
	}
	if err := gotooltest.Setup(&params); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, params)
}

// status N PROGRAM [ARG...] runs a program that must exit with status N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// windows FILE... saves files again with a byte-order mark and CRLF.
func windows(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		content := "\uFEFF" + strings.ReplaceAll(ts.ReadFile(file), "\n", "\r\n")
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(content), 0o666))
	}
}

// damage FOLDER changes one byte in the middle of each file below it.
func damage(ts *testscript.TestScript, _ bool, args []string) {
	files, err := filepath.Glob(filepath.Join(args[0], "*", "*"))
	ts.Check(err)
	if len(files) == 0 {
		ts.Fatalf("there is nothing in %s", args[0])
	}
	for _, file := range files {
		content := []byte(ts.ReadFile(file))
		content[len(content)/2] ^= 1
		ts.Check(os.WriteFile(file, content, 0o666))
	}
}

// rename FILE NAME gives a file a name that is written with Go's escapes.
func rename(ts *testscript.TestScript, _ bool, args []string) {
	name, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.Rename(ts.MkAbs(args[0]), ts.MkAbs(name)))
}
