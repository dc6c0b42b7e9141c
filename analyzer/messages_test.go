package analyzer_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

// particular matches what differs between messages of one form: values, code, positions and counts.
var particular = regexp.MustCompile(`"(\\.|[^"])*"| \((passed to|in) [^)]*\)| at \S+:\d+|\S*[.(]\w\S*|^\w+|\d+`)

// The file holds the shortest message of each form that the fixtures make, so that a change to the wording can be read in one place.
func TestMessages(t *testing.T) {
	t.Parallel()
	const maxLength = 220
	examples := map[string]string{}
	for _, fixture := range allFixtures(t) {
		for _, f := range analyze(t, snippet.Load(t, fixture.source), analyzer.Config{Enable: []string{"all"}}).Findings {
			if len(f.Message) > maxLength && f.Category != "directive" {
				t.Errorf("%s: this is too long: %s", fixture.name, f.Message)
			}
			form := f.Category + particular.ReplaceAllString(f.Message, "")
			if known := examples[form]; known == "" || len(f.Message) < len(known) {
				examples[form] = f.Message
			}
		}
	}
	var lines []string
	for _, form := range slices.Sorted(maps.Keys(examples)) {
		lines = append(lines, examples[form]+"\n")
	}
	snippet.ExpectPage(t, "testdata/messages.txt", strings.Join(lines, ""))
}
