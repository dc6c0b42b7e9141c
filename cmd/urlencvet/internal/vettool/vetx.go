package vettool

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"

	"golang.org/x/tools/go/gcexportdata"
)

// A vetx is what a unit leaves for the units that import it. An empty file
// stands for the zero value.
type vetx struct {
	ForTest bool   // the unit, or one beneath it, includes test files
	Types   []byte // export data, unless the compiler supplies it
	Facts   []savedFact
}

// readVetx reads the imports' files, which are keyed by package path.
func readVetx(files map[string]string) (map[string]*vetx, error) {
	imported := make(map[string]*vetx, len(files))
	for path, name := range files {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		imported[path] = new(vetx)
		if len(data) == 0 {
			continue
		}
		if err := decode(data, imported[path]); err != nil {
			return nil, fmt.Errorf("reading the facts of %s: %w", path, err)
		}
	}
	return imported, nil
}

// export writes and returns the unit's own vetx.
func (u *unit) export(pkg *loadedPackage, facts *factStore, imported map[string]*vetx) (*vetx, error) {
	out := &vetx{ForTest: u.hasTestFiles(), Facts: facts.forImporters()}
	for _, v := range imported {
		out.ForTest = out.ForTest || v.ForTest
	}
	if !u.hasExportData() {
		var types bytes.Buffer
		if err := gcexportdata.Write(&types, pkg.fset, pkg.types); err != nil {
			return nil, err
		}
		out.Types = types.Bytes()
	}
	data, err := encode(out)
	if err != nil {
		return nil, err
	}
	return out, os.WriteFile(u.VetxOutput, data, 0o666)
}

func encode(value any) ([]byte, error) {
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(value)
	return data.Bytes(), err
}

func decode(data []byte, into any) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(into)
}
