// Package shorthand spells out the built-in tables of contracts, in which one entry can stand for many rows.
package shorthand

import "strings"

// Rows returns the rows of a table. A line that begins with # is a comment, an indented
// one continues the line before it, and {a, b} repeats an entry with each choice in turn.
func Rows(table string) (rows []string) {
	for entry := range strings.Lines(strings.ReplaceAll(table, "\n\t", " ")) {
		if entry = strings.TrimSpace(entry); entry != "" && entry[0] != '#' {
			rows = appendChoices(rows, entry)
		}
	}
	return rows
}

func appendChoices(rows []string, entry string) []string {
	head, rest, _ := strings.Cut(entry, "{")
	choices, tail, ok := strings.Cut(rest, "}")
	if !ok {
		return append(rows, entry)
	}
	for choice := range strings.SplitSeq(choices, ",") {
		rows = appendChoices(rows, head+strings.TrimSpace(choice)+tail)
	}
	return rows
}
