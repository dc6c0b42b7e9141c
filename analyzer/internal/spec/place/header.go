package place

import (
	"strings"
)

// inParameter locates a hole in the value of a header's parameter.
func inParameter(before string) (Spot, bool) {
	semicolon := strings.LastIndexByte(before, ';')
	parameter := strings.ToLower(strings.TrimSpace(before[semicolon+1:]))
	for _, row := range table {
		if row.Parameter == "" || !strings.HasPrefix(parameter, row.Parameter) {
			continue
		}
		// Have: filename*=UTF-8''
		if strings.HasSuffix(row.Parameter, "*=") {
			return Spot{Place: row.ID}, strings.Count(parameter, "'") == 2
		}
		// Have: attachment; filename=", which is no pair of a query
		return Spot{Place: row.ID}, semicolon >= 0 && !strings.Contains(before, "?")
	}
	return Spot{}, false
}
