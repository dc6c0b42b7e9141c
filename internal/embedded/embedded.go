// Package embedded reads the templates that a program embeds. No driver lists those, so each cache has to be told of them.
package embedded

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
)

// A Glob is the files that match a pattern below a folder.
type Glob struct{ Folder, Pattern string }

// A File is the base name and the text of one.
type File struct{ Name, Text string }

// Read returns the files. The go command has checked that they can be read.
func (g Glob) Read() (files []File) {
	folder := os.DirFS(g.Folder)
	names, _ := fs.Glob(folder, path.Clean(g.Pattern))
	for _, name := range names {
		text, _ := fs.ReadFile(folder, name)
		files = append(files, File{path.Base(name), string(text)})
	}
	return files
}

// A Digest changes when the files do.
type Digest = [sha256.Size]byte

// DigestOf returns that of some files.
func DigestOf(files []File) Digest { return sha256.Sum256(fmt.Appendf(nil, "%q", files)) }

// Reads are the files that an analysis has read, as they were then.
type Reads map[Glob]Digest

// StillHold reports whether none of them has changed, come or gone.
func (r Reads) StillHold() bool {
	for glob, digest := range r {
		if DigestOf(glob.Read()) != digest {
			return false
		}
	}
	return true
}
