package model

import (
	"strings"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A model says what a function does with text. The standard library is modelled, and never summarised.
type model func(*Call)

// A modelRow gives a model to some members of some packages.
type modelRow struct {
	packages, members string // each a list
	model             model
	seed              Seed
}

const (
	netURL    = "net/url"
	text      = "strings bytes"
	paths     = "path path/filepath"
	lists     = "slices maps sort cmp"
	templates = "text/template html/template"
	coder     = Makes | Coder
)

// modelRows returns the table. It is a function only because some of its models lead back to it.
func modelRows() []modelRow {
	return []modelRow{
		{netURL, "QueryEscape", escaper(place.QueryValue), coder},
		{netURL, "PathEscape", escaper(place.Segment), coder},
		{netURL, "QueryUnescape", decoder(place.QueryValue), coder},
		{netURL, "PathUnescape", decoder(place.Segment), coder},
		{netURL, "Parse", parse, Takes},
		{netURL, "JoinPath", joinPath, Returns},
		{netURL, "URL.JoinPath", joinURLPath, Returns},
		{netURL, "URL.String", render(term.URLString), Returns},
		{netURL, "URL.RequestURI", render(term.URLRequest), Returns},
		{netURL, "URL.EscapedPath", render(term.URLPath), Returns},
		{netURL, "Values.Encode", render(term.ValuesEncode), Returns},
		{netURL, "User UserPassword", userinfo, Returns},
		{netURL, "Userinfo.String", printUserinfo, Returns},
		{netURL, "Values.Set Values.Add", setValue, Returns},
		{netURL, "Values.Clone URL.Clone", same, 0},
		{netURL, "Values.Get", getValue, 0},
		{netURL, "URL.ResolveReference", resolveReference, 0},
		{netURL, "URL.Hostname URL.Port URL.IsAbs Values.Has Values.Del", nothing, 0},

		{templates, "URLQueryEscaper", escapeOperands, coder},
		{templates, "New Template.New", newTemplate, 0},
		{templates, "Must Template.Option Template.Clone", same, 0},
		{templates, "Template.Parse", parseTemplate, 0},
		{templates, "ParseFS Template.ParseFS", parseFiles, 0},
		{"embed io/fs", "FS.ReadFile ReadFile Sub", readFolder, 0},
		{templates, "Template.Funcs", addFuncs, 0},
		{templates, "Template.Execute Template.ExecuteTemplate", executeTemplate, Takes},
		{"html " + templates, "EscapeString HTMLEscapeString", same, 0}, // a browser undoes it

		{contract.Codec, "Mode.Encode", coded(term.Escape), coder},
		{contract.Codec, "Mode.AppendEncode", appendCoded(term.Escape), coder},
		{contract.Codec, "Mode.Decode Mode.DecodeBytes", coded(term.Unescape), coder},
		{contract.Codec, "Mode.AppendDecode", appendCoded(term.Unescape), coder},
		{contract.Codec, "Set.Encode", (*Call).RunOpaque, 0}, // what it keeps is not known

		{"net/http", "Header.Set Header.Add", setHeader, 0},
		{"net/http", "Header.Get", getHeader, 0},
		{"net/http", "Handle HandleFunc ServeMux.Handle ServeMux.HandleFunc", handle, 0},
		{"net/http", "Request.WithContext Request.Clone", same, 0},
		{"net/http/httputil", "ReverseProxy.ServeHTTP", serveProxy, Takes},
		{"github.com/grpc-ecosystem/grpc-gateway/v2/runtime", "ServeMux.HandlePath", handlePath, Returns},
		{"net", "JoinHostPort", joinHostPort, 0},
		{"io io/ioutil", "NopCloser", same, 0},
		{"io encoding/xml", "WriteString EscapeText Escape", writeString, 0}, // a parser of XML undoes its escapes

		{text, "Clone NewReader NewBuffer NewBufferString ToValidUTF8 Builder.String Buffer.String Buffer.Bytes", same, 0},
		{text, "Builder.WriteString Builder.Write Buffer.WriteString Buffer.Write", appendText, 0},
		{text, "Builder.WriteByte Builder.WriteRune Buffer.WriteByte Buffer.WriteRune", appendCharacter, 0},
		{text, "Builder.Reset Buffer.Reset", reset, 0},
		{text, "Builder.Grow Builder.Len Builder.Cap Buffer.Grow Buffer.Len Buffer.Truncate", nothing, 0},
		{text, "Repeat", whole(term.Slice), 0},
		{text, "Join", join, 0},
		{text, "Replace ReplaceAll", replace, 0},
		{text, "NewReplacer", newReplacer, 0},
		{text, "Replacer.Replace", replaceAll, 0},
		{text, "ToUpper", edit(term.Upper), 0},
		{text, "ToLower", edit(term.Lower), 0},
		{text, "TrimPrefix", edit(term.TrimPrefix), 0},
		{text, "TrimSpace Trim TrimLeft TrimRight TrimSuffix TrimFunc TrimLeftFunc TrimRightFunc CutSuffix", edit(term.Trim), 0},
		{text, "CutPrefix", cutPrefix, 0},
		{text, "Cut", cut, 0},
		{text, "CutLast", cutLast, 0},
		{text, "Split", splitAll, 0},
		{text, "SplitN SplitAfter SplitAfterN", split, 0},
		{text, "SplitSeq SplitAfterSeq", many(edit(term.Between)), 0},
		{text, "Fields FieldsSeq", many(field), 0},
		{text, "Lines", many(whole(term.Slice)), 0},
		{text, "FieldsFunc FieldsFuncSeq", many(pickCharacters), 0},
		{text, "HasPrefix", test(term.HasPrefix), 0},
		{text, "Contains ContainsAny ContainsRune", containsText, 0},
		{text + " slices", "ContainsFunc IndexFunc LastIndexFunc", searchWith, 0},
		{text, "Map", mapCharacters, 0},
		{text, "Count", count, 0},
		{text + " crypto/hmac", "EqualFold Equal", equalFold, 0},
		{text, "Index IndexByte IndexRune IndexAny LastIndex LastIndexByte LastIndexAny", index, 0},
		{text, "HasSuffix Compare", seek, 0},

		{"path", "Join", joinRoute, 0},
		{"path/filepath", "Join", onPath(joinSlashed), 0},
		{paths, "Clean Dir FromSlash", onPath(whole(term.Trim)), 0},
		{"path", "Base", base, 0},
		{"path/filepath", "Base", ofFile(base), Generates},
		{"path/filepath", "ToSlash", ofFile(whole(term.Trim)), Generates},
		{"path/filepath io/fs", "Walk WalkDir", walkFolder, Generates},
		{"os io/fs io/ioutil embed", "ReadDir File.ReadDir File.Readdir FS.ReadDir", listFolder, Generates},
		{"os", "Expand ExpandEnv", expand, 0},
		{"os", "File.Name", ofTame((*Call).RunOpaque), 0},
		{paths, "Split", onPath(splitPath), 0},

		// A compiled expression stands for its pattern.
		{"regexp", "MustCompile Compile", same, 0},
		{"regexp", "Regexp.ReplaceAllString Regexp.ReplaceAllLiteralString", replacePattern, 0},
		{"regexp", "Regexp.MatchString Regexp.Match MatchString Match", matchPattern, 0},
		{"regexp", "Regexp.FindString Regexp.Find", findPattern, 0},
		{"regexp", "Regexp.FindStringSubmatch Regexp.FindSubmatch Regexp.FindAllString", many(findPattern), 0},
		{"regexp", "Regexp.FindAllStringSubmatch", many(many(findPattern)), 0},

		{"fmt", "Sprintf", sprintf, 0},
		{"fmt", "Appendf", appendf, 0},
		{"fmt", "Append", appendOperands, 0},
		{"fmt", "Fprintf", fprintf, 0},
		{"fmt", "Sprint", sprint(""), 0},
		{"fmt", "Sprintln", sprint(" "), 0},
		{"fmt", "Fprint", fprint, 0},
		{"fmt", "Fprintln", fprintln, 0},

		{lists, "Clone Clip Grow Compact CompactFunc Delete Repeat Values All Backward", same, 0},
		{"slices", "DeleteFunc", filter, 0},
		{"slices", "Collect Sorted SortedFunc SortedStableFunc", collect, 0},
		{"slices", "AppendSeq", appendSequence, 0},
		{"slices", "Insert Replace", insert, 0},
		{"maps", "Copy", copyMap, 0},
		{"maps", "Collect", same, 0},
		{lists, "Sort SortFunc SortStableFunc Strings Reverse", nothing, 0},
		{lists, "Keys", many(part(term.AnyKey)), 0},
		{"slices cmp", "Or Min Max", part(term.AnyElement), 0},
		{lists, "Concat", concat, 0},
		{"slices", "Contains Index BinarySearch", lookUp, 0},
		{"encoding/json encoding/json/v2", "Marshal MarshalIndent", marshal, 0},
		{"net/mail", "ParseAddress", parseAddress, 0},

		{"sync", "OnceValue OnceValues", same, 0},
		{"sync/atomic", "Pointer.Store Value.Store", keep, 0},
		{"sync/atomic", "Pointer.Load Value.Load", load, 0},
		{"reflect", "ValueOf Indirect Value.Elem Value.Interface", same, 0},
		{"reflect", "Value.String", unbox, 0},
		{"context", "WithValue", withValue, 0},
		{"context", "Context.Value", contextValue, 0},

		// A time stands for its location, and an encoding for the text that it makes.
		{"time", "Time.Format", formatTime, Generates},
		{"time", "Time.UTC", inUTC, 0},
		{"time", "Time.Add Time.AddDate Time.Round Time.Truncate Time.Location", same, 0},
		{"time", "Parse", parseTime, 0},
		{"time", "Time.In Date", lastArgument, 0},
		{"encoding/base64 encoding/base32", "Encoding.EncodeToString", encode, 0},
		{"encoding/base64 encoding/base32", "Encoding.WithPadding", withPadding, 0},
	}
}

var (
	indexModels  sync.Once
	modelsByName map[string]modelRow
)

// models returns the rows by import/path.Name or import/path.Type.Name.
func models() map[string]modelRow {
	indexModels.Do(func() {
		modelsByName = map[string]modelRow{}
		for _, row := range modelRows() {
			for path := range strings.FieldsSeq(row.packages) {
				for member := range strings.FieldsSeq(row.members) {
					modelsByName[path+"."+member] = row
				}
			}
		}
	})
	return modelsByName
}
