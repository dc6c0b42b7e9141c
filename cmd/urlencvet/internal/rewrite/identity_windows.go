package rewrite

import (
	"io/fs"
	"os"
	"syscall"
)

func hasOtherLinks(name string, _ fs.FileInfo) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	var info syscall.ByHandleFileInformation
	return syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &info) == nil && info.NumberOfLinks > 1
}

// keepOwner has nothing to do: a new file takes its access rights from its folder.
func keepOwner(*os.File, fs.FileInfo) error { return nil }
