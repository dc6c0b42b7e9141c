package render

import (
	"cmp"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	sourceRoot  = "%SRCROOT%" // the conventional name of the folder that file names are relative to
)

// object is a JSON object. SARIF nests too many kinds, each written in one
// place, for a struct apiece to be the clearer way.
type object = map[string]any

// SARIF writes a SARIF 2.1.0 log.
func SARIF(w io.Writer, d *Document) error {
	rules := slices.Concat(analyzer.Rules(), analyzer.Notices())
	results := []object{}
	for _, f := range d.Findings {
		results = append(results, d.sarifResult(f, rules))
	}
	notifications := []object{}
	if len(d.Problems) > 0 {
		notifications = append(notifications, object{"level": "error", "message": sarifMessage(strings.Join(d.problems(), "\n"))})
	}
	root := url.URL{Scheme: "file", Path: "/" + strings.Trim(filepath.ToSlash(d.Base), "/")}
	return writeJSON(w, object{
		"$schema": sarifSchema,
		"version": "2.1.0",
		"runs": []object{{
			"tool": object{"driver": object{
				"name":           "urlencvet",
				"version":        d.Version,
				"informationUri": "https://github.com/urlencvet/urlencvet",
				"rules":          sarifRules(rules),
			}},
			"invocations":        []object{{"executionSuccessful": len(d.Problems) == 0, "toolExecutionNotifications": notifications}},
			"originalUriBaseIds": object{sourceRoot: object{"uri": root.JoinPath("/").String()}},
			"columnKind":         "utf16CodeUnits",
			"results":            results,
		}},
	})
}

func sarifRules(rules []analyzer.Rule) []object {
	descriptors := []object{}
	for _, rule := range rules {
		descriptors = append(descriptors, object{
			"id":                   rule.ID,
			"shortDescription":     object{"text": rule.Summary},
			"fullDescription":      object{"text": rule.Why},
			"help":                 object{"text": rule.Markdown(), "markdown": rule.Markdown()},
			"defaultConfiguration": object{"enabled": rule.Default, "level": "warning"},
			"properties":           object{"tags": []string{"correctness"}},
		})
	}
	return descriptors
}

func (d *Document) sarifResult(f finding.Finding, rules []analyzer.Rule) object {
	result := object{
		"ruleId":    f.Rule,
		"ruleIndex": slices.IndexFunc(rules, func(r analyzer.Rule) bool { return r.ID == f.Rule }),
		"level":     f.Level,
		"message":   sarifMessage(f.Message),
		"locations": []object{{"physicalLocation": d.sarifLocation(f.Location)}},

		"partialFingerprints": object{"urlencvet/v1": f.Fingerprint},
	}
	if f.Reason != "" {
		result["properties"] = object{"reason": f.Reason}
	}
	if len(f.Steps) > 0 {
		result["codeFlows"] = []object{{"threadFlows": []object{{"locations": d.sarifSteps(f)}}}}
	}
	if f.Related != nil {
		result["relatedLocations"] = []object{{
			"id":               1,
			"message":          sarifMessage(f.Related.Message),
			"physicalLocation": d.sarifLocation(f.Related.Location),
		}}
	}
	if f.HasFix(d.UnsafeFixes) { // viewers apply what is offered
		result["fixes"] = []object{d.sarifFix(f.File, f.Fix)}
	}
	return result
}

// sarifSteps gives a step that is nowhere in particular the location of the next, since viewers need one.
func (d *Document) sarifSteps(f finding.Finding) []object {
	steps, at := make([]object, len(f.Steps)), &f.Location
	for i, step := range slices.Backward(f.Steps) {
		at = cmp.Or(step.Location, at)
		steps[i] = object{"location": object{"message": sarifMessage(step.Role + " " + step.Text), "physicalLocation": d.sarifLocation(*at)}}
	}
	return steps
}

func (d *Document) sarifFix(file string, fix *finding.Fix) object {
	var replacements []object
	for _, edit := range fix.Edits {
		replacements = append(replacements, object{
			"deletedRegion":   d.sarifRegion(file, edit.Range),
			"insertedContent": object{"text": edit.NewText},
		})
	}
	return object{
		"description":     sarifMessage(fix.Message),
		"artifactChanges": []object{{"artifactLocation": d.sarifArtifact(file), "replacements": replacements}},
	}
}

func (d *Document) sarifLocation(l finding.Location) object {
	return object{"artifactLocation": d.sarifArtifact(l.File), "region": d.sarifRegion(l.File, l.Range)}
}

func (d *Document) sarifArtifact(file string) object {
	reference := url.URL{Path: d.slashPath(file)}
	return object{"uri": reference.String(), "uriBaseId": sourceRoot}
}

func (d *Document) sarifRegion(file string, r finding.Range) object {
	return object{
		"startLine": r.Start.Line, "startColumn": d.editorColumn(file, r.Start),
		"endLine": r.End.Line, "endColumn": d.editorColumn(file, r.End),
	}
}

// sarifMessage keeps text from being read as a {0} placeholder or a [text](link).
func sarifMessage(text string) object {
	return object{"text": strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`).Replace(text)}
}
