package driver

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// An overlay maps files to those that stand in for them, as under go build -overlay.
type overlay map[string]string

// readOverlay returns the overlay in the named file, if there is a name, for a go command that runs in dir.
func readOverlay(name, dir string) (overlay, error) {
	if name == "" {
		return nil, nil
	}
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
