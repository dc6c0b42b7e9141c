//go:build !windows

package rewrite

import (
	"io/fs"
	"os"
	"syscall"
)

func hasOtherLinks(_ string, info fs.FileInfo) bool { return info.Sys().(*syscall.Stat_t).Nlink > 1 }

func keepOwner(file *os.File, old fs.FileInfo) error {
	stat := old.Sys().(*syscall.Stat_t)
	return file.Chown(int(stat.Uid), int(stat.Gid))
}
