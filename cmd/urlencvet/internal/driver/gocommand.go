package driver

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// A goCommand is the go command as it runs in one module or workspace.
type goCommand struct {
	dir        string
	env, flags []string
	settings   map[string]string // of go env; go.mod can select another toolchain
}

var (
	goSettings  = []string{"GOVERSION", "GOARCH", "GOFLAGS", "GOROOT", "GOMODCACHE"}
	cgoSettings = []string{"GOOS", "CC", "CGO_CPPFLAGS", "CGO_CFLAGS"} // they have a say in C's types and constants
)

// seldomCollects saves go list, which is most of a cached run, a third of its time. The user's own setting wins.
const seldomCollects = "GOGC=400"

func (c *Checker) goCommandFor(ctx context.Context, run target.Run) (*goCommand, error) {
	// Each run has a go.mod, and only the go command in module mode tells the user's packages from the rest.
	env := slices.Concat([]string{seldomCollects}, os.Environ(), []string{"GO111MODULE=on", "GOPACKAGESDRIVER=off"})
	g := &goCommand{dir: run.Dir, env: env, flags: c.BuildFlags}
	if run.NoWorkspace {
		g.env = append(g.env, "GOWORK=off")
	}
	cmd := exec.CommandContext(ctx, "go", slices.Concat([]string{"env", "-json"}, goSettings, cgoSettings)...)
	cmd.Dir, cmd.Env = g.dir, g.env
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, errors.New(strings.TrimSpace(string(exit.Stderr)))
	} else if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(output, &g.settings); err != nil {
		return nil, err
	}
	return g, g.moveModfile()
}

// moveModfile makes an argument of the -modfile in GOFLAGS. go/packages asks for the version with modules off, which that flag forbids.
// The file stands in for the go.mod of the current folder, and not for that of a nested module.
func (g *goCommand) moveModfile() error {
	name := g.flag("modfile")
	if name == "" {
		return nil
	}
	g.env = append(g.env, "GOFLAGS="+g.settings["GOFLAGS"]+" -modfile=")
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	if module := target.ModuleOf(here); module == "" || module == absolute(module, g.dir) {
		g.flags = slices.Concat(g.flags, []string{"-modfile=" + absolute(here, name)})
	}
	return nil
}

// flag returns the last value that GOFLAGS gives a flag. Each of them may be quoted whole.
func (g *goCommand) flag(name string) string {
	setting := regexp.MustCompile(strings.ReplaceAll(`(?:^|\s)(?:'--?NAME=([^']*)'|"--?NAME=([^"]*)"|--?NAME=(\S*))`, "NAME", name))
	matches := setting.FindAllStringSubmatch(g.settings["GOFLAGS"], -1)
	if matches == nil {
		return ""
	}
	return cmp.Or(matches[len(matches)-1][1:]...)
}

// list loads packages under a configuration that has the mode, and any flags of its own.
func (g *goCommand) list(ctx context.Context, config packages.Config, patterns ...string) ([]*packages.Package, error) {
	config.Context, config.Dir, config.Env, config.BuildFlags = ctx, g.dir, g.env, slices.Concat(g.flags, config.BuildFlags)
	pkgs, err := packages.Load(&config, patterns...)
	if err != nil {
		_, message, isFromGo := strings.Cut(err.Error(), "stderr: ")
		if isFromGo {
			err = errors.New(strings.TrimSpace(message))
		}
	}
	return pkgs, err
}
