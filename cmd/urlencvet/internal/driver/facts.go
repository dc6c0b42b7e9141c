package driver

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"
)

// facts holds those of one package by the names of their objects. Most names that are asked for have none,
// and then no path need be followed.
type facts map[string][]fact

type fact struct {
	Object  objectpath.Path
	Encoded []byte
}

// digest returns a key for the facts of some names.
func (f facts) digest(names []string) key {
	h := sha256.New()
	for _, name := range names {
		for _, one := range f[name] {
			fmt.Fprintln(h, name, one.Object, len(one.Encoded))
			h.Write(one.Encoded)
		}
	}
	return key(h.Sum(nil))
}

// A read is what an analysis asked of another package, and what the answers were.
type read struct {
	Package string
	Names   []string
	Answers key
}

// stillHold reports whether the same questions get the same answers. So an edit stops at the packages whose facts it leaves alone.
func (g *graph) stillHold(reads []read) bool {
	return !slices.ContainsFunc(reads, func(r read) bool {
		n := g.nodes[r.Package]
		return n == nil || n.result().Facts.digest(r.Names) != r.Answers
	})
}

// An exchange serves the facts of one analysis. The analyzer has one type of fact, and asks only about other packages.
type exchange struct {
	g        *graph
	asked    map[*node][]string
	exported facts
	paths    objectpath.Encoder
}

func (x *exchange) importFact(obj types.Object, into analysis.Fact) bool {
	owner := x.g.owner(obj.Pkg())
	if owner == nil || owner.isStandard {
		return false
	}
	x.asked[owner] = append(x.asked[owner], obj.Name())
	for _, f := range owner.result().Facts[obj.Name()] {
		if found, _ := objectpath.Object(obj.Pkg(), f.Object); found == obj {
			must(json.Unmarshal(f.Encoded, into))
			return true
		}
	}
	return false
}

func (x *exchange) exportFact(obj types.Object, value analysis.Fact) {
	path, err := x.paths.For(obj)
	if err != nil {
		return // no importer can name it
	}
	encoded, err := json.Marshal(value)
	must(err)
	same := append(x.exported[obj.Name()], fact{path, encoded})
	slices.SortFunc(same, func(a, b fact) int { return strings.Compare(string(a.Object), string(b.Object)) })
	x.exported[obj.Name()] = same
}

func (x *exchange) reads() (reads []read) {
	for _, n := range slices.SortedFunc(maps.Keys(x.asked), func(a, b *node) int { return strings.Compare(a.ID, b.ID) }) {
		if n.isFixed() {
			continue
		}
		names := slices.Compact(slices.Sorted(slices.Values(x.asked[n])))
		reads = append(reads, read{n.ID, names, n.result().Facts.digest(names)})
	}
	return reads
}

// isFixed reports whether the key of an importer settles the package's result, which a cached run then need not load.
func (n *node) isFixed() bool {
	e := n.result()
	return n.isFrozen() && len(e.Reads) == 0 && len(e.Problems) == 0
}

// must is for what only a fault of this program can make fail. The panic becomes a problem of the package.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
