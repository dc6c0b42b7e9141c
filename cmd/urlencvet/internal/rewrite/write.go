package rewrite

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write saves the new content. If that fails, the file keeps the old.
func (c Change) Write() error {
	if err := c.write(); err != nil {
		return notFixed(c.File, err)
	}
	return nil
}

func (c Change) write() error {
	target, err := filepath.EvalSymlinks(c.File)
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	if info.Mode()&0o200 == 0 {
		return errors.New("it is read-only")
	}
	if current, err := os.ReadFile(target); err != nil || !bytes.Equal(current, c.Old) {
		return cmp.Or(err, errStale)
	}
	if hasOtherLinks(target, info) {
		return c.overwrite(target)
	}
	if err := c.replace(target, info); !errors.Is(err, errOwner) {
		return err
	}
	return c.overwrite(target)
}

// errOwner is what a user meets who may write another's file, but not give a new one away.
var errOwner = errors.New("a new file cannot be given the old one's owner")

// replace puts a new file in the place of the old, all at once.
func (c Change) replace(target string, old fs.FileInfo) error {
	temp, err := os.CreateTemp(filepath.Dir(target), ".urlencvet-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if keepOwner(temp, old) != nil {
		return errors.Join(errOwner, temp.Close())
	}
	_, err = temp.Write(c.New)
	if err := errors.Join(err, temp.Chmod(old.Mode()), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), target)
}

// overwrite writes into the file itself. It never cuts the file first, so a
// full disk leaves room to put the old content back.
func (c Change) overwrite(target string) error {
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	fill := func(content []byte) error {
		if _, err := file.WriteAt(content, 0); err != nil {
			return err
		}
		return file.Truncate(int64(len(content)))
	}
	if err = fill(c.New); err != nil {
		err = errors.Join(err, fill(c.Old))
	}
	return errors.Join(err, file.Close())
}
