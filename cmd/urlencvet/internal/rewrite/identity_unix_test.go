//go:build !windows

package rewrite

import (
	"os"
	"syscall"
	"testing"
)

func TestReplacedFileKeepsItsOwner(t *testing.T) {
	const user, group = 1234, 5678
	findings := findingsIn(t, "package p\n", replacement{" p", " q"})
	if err := os.Chown(findings[0].File, user, group); err != nil {
		t.Skip("only root can give a file away:", err)
	}
	if fixFile(t, findings) {
		t.Error("a file with one link was written in place")
	}
	info, err := os.Stat(findings[0].File)
	if err != nil {
		t.Fatal(err)
	}
	if stat := info.Sys().(*syscall.Stat_t); stat.Uid != user || stat.Gid != group {
		t.Errorf("the owner is %d:%d, want %d:%d", stat.Uid, stat.Gid, user, group)
	}
}
