package analyzer

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/rule"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/internal/escaper"
)

// Config holds the options. Each has a flag of the same name.
type Config struct {
	Enable    []string // rule ids to switch on, or "all"
	Disable   []string // rule ids to switch off, or "all"; an id wins over "all", and else Disable wins
	Contracts []string // what an API takes and returns; the flag is -contract
	Generated bool     // also report in generated files
	Tests     bool     // also check test files
	Related   bool     // attach the other end of a flow as related information

	UnsafeFixes bool // also offer the fixes that are right only if the other end does what the finding assumes; the flag is -unsafe-fixes

	// Escaper names the func(string) string that fixes write for a path segment, such as "net/url.PathEscape".
	// Without one, or where it cannot be imported, they write what escapes no less than the code did.
	Escaper string
}

func (c *Config) register(flags *flag.FlagSet) {
	flags.Func("enable", "switch on the comma-separated `rules`, or all", c.appender(&c.Enable, splitIDs))
	flags.Func("disable", "switch off the comma-separated `rules`, or all", c.appender(&c.Disable, splitIDs))
	flags.Func("contract", "declare what an API takes and returns, as `'SYMBOL SLOT=STATE[:PLACE]...'` (repeatable)",
		c.appender(&c.Contracts, func(row string) []string { return []string{row} }))
	flags.BoolVar(&c.Generated, "generated", c.Generated, "also report in generated files")
	flags.BoolVar(&c.Tests, "tests", c.Tests, "also check test files")
	flags.BoolVar(&c.UnsafeFixes, "unsafe-fixes", c.UnsafeFixes, "also offer the fixes that depend on what the other end does")
	flags.Var((*escaperFlag)(&c.Escaper), "escaper", "the `function` that fixes write for a path segment, such as net/url.PathEscape")
	flags.BoolVar(&c.Related, "related", c.Related, "attach the other end of a flow to each finding")
}

// An escaperFlag takes only the symbol of a function.
type escaperFlag string

func (f *escaperFlag) String() string { return string(*f) }

func (f *escaperFlag) Set(symbol string) error {
	_, err := escaper.Parse(symbol)
	if err == nil {
		*f = escaperFlag(symbol)
	}
	return err
}

// appender returns a flag's setter, which keeps a list as it was if the new values are bad.
func (c *Config) appender(list *[]string, split func(string) []string) func(string) error {
	return func(value string) error {
		old := *list
		*list = slices.Concat(old, split(value))
		_, _, err := c.resolve()
		if err != nil {
			*list = old
		}
		return err
	}
}

func splitIDs(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// ids returns all that can be enabled, disabled or ignored.
func ids() (ids []string) {
	for _, r := range rule.All {
		ids = append(ids, r.ID)
	}
	return append(ids, rule.TooLarge, rule.UnusedIgnore)
}

// resolve returns which ids are on, and the user's contracts.
func (c *Config) resolve() (enabled map[string]bool, rows []contract.Row, err error) {
	for _, id := range slices.Concat(c.Enable, c.Disable) {
		if id != "all" && !slices.Contains(ids(), id) {
			return nil, nil, fmt.Errorf("unknown rule %q; the rules are %s, or all", id, strings.Join(ids(), ", "))
		}
	}
	if _, err := escaper.Parse(c.Escaper); c.Escaper != "" && err != nil {
		return nil, nil, err
	}
	enabled = map[string]bool{rule.TooLarge: c.isOn(rule.TooLarge, true), rule.UnusedIgnore: c.isOn(rule.UnusedIgnore, true)}
	for _, r := range rule.All {
		enabled[r.ID] = c.isOn(r.ID, r.Default)
	}
	for _, line := range c.Contracts {
		row, err := contract.ParseRow(line)
		if err != nil {
			return nil, nil, fmt.Errorf("contract %q: %w", line, err)
		}
		rows = append(rows, row)
	}
	return enabled, rows, nil
}

func (c *Config) isOn(id string, byDefault bool) bool {
	for _, name := range []string{id, "all"} {
		if slices.Contains(c.Disable, name) {
			return false
		}
		if slices.Contains(c.Enable, name) {
			return true
		}
	}
	return byDefault
}
