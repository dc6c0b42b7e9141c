package main

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
)

// A tool is one way to check a module.
type tool struct {
	name string

	// fresh returns a command that has never run: nothing is cached for it,
	// while what the compiler cached still counts. go vet keys its results by
	// the tool's content and flags, so a random salt in either does that.
	fresh func(ctx context.Context, l *lab) (command, error)
}

const (
	urlencvetPackage   = "./cmd/urlencvet"
	staticcheckPackage = "honnef.co/go/tools/cmd/staticcheck@v0.8.2"
	checkout           = "../.."
)

var (
	frontEnd = &tool{"urlencvet", func(ctx context.Context, l *lab) (command, error) {
		binary, err := l.linkSalted(ctx)
		return command{args: append([]string{binary}, l.module.frontEndArgs...), env: []string{"URLENCVET_CACHE=" + l.newPath()}, findingsExit: 1}, err
	}}
	stockVet = &tool{"go vet", func(context.Context, *lab) (command, error) {
		return goVet("-printf.funcs=salt" + rand.Text()), nil
	}}
	staticcheck = &tool{"staticcheck", func(ctx context.Context, l *lab) (command, error) {
		_, err := command{args: []string{"go", "install", staticcheckPackage}, env: []string{"GOBIN=" + l.scratch}}.run(ctx)
		return command{
			args: []string{filepath.Join(l.scratch, "staticcheck"), "-fail=", "./..."},
			env:  []string{"STATICCHECK_CACHE=" + l.newPath()},
		}, err
	}}

	vetTool = &tool{"go vet -vettool=urlencvet", func(ctx context.Context, l *lab) (command, error) {
		binary, err := l.linkSalted(ctx)
		return goVet("-vettool=" + binary), err
	}}

	golangci           = asGolangci("golangci-lint", "")
	golangciWithPlugin = asGolangci("golangci-lint + urlencvet", `
linters:
  enable: [urlencvet]
  settings:
    custom:
      urlencvet: {type: module}`)
)

// goVet passes -json, under which only a failure gives an exit status other than 0.
func goVet(flag string) command {
	return command{args: []string{"go", "vet", "-json", flag, "./..."}}
}

// asGolangci runs the default linters and what config adds, whatever the module's own configuration says.
func asGolangci(name, config string) *tool {
	return &tool{name, func(ctx context.Context, l *lab) (command, error) {
		binary, configFile := filepath.Join(l.scratch, "golangci-lint"), l.newPath()+".yml"
		if err := goBuild(ctx, "../golangci", "-o", binary); err != nil {
			return command{}, err
		}
		return command{
			args:         []string{binary, "run", "--config", configFile, "--allow-parallel-runners", "./..."},
			env:          []string{"GOLANGCI_LINT_CACHE=" + l.newPath()},
			findingsExit: 1,
		}, os.WriteFile(configFile, []byte(`version: "2"`+config), 0o666)
	}}
}

// linkSalted builds an executable whose content is new: it records its linker
// flags, unless paths are trimmed.
func (l *lab) linkSalted(ctx context.Context) (string, error) {
	binary := l.newPath()
	return binary, goBuild(ctx, checkout, "-o", binary, "-trimpath=false", "-ldflags=-X main.salt="+rand.Text(), urlencvetPackage)
}

func goBuild(ctx context.Context, dir string, args ...string) error {
	_, err := command{dir: dir, args: append([]string{"go", "build", "-buildvcs=false"}, args...)}.run(ctx)
	return err
}
