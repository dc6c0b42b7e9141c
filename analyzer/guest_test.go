package analyzer_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var endsProcess = regexp.MustCompile(`^(panic|log\.(Fatal|Panic)\w*|(os|syscall)\.Exit|runtime\.Goexit)$`)

// The analyzer runs in other programs' processes. golangci-lint asks a linter neither to end those nor to have an init function.
func TestAnalyzerLeavesItsHostAlone(t *testing.T) {
	t.Parallel()
	const plugin = module + "analyzer/golangci" // which can register itself only by init
	pkgs, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps}, plugin)
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		t.Fatalf("cannot list the packages: %v", err)
	}
	fset := token.NewFileSet()
	for pkg := range packages.Postorder(pkgs) {
		if !strings.HasPrefix(pkg.PkgPath, module) {
			continue
		}
		for _, name := range pkg.GoFiles {
			file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if call, ok := node.(*ast.CallExpr); ok && endsProcess.MatchString(types.ExprString(call.Fun)) {
					t.Errorf("%s: call of %s", fset.Position(call.Pos()), types.ExprString(call.Fun))
				}
				if fn, ok := node.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Name.Name == "init" && pkg.PkgPath != plugin {
					t.Errorf("%s: init function", fset.Position(fn.Pos()))
				}
			}
		}
	}
}
