package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// A row compares two tools in one situation.
type row struct {
	group        string // its name for -rows
	when         situation
	ours, theirs *tool
	memory       bool    // it compares the largest process instead of CPU time
	limit        float64 // the highest ratio that meets the target, or 0 for no target
}

var allRows = []row{
	{group: "empty", when: emptyCaches, ours: frontEnd, theirs: stockVet, limit: 0.033},
	{group: "staticcheck", when: emptyCaches, ours: frontEnd, theirs: staticcheck},
	{group: "golangci", when: emptyCaches, ours: frontEnd, theirs: golangci},
	{group: "compiled", when: compiled, ours: frontEnd, theirs: stockVet, limit: 0.15},
	{group: "vettool", when: compiled, ours: vetTool, theirs: stockVet, limit: 0.85},
	{group: "edit", when: afterEdit, ours: frontEnd, theirs: stockVet, limit: 0.05},
	{group: "again", when: unchanged, ours: frontEnd, theirs: stockVet, limit: 0.7},
	{group: "plugin", when: compiled, ours: golangciWithPlugin, theirs: golangci},
	{group: "compiled", when: compiled, ours: frontEnd, theirs: stockVet, memory: true},
}

func groupNames() (names []string) {
	for _, r := range allRows {
		if !slices.Contains(names, r.group) {
			names = append(names, r.group)
		}
	}
	return names
}

func selectRows(list string) ([]row, error) {
	groups := strings.Split(list, ",")
	for _, group := range groups {
		if !slices.Contains(groupNames(), group) {
			return nil, fmt.Errorf("-rows: %q is none of %s", group, strings.Join(groupNames(), ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(allRows), func(r row) bool { return !slices.Contains(groups, r.group) }), nil
}

func printTable(w io.Writer, rows []row, costs map[trial]cost) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "MEASURE\tOURS\t\tAGAINST\t\tRATIO\tTARGET")
	for _, r := range rows {
		ours, theirs := costs[trial{r.ours, r.when}], costs[trial{r.theirs, r.when}]
		measure, format, a, b := "CPU, "+string(r.when), "%.2f s", ours.cpu.Seconds(), theirs.cpu.Seconds()
		if r.memory {
			measure, format, a, b = "largest process", "%.0f MB", ours.megabytes, theirs.megabytes
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%.3f\t%s\n",
			measure, r.ours.name, fmt.Sprintf(format, a), r.theirs.name, fmt.Sprintf(format, b), a/b, r.verdict(a, b))
	}
	return table.Flush()
}

func (r row) verdict(ours, theirs float64) string {
	if r.limit == 0 {
		return "none"
	}
	target := fmt.Sprintf("%g", r.limit)
	if ours > r.limit*theirs {
		return target + ": MISSED"
	}
	return target + ": met"
}
