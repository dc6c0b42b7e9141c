package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/urlencvet/urlencvet/analyzer"
)

// explain prints one rule's manual, or the list of rules.
func explain(w io.Writer, args []string) error {
	if len(args) > 1 {
		return errors.New("explain takes one rule at most")
	}
	if len(args) == 0 || args[0] == "-h" || args[0] == "--help" {
		return listRules(w)
	}
	var ids []string
	for _, rule := range slices.Concat(analyzer.Rules(), analyzer.Notices()) {
		if rule.ID == args[0] {
			_, err := io.WriteString(w, rule.Markdown())
			return err
		}
		ids = append(ids, rule.ID)
	}
	return fmt.Errorf("unknown rule %q; the rules are %s", args[0], strings.Join(ids, ", "))
}

func listRules(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, rule := range slices.Concat(analyzer.Rules(), analyzer.Notices()) {
		state := "off"
		if rule.Default {
			state = "on"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, state, rule.Summary)
	}
	return table.Flush()
}
