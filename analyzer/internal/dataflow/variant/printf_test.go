package variant

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A probe notes that fmt printed it with a verb.
type probe struct {
	index int
	log   *[]string
}

func (p probe) Format(_ fmt.State, verb rune) {
	*p.log = append(*p.log, fmt.Sprint(p.index, string(verb)))
}

// FuzzVerbs holds the reading of a format to which operands fmt prints with which verbs.
func FuzzVerbs(f *testing.F) {
	for _, format := range []string{
		"", "/a/%s?k=%d", "%[2]s%s%[1]v", "%%%s", "%2F%s", "%20%s", "%-+# 08.3f",
		"%", "%.", "%[1]", "%é", "%.%s", "%[][]%", "%[1][", "%[0]%", "%\x00",
	} {
		f.Add(format)
	}
	f.Fuzz(func(t *testing.T, format string) {
		verbs, _ := Verbs(format, 0)
		var got, want []string
		end := 0
		for _, v := range verbs {
			if v.Start < end || v.End <= v.Start || v.End > len(format) {
				t.Fatalf("verbs of %q overlap: %+v", format, verbs)
			}
			if end = v.End; v.TakesOperand() {
				got = append(got, fmt.Sprint(v.Operand, string(v.Letter)))
			}
		}
		operands := make([]any, 8)
		if slices.ContainsFunc(verbs, func(v Verb) bool { return v.Operand >= len(operands) }) {
			return // fmt ignores an index that is out of range, which a format alone does not show
		}
		for i := range operands {
			operands[i] = probe{i, &want}
		}
		printed := fmt.Sprintf(format+"%[1]T", operands...) // an index keeps fmt from listing the unused operands
		// fmt does not ask the operand for some verbs, and gives up on bad indexes and widths.
		skipped := strings.ContainsAny(format, "Tpw*") || strings.Contains(printed, "%!") || !strings.HasSuffix(printed, "variant.probe")
		if !skipped && fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%q prints %v, want %v", format, got, want)
		}
	})
}
