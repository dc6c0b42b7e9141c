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
	allowance    float64 // a figure that meets the target whatever the ratio
}

var allRows = []row{
	{group: "vet", when: firstRun, ours: frontEnd, theirs: stockVet, limit: 0.5},
	{group: "staticcheck", when: firstRun, ours: frontEnd, theirs: staticcheck, limit: 0.4},
	{group: "golangci", when: firstRun, ours: frontEnd, theirs: golangci, limit: 0.3},
	{group: "vettool", when: firstRun, ours: vetTool, theirs: idle, limit: 0.9},
	{group: "nofacts", when: firstRun, ours: vetTool, theirs: idleWithoutFacts},
	{group: "again", when: unchanged, ours: frontEnd, theirs: stockVet, limit: 1.1},
	{group: "edit", when: afterEdit, ours: frontEnd, theirs: stockVet, limit: 1.1},
	{group: "plugin", when: firstRun, ours: golangciWithPlugin, theirs: golangci, limit: 1.05},
	{group: "plugin", when: firstRun, ours: golangciWithPlugin, theirs: golangci, memory: true, limit: 1.05},
	{group: "vet", when: firstRun, ours: frontEnd, theirs: stockVet, memory: true, limit: 1.5, allowance: 400},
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
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%.2f\t%s\n",
			measure, r.ours.name, fmt.Sprintf(format, a), r.theirs.name, fmt.Sprintf(format, b), a/b, r.verdict(a, b))
	}
	return table.Flush()
}

func (r row) verdict(ours, theirs float64) string {
	if r.limit == 0 {
		return "none"
	}
	target := fmt.Sprintf("%.2f", r.limit)
	if r.allowance > 0 {
		target += fmt.Sprintf(" or %.0f MB", r.allowance)
	}
	if ours > max(r.limit*theirs, r.allowance) {
		return target + ": MISSED"
	}
	return target + ": met"
}
