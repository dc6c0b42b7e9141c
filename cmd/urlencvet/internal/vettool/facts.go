package vettool

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"
)

// A savedFact is a fact as it is passed between units. It stays encoded until
// the analyzer asks for it, which for most it never does.
type savedFact struct {
	Package string
	Object  objectpath.Path
	Kind    string // the fact's type
	Encoded []byte
}

// A factStore holds the facts that a unit sees.
type factStore struct {
	own   *types.Package
	facts map[factKey]savedFact
	err   error // the first failure to encode or decode a fact
}

type factKey struct {
	object types.Object
	kind   string
}

func newFactStore(pkg *loadedPackage, imported map[string]*vetx) *factStore {
	s := &factStore{own: pkg.types, facts: make(map[factKey]savedFact)}
	for _, v := range imported {
		for _, saved := range v.Facts {
			if key, ok := saved.resolve(pkg.known); ok {
				s.facts[key] = saved
			}
		}
	}
	return s
}

// resolve finds what the fact is about, if the imports' types mention it.
func (f savedFact) resolve(known map[string]*types.Package) (factKey, bool) {
	pkg := known[f.Package]
	if pkg == nil {
		return factKey{}, false
	}
	object, err := objectpath.Object(pkg, f.Object)
	return factKey{object, f.Kind}, err == nil
}

func kindOf(fact analysis.Fact) string { return reflect.TypeOf(fact).String() }

func (s *factStore) exportObject(object types.Object, fact analysis.Fact) {
	encoded, err := encode(fact)
	s.err = cmp.Or(s.err, err)
	s.facts[factKey{object, kindOf(fact)}] = savedFact{Package: object.Pkg().Path(), Kind: kindOf(fact), Encoded: encoded}
}

func (s *factStore) importObject(object types.Object, into analysis.Fact) bool {
	saved, ok := s.facts[factKey{object, kindOf(into)}]
	if !ok {
		return false
	}
	reflect.ValueOf(into).Elem().SetZero() // gob leaves out zero fields
	if err := decode(saved.Encoded, into); err != nil {
		s.err = cmp.Or(s.err, fmt.Errorf("decoding a fact of %s: %w", saved.Package, err))
	}
	return true
}

// forImporters returns the facts that an importer could ask for: the package's
// own, and those about the methods and fields of others that its API hands out.
// They are sorted, so that equal facts leave importers' cache keys as they are.
func (s *factStore) forImporters() []savedFact {
	if len(s.facts) == 0 {
		return nil
	}
	var all []savedFact
	var paths objectpath.Encoder
	reachable := reachableFrom(s.own)
	for key, saved := range s.facts {
		if key.object.Pkg() == s.own {
			var err error
			if saved.Object, err = paths.For(key.object); err != nil {
				continue // no importer can refer to this object
			}
		} else if !reachable[key.object] {
			continue
		}
		all = append(all, saved)
	}
	slices.SortFunc(all, func(a, b savedFact) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Object, b.Object), cmp.Compare(a.Kind, b.Kind))
	})
	return all
}
