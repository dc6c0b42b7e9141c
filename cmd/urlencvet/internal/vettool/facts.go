package vettool

import (
	"cmp"
	"encoding/gob"
	"fmt"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"
)

// A factStore holds the facts that a unit sees. It decodes those of a
// package when the analyzer first asks about it, which for most it never does.
type factStore struct {
	own     *types.Package
	facts   map[factKey]analysis.Fact
	encoded map[string][]byte // by package path
	decoded map[*types.Package]bool
	err     error // why some facts could not be decoded
}

type factKey struct {
	pkg    *types.Package
	object types.Object // nil for a fact about the package
	kind   reflect.Type
}

// A savedFact is a fact as it is encoded.
type savedFact struct {
	Object objectpath.Path // empty for a fact about the package
	Fact   analysis.Fact
}

func newFactStore(a *analysis.Analyzer, own *types.Package, imported map[string]*vetx) *factStore {
	for _, fact := range a.FactTypes {
		gob.Register(fact)
	}
	s := &factStore{
		own:     own,
		facts:   make(map[factKey]analysis.Fact),
		encoded: make(map[string][]byte),
		decoded: map[*types.Package]bool{own: true, nil: true}, // nil owns error.Error
	}
	for _, v := range imported {
		for _, facts := range v.Facts {
			s.encoded[facts.Path] = facts.Encoded
		}
	}
	return s
}

func (s *factStore) exportObject(object types.Object, fact analysis.Fact) {
	s.facts[factKey{object.Pkg(), object, reflect.TypeOf(fact)}] = fact
}

func (s *factStore) exportPackage(fact analysis.Fact) {
	s.facts[factKey{s.own, nil, reflect.TypeOf(fact)}] = fact
}

func (s *factStore) importObject(object types.Object, into analysis.Fact) bool {
	return s.copyFact(object.Pkg(), object, into)
}

func (s *factStore) importPackage(pkg *types.Package, into analysis.Fact) bool {
	return s.copyFact(pkg, nil, into)
}

func (s *factStore) copyFact(pkg *types.Package, object types.Object, into analysis.Fact) bool {
	if !s.decoded[pkg] {
		s.decoded[pkg] = true
		s.decodePackage(pkg)
	}
	fact, ok := s.facts[factKey{pkg, object, reflect.TypeOf(into)}]
	if ok {
		reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
	}
	return ok
}

func (s *factStore) decodePackage(pkg *types.Package) {
	data, ok := s.encoded[pkg.Path()]
	if !ok {
		return
	}
	var saved []savedFact
	if err := decode(data, &saved); err != nil {
		s.err = fmt.Errorf("decoding the facts of %s: %w", pkg.Path(), err)
		return
	}
	for _, f := range saved {
		key := factKey{pkg: pkg, kind: reflect.TypeOf(f.Fact)}
		if f.Object != "" {
			var err error
			if key.object, err = objectpath.Object(pkg, f.Object); err != nil {
				continue // the imports' types do not mention this object
			}
		}
		s.facts[key] = f.Fact
	}
}

// encodeOwn returns the facts about the unit's own package, or nil if it has
// none. Equal facts give equal bytes, which keeps importers' cache keys stable.
func (s *factStore) encodeOwn() ([]byte, error) {
	var saved []savedFact
	var paths objectpath.Encoder
	for key, fact := range s.facts {
		if key.pkg != s.own {
			continue
		}
		f := savedFact{Fact: fact}
		if key.object != nil {
			var err error
			if f.Object, err = paths.For(key.object); err != nil {
				continue // no importer can refer to this object
			}
		}
		saved = append(saved, f)
	}
	if saved == nil {
		return nil, nil
	}
	slices.SortFunc(saved, func(a, b savedFact) int {
		return cmp.Or(
			cmp.Compare(a.Object, b.Object),
			cmp.Compare(reflect.TypeOf(a.Fact).String(), reflect.TypeOf(b.Fact).String()),
		)
	})
	return encode(saved)
}
