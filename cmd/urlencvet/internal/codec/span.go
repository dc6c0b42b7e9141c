package codec

import (
	"cmp"
	"regexp"
	"slices"
)

// A span is the place of text[start:end].
type span struct{ start, end int }

func matchesOf(pattern *regexp.Regexp, text string) (matches []span) {
	for _, match := range pattern.FindAllStringIndex(text, -1) {
		matches = append(matches, span{match[0], match[1]})
	}
	return matches
}

// union returns the spans in order, with those that overlap joined.
func union(lists ...[]span) (joined []span) {
	all := slices.Concat(lists...)
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for _, s := range all {
		if last := len(joined) - 1; last >= 0 && s.start <= joined[last].end {
			joined[last].end = max(joined[last].end, s.end)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

// findBetween searches each stretch of text that the ordered spans leave free.
func findBetween(text string, taken []span, find func(string) []span) (found []span) {
	start := 0
	for _, next := range append(slices.Clip(taken), span{len(text), len(text)}) {
		for _, s := range find(text[start:next.start]) {
			found = append(found, span{start + s.start, start + s.end})
		}
		start = next.end
	}
	return found
}
