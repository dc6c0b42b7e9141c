package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// A command can be run any number of times.
type command struct {
	dir          string
	args         []string
	env          []string // added to the environment
	stdout       io.Writer
	findingsExit int // an exit status that, like 0, is no failure
}

// A cost covers a process and all its descendants.
type cost struct {
	cpu       time.Duration // user and system
	megabytes float64       // the peak resident memory of the largest
}

func (c command) run(ctx context.Context) (cost, error) {
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.dir, c.stdout, &stderr
	cmd.Env = append(cmd.Environ(), c.env...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }

	err := cmd.Run()
	if ctx.Err() != nil {
		return cost{}, context.Cause(ctx)
	}
	state := cmd.ProcessState
	if err != nil && state.ExitCode() != c.findingsExit {
		return cost{}, fmt.Errorf("%s: %w\n%s", strings.Join(c.args, " "), err, bytes.TrimSpace(stderr.Bytes()))
	}
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024 // the others count in KiB
	}
	return cost{state.UserTime() + state.SystemTime(), peak / 1e6}, nil
}

func (c command) output(ctx context.Context) (string, error) {
	var stdout strings.Builder
	c.stdout = &stdout
	_, err := c.run(ctx)
	return strings.TrimSuffix(stdout.String(), "\n"), err
}
