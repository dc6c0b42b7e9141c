package driver

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// An overlay maps files to those that stand in for them, as under go build -overlay.
type overlay map[string]string

// overlayFlag matches the flag among others, each of which may be quoted whole.
var overlayFlag = regexp.MustCompile(`(?:^|\s)(?:'--?overlay=([^']*)'|"--?overlay=([^"]*)"|--?overlay=(\S+))`)

// readOverlay returns the overlay that GOFLAGS names, for a go command that runs in dir.
func readOverlay(goflags, dir string) (overlay, error) {
	matches := overlayFlag.FindAllStringSubmatch(goflags, -1)
	if matches == nil {
		return nil, nil
	}
	name := cmp.Or(matches[len(matches)-1][1:]...)
	data, err := os.ReadFile(absolute(dir, name))
	if err != nil {
		return nil, err
	}
	var file struct{ Replace map[string]string }
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	o := overlay{}
	for name, actual := range file.Replace {
		o[absolute(dir, name)] = absolute(dir, actual)
	}
	return o, nil
}

func (o overlay) readFile(name string) ([]byte, error) { return os.ReadFile(cmp.Or(o[name], name)) }

func absolute(dir, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}
