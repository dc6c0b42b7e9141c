// Package e2e holds the analyzer's black-box tests. They build cmd/urlencvet
// and run it under go vet on modules written to temporary folders:
//
//   - TestComposed runs generated programs to learn which of them lose a
//     value, and holds the findings and the fixes to that.
//   - TestGrowth and BenchmarkGrowth feed it very large generated code.
//   - TestForms and its neighbours show it one bug in many spellings.
//   - TestFacts checks that facts suit go's build cache.
package e2e
