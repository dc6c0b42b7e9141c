package contract

import (
	_ "embed"
	"errors"
	"fmt"
	"go/types"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/internal/importpath"
	"github.com/urlencvet/urlencvet/internal/shorthand"
)

var (
	//go:embed standard.txt
	standard string
	//go:embed libraries.txt
	libraries string
)

// A Row gives a symbol a contract, perhaps only in packages that mention another.
type Row struct {
	Symbol   string
	Contract Contract
	If       string
}

// ParseRow reads one line of the notation.
func ParseRow(line string) (row Row, err error) {
	words := strings.Fields(line)
	if len(words) == 0 || !strings.Contains(words[0], ".") || strings.ContainsAny(words[0], "()*=") {
		return row, errors.New("it must begin with a symbol such as example.com/api.Client.Get")
	}
	row.Symbol, words = importpath.Plain(words[0]), words[1:]
	if n := len(words); n >= 2 && words[n-2] == "if" {
		row.If, words = importpath.Plain(words[n-1]), words[:n-2]
	}
	row.Contract, err = Parse(words, nil)
	for i := range row.Contract {
		row.Contract[i].Local = row.If != ""
	}
	return row, err
}

var builtin = sync.OnceValue(func() (rows []Row) {
	for _, line := range shorthand.Rows(standard + libraries) {
		row, err := ParseRow(line)
		if err != nil {
			continue // TestBuiltinRowsParse names the line
		}
		row.markRequested()
		rows = append(rows, row)
	}
	return rows
})

// markRequested marks what a built-in row says of an incoming request. Outside net/url, only routers and servers return decoded text.
func (r Row) markRequested() {
	isOfRequest := requestTypes.MatchString(r.Symbol)
	for i, slot := range r.Contract {
		isDecoded := slot.State == term.Raw || slot.State == term.Either
		if slot.Role == Result && isDecoded && PackageOf(r.Symbol) != "net/url" || slot.Role.Gives() && isOfRequest {
			r.Contract[i].Origin = term.Requested
		}
	}
}

// requestTypes matches the members of the types that stand for an incoming request.
var requestTypes = regexp.MustCompile(`^net/http\.Request\.|\.(Ctx|RequestCtx|Param)\.|/aws-lambda-go/events\.\w+Request\.`)

var builtinByPackage = sync.OnceValue(func() map[string][]Row {
	byPackage := map[string][]Row{}
	for _, row := range builtin() {
		byPackage[PackageOf(row.Symbol)] = append(byPackage[PackageOf(row.Symbol)], row)
	}
	return byPackage
})

// PackageOf returns the import path in a symbol whose names are exported. Its last element may have a dot, as nats.go does.
func PackageOf(symbol string) string {
	last := strings.LastIndexByte(symbol, '/') + 1
	return symbol[:last+exportedName.FindStringIndex(symbol[last:])[0]]
}

var exportedName = regexp.MustCompile(`\.[A-Z]|$`)

// A Setting is what the conditions of rows are asked of.
type Setting interface {
	// Mentions reports whether the package's code names an object that matches.
	Mentions(match func(types.Object) bool) bool
	// Inherits reports whether it names a function or variable of a package in which an option is set.
	Inherits(option string) bool
}

// A Table finds the contracts that hold in one package.
type Table struct {
	user      []Row
	setting   Setting
	loaded    map[*types.Package]bool
	contracts map[types.Object]Contract
}

// NewTable returns the built-in rows, overridden by the user's, for a package with those imports.
func NewTable(user []Row, imports []*types.Package, setting Setting) *Table {
	t := &Table{user: user, setting: setting, loaded: map[*types.Package]bool{}, contracts: map[types.Object]Contract{}}
	for _, pkg := range imports {
		t.loadAliased(pkg)
	}
	return t
}

// Symbols yields a symbol, or the import path, of each package that has a row.
func (t *Table) Symbols() iter.Seq[string] {
	return func(yield func(string) bool) {
		for path := range builtinByPackage() {
			if !yield(path) {
				return
			}
		}
		for _, row := range t.user {
			if !yield(row.Symbol) {
				return
			}
		}
	}
}

// Of returns the contract of a function or field, or nil.
func (t *Table) Of(obj types.Object) Contract {
	t.load(obj.Pkg())
	return t.contracts[obj]
}

func (t *Table) load(pkg *types.Package) {
	if pkg == nil || t.loaded[pkg] {
		return
	}
	t.loaded[pkg] = true
	for row, member := range t.rowsFor(pkg) {
		if member.Pkg() == pkg {
			t.apply(row, member)
		}
	}
}

// loadAliased applies the rows that name a member of another package through pkg, as os.DirEntry.Name does one of io/fs.
func (t *Table) loadAliased(pkg *types.Package) {
	for row, member := range t.rowsFor(pkg) {
		if member.Pkg() != pkg {
			t.load(member.Pkg())
			t.apply(row, member)
		}
	}
}

// rowsFor yields the rows that name a member by way of pkg, in order.
func (t *Table) rowsFor(pkg *types.Package) iter.Seq2[Row, types.Object] {
	path := importpath.Plain(pkg.Path())
	return func(yield func(Row, types.Object) bool) {
		for _, row := range slices.Concat(builtinByPackage()[path], t.user) {
			if member := Find(pkg, row.Symbol); member != nil && !yield(row, member) {
				return
			}
		}
	}
}

func (t *Table) apply(row Row, member types.Object) {
	if row.Contract.Fit(member) == nil && (t.holds(row.If) || row.isOption() && t.setting.Inherits(row.If)) {
		t.contracts[member] = row.Contract
	}
}

// isOption reports whether the row says that an option makes a state uncertain. That carries over to the packages that are given the object.
func (r Row) isOption() bool {
	return r.If != "" && slices.ContainsFunc(r.Contract, func(s Slot) bool { return s.State == term.Either })
}

// Options returns the conditions of such rows that hold in a package with those imports.
func (t *Table) Options(imports []*types.Package) (options []string) {
	for _, pkg := range imports {
		for row := range t.rowsFor(pkg) {
			if row.isOption() && !slices.Contains(options, row.If) && (t.holds(row.If) || t.setting.Inherits(row.If)) {
				options = append(options, row.If)
			}
		}
	}
	slices.Sort(options)
	return options
}

// Declare gives obj a contract from a comment, unless a flag gave it one.
func (t *Table) Declare(obj types.Object, c Contract) {
	if t.Of(obj) == nil {
		t.contracts[obj] = c
	}
}

func (t *Table) holds(condition string) bool {
	member := condition[strings.LastIndexAny(condition, "./")+1:]
	return condition == "" || t.setting.Mentions(func(obj types.Object) bool {
		if imported, ok := obj.(*types.PkgName); ok {
			return importpath.Plain(imported.Imported().Path()) == condition
		}
		if obj.Name() != member || obj.Pkg() == nil {
			return false
		}
		return Find(obj.Pkg(), condition) == obj
	})
}

// Find returns the object that a symbol names, if it does so by way of pkg.
func Find(pkg *types.Package, symbol string) types.Object {
	name, ok := strings.CutPrefix(symbol, importpath.Plain(pkg.Path())+".")
	if !ok {
		return nil
	}
	name, member, hasMember := strings.Cut(name, ".")
	obj := pkg.Scope().Lookup(name)
	if obj != nil && hasMember {
		obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, member)
	}
	return obj
}

// Check returns an error if the row is about pkg and does not fit it.
func (r Row) Check(pkg *types.Package) error {
	if !importpath.Owns(pkg.Path(), r.Symbol) {
		return nil
	}
	obj := Find(pkg, r.Symbol)
	if pkg.Scope().Len() == 0 { // a driver need not load what is imported only for its effects
		return nil
	}
	if obj == nil {
		return fmt.Errorf("contract for %s: package %s has no such symbol", r.Symbol, pkg.Path())
	}
	if err := r.Contract.Fit(obj); err != nil {
		return fmt.Errorf("contract for %s: %w", r.Symbol, err)
	}
	return nil
}

// Codec is the path of this module's package pct.
const Codec = "github.com/urlencvet/urlencvet/pct"

// IsCodec reports whether pkg is that package.
func IsCodec(pkg *types.Package) bool { return importpath.Plain(pkg.Path()) == Codec }
