//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// The signal goes to the command alone, so the child stops only if it is told to.
func TestSignalStopsTheGoCommand(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			dir := t.TempDir()
			lifeline := filepath.Join(dir, "lifeline") // the child holds it open while it lives
			must(t, syscall.Mkfifo(lifeline, 0o600))
			must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module m\n"), 0o600))
			must(t, os.WriteFile(filepath.Join(dir, "go"), []byte("#!/bin/sh\nexec >lifeline\necho started\nexec sleep 3600\n"), 0o700))

			cmd := exec.Command("urlencvet")
			cmd.Dir = dir
			cmd.Env = append(cmd.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
			must(t, cmd.Start())
			child, err := os.Open(lifeline)
			must(t, err)
			defer child.Close()
			_, err = bufio.NewReader(child).ReadString('\n')
			must(t, err)

			must(t, cmd.Process.Signal(signal))
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
				t.Errorf("the command ended with %v, want exit status 130", err)
			}
			_, err = io.ReadAll(child) // returns once the child is gone
			must(t, err)
		})
	}
}

// Reading a named pipe stands in for an analysis that does not end: neither looks at the context.
func TestSignalEndsWorkThatCannotBeStopped(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "overlay.json")
	must(t, syscall.Mkfifo(pipe, 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module m\n"), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "go"), []byte("#!/bin/sh\necho '{\"GOFLAGS\": \"-overlay=overlay.json\"}'\n"), 0o700))

	deadline, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(deadline, "urlencvet")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
	must(t, cmd.Start())
	writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // returns once the command reads
	must(t, err)
	defer writer.Close()

	must(t, cmd.Process.Signal(syscall.SIGTERM))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("the command ended with %v, want exit status 130", err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
