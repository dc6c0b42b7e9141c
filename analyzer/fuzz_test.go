package analyzer_test

import (
	"go/ast"
	"go/types"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

// FuzzMutants changes a fixture in a few places, and runs every rule on it. The analyzer must not panic, and each fix must compile.
//
//	go test ./analyzer -run '^$' -fuzz Mutants -fuzztime 5m
func FuzzMutants(f *testing.F) {
	fixtures := allFixtures(f)
	for seed := range uint64(2 * len(fixtures)) {
		f.Add(seed)
	}
	a, err := analyzer.New(analyzer.Config{Enable: []string{"all"}, Tests: true, UnsafeFixes: true})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := snippet.Load(t, fixtures[seed%uint64(len(fixtures))].source)
		for range 2 + random.IntN(10) {
			if mutant, err := snippet.TryLoad(t, p.Edited(mutation(p, random))); err == nil {
				p = mutant
			}
		}
		t.Log(p.Edited(nil)) // shown if it fails
		for _, finding := range p.AskWhy().Run(a).Findings {
			for _, fix := range finding.SuggestedFixes {
				snippet.Load(t, p.Edited(fix.TextEdits))
			}
		}
	})
}

// rewritings are what a mutation makes of a text X. Y is another text of the same program.
var rewritings = []string{
	`Y`, `X + Y`, `Y + X`, `""`, `"/" + X`, `X + "?k=" + Y`, `"https://u:" + X + "@h/"`, `"a%20b"`, `"%"`, `"file:" + X`, `X[1:]`, `X[:len(Y)]`,
	`url.QueryEscape(X)`, `url.PathEscape(X)`, `(&url.URL{Path: X, RawQuery: Y}).String()`, `url.Values{X: {Y}}.Encode()`, `url.UserPassword(X, Y).String()`,
	`func() string { s, _ := url.QueryUnescape(X); return s }()`, `func() string { u, _ := url.Parse(X); return u.Path }()`,
	`func(s string) string { for range s { s += Y }; return s }(X)`, `func(s string) string { if s == Y { return "a" }; return s }(X)`,
	`func(escape func(string) string) string { return escape(X) }(url.QueryEscape)`, `func() string { link, _ := url.JoinPath(X, Y); return link }()`,
	`[]string{X, Y}[0]`, `map[string]string{X: Y}["k"]`, `struct{ f string }{X}.f`, `string([]byte(X))`, `any(X).(string)`,
	`fmt.Sprintf(X, Y)`, `fmt.Sprintf("%[2]s/%[1]v%", X, Y)`, `fmt.Sprint(X, 1)`, `path.Join(X, Y)`, `filepath.Base(X)`,
	`strings.ReplaceAll(X, " ", "%20")`, `strings.ReplaceAll(X, "", Y)`, `strings.Replace(X, "{k}", Y, 1)`, `strings.NewReplacer().Replace(X)`,
	`strings.Split(X, "/")[1]`, `strings.TrimPrefix(X, "https://")`, `strings.Join([]string{X, Y}, "&")`, `base64.StdEncoding.EncodeToString([]byte(X))`,
}

// mutation returns an edit that rewrites a text of the main package, or drops or repeats a statement.
func mutation(p *snippet.Program, random *rand.Rand) []analysis.TextEdit {
	var texts, statements []ast.Node
	file := p.Main().Files[0]
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.BlockStmt:
			for _, statement := range n.List {
				statements = append(statements, statement)
			}
		case ast.Expr:
			if tv := p.Main().TypesInfo.Types[n]; tv.IsValue() && tv.Type == types.Typ[types.String] {
				texts = append(texts, n)
			}
		}
	}
	pick := func(nodes []ast.Node) ast.Node { return nodes[random.IntN(len(nodes))] }
	if len(statements) > 0 && (len(texts) == 0 || random.IntN(5) == 0) {
		statement := pick(statements)
		repeated := strings.Repeat(p.Text(statement)+"\n", 2*random.IntN(2))
		return []analysis.TextEdit{{Pos: statement.Pos(), End: statement.End(), NewText: []byte(repeated)}}
	}
	if len(texts) == 0 {
		return nil
	}
	x, rewriting := pick(texts), rewritings[random.IntN(len(rewritings))]
	text := strings.NewReplacer("X", p.Text(x), "Y", p.Text(pick(texts))).Replace(rewriting)
	edits := []analysis.TextEdit{{Pos: x.Pos(), End: x.End(), NewText: []byte(text)}}
	for _, path := range []string{"net/url", "fmt", "strings", "path", "path/filepath", "encoding/base64"} {
		name := path[strings.LastIndexByte(path, '/')+1:]
		if strings.Contains(rewriting, name+".") && p.Main().TypesInfo.Scopes[file].Lookup(name) == nil {
			edits = append(edits, analysis.TextEdit{Pos: file.Name.End(), End: file.Name.End(), NewText: []byte("\nimport \"" + path + "\"")})
		}
	}
	return edits
}
