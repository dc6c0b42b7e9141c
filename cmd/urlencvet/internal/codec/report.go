package codec

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// A report is a table with a row for each part, and notes under the rows.
type report struct {
	table      strings.Builder
	depth      int      // how many URLs the current one lies in
	passwords  []string // those that were masked and are still to be checked
	firstFault error
}

func (r *report) indent() string { return strings.Repeat("  ", r.depth) }

func (r *report) row(name, sent, decoded string) {
	cell := func(s string) string { return cmp.Or(printable.Text(s), "(empty)") }
	fmt.Fprintf(&r.table, "%s%-12s %-27s  %s\n", r.indent(), name, cell(sent), cell(decoded))
}

func (r *report) note(format string, args ...any) {
	fmt.Fprintf(&r.table, "%s  ! %s\n", r.indent(), printable.Text(fmt.Sprintf(format, args...)))
}

func (r *report) noteIf(applies bool, text string) {
	if applies {
		r.note("%s", text)
	}
}

// fault notes what makes the named part unreadable. A fault of a nested URL
// is no error, as the outer one carries it faithfully.
func (r *report) fault(name, problem string) {
	r.note("%s", problem)
	if r.firstFault == nil && r.depth == 0 {
		r.firstFault = fmt.Errorf("%s: %s", name, problem)
	}
}
