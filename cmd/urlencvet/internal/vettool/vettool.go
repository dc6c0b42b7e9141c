// Package vettool answers the go command when urlencvet runs as its -vettool or -fixtool. x/tools' singlechecker does the work.
package vettool

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/types"
	"os"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Invoked reports whether args are those with which a build tool calls.
func Invoked(args []string) bool {
	if len(args) == 0 {
		return false
	}
	last := args[len(args)-1]
	return last == "-flags" || last == "-V=full" || strings.HasSuffix(last, ".cfg")
}

// Main serves the call, and may exit.
func Main(args []string) error {
	u := new(unit)
	if last := args[len(args)-1]; strings.HasSuffix(last, ".cfg") {
		if goVersion := os.Getenv("GOVERSION"); toolchain.IsNewer(goVersion) && os.Getenv(isChild) == "" {
			return runWithAdvice(args, toolchain.Advice(goVersion))
		}
		// The go command passes -json unless it wants fixes.
		if err := u.prepare(last, slices.Contains(args, "-json")); err != nil {
			return err
		}
	}
	a := *analyzer.Analyzer
	a.FactTypes, a.Run, a.Flags = append(slices.Clone(a.FactTypes), new(builtForTest)), u.run, flag.FlagSet{}
	analyzer.Analyzer.Flags.VisitAll(func(f *flag.Flag) {
		if _, isBool := f.Value.(interface{ IsBoolFlag() bool }); isBool {
			a.Flags.Var(f.Value, f.Name, f.Usage)
		} else {
			a.Flags.Func(f.Name, f.Usage, u.keepingError(f))
		}
	})
	singlechecker.Main(&a)
	return nil
}

const isChild = "URLENCVET_CHILD"

// runWithAdvice serves the call in a child process, because singlechecker exits on code that it cannot read.
func runWithAdvice(args []string, advice string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var complaint bytes.Buffer
	child := exec.Command(self, args...)
	child.Env, child.Stdout, child.Stderr = append(child.Environ(), isChild+"=1"), os.Stdout, &complaint
	if child.Run() != nil {
		return errors.New(strings.TrimSpace(complaint.String() + advice))
	}
	_, err = complaint.WriteTo(os.Stderr)
	return err
}

// keepingError returns a setter that leaves a bad value to be reported for the packages named, and not for each of their imports.
func (u *unit) keepingError(f *flag.Flag) func(string) error {
	return func(value string) error {
		if err := f.Value.Set(value); err != nil {
			u.badFlag = fmt.Errorf("urlencvet: -%s: %w", f.Name, err)
		}
		return nil
	}
}

func (u *unit) run(pass *analysis.Pass) (any, error) {
	if u.badFlag != nil && !u.isOnlyImported {
		return nil, u.badFlag
	}
	driven := *pass
	outcome.Wish(&driven, outcome.Wishes{DistrustExcluded: true}) // go's cache key leaves those files out
	if isBuiltForTest(pass) && u.isOnlyImported {
		driven.Report = func(analysis.Diagnostic) {}
	}
	return analyzer.Analyzer.Run(&driven)
}

// builtForTest marks a package that has test files, or imports one that has. If it is only imported, it is a second
// copy for another package's test, and the first has its findings.
type builtForTest struct{}

func (*builtForTest) AFact() {}

func isBuiltForTest(pass *analysis.Pass) bool {
	isTest := func(file *ast.File) bool { return strings.HasSuffix(pass.Fset.File(file.FileStart).Name(), "_test.go") }
	isMarked := func(pkg *types.Package) bool { return pass.ImportPackageFact(pkg, new(builtForTest)) }
	if !slices.ContainsFunc(pass.Files, isTest) && !slices.ContainsFunc(pass.Pkg.Imports(), isMarked) {
		return false
	}
	pass.ExportPackageFact(new(builtForTest))
	return true
}
