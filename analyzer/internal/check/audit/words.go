package audit

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
)

// A sort is a kind of text that a key or a name suggests.
type sort struct {
	name    string
	samples []string
	isPath  bool
	keys    word.List // under which a query or form holds it
	names   word.List // the last word or two of its names
}

var fileName = &sort{
	name: "a file name", samples: kind.File.Row().Witnesses, isPath: true, keys: word.Of("file filename filepath path"),
	names: word.Of("path filepath filename"),
}

var sorts = []*sort{
	fileName,
	{name: "an object key", samples: kind.File.Row().Witnesses, isPath: true, names: word.Of("object objectkey objectname blobname")},
	{name: "search text", samples: []string{"salt & pepper"}, keys: word.Of("q search query filter keyword term")},
	{name: "a time zone", samples: []string{"Europe/Paris"}, keys: word.Of("loc time_zone")},
	{name: "a mail address", samples: []string{"ops+ci@mail.example"}, keys: word.Of("email mail")},
	{name: "a git ref", samples: []string{"v1.0+build", "fix/#12"}, keys: word.Of("ref branch"), names: word.Of("ref rev branch refname branchname branchid")},
	{name: "a password", samples: kind.Password.Row().Witnesses, keys: word.Of("password passwd pass pwd")},
}

var (
	textWords = word.Of("name title text query search filter path file key label tag branch ref email password message comment")
	tameWords = word.Of("id uid uuid guid")
)

func underKey(key string) *sort {
	return find(func(s *sort) bool { return slices.Contains(s.keys, strings.ToLower(key)) })
}

func namedSo(name string) *sort { return find(func(s *sort) bool { return s.names.Ends(name) }) }

func find(matches func(*sort) bool) *sort {
	if i := slices.IndexFunc(sorts, matches); i >= 0 {
		return sorts[i]
	}
	return nil
}

func (s *sort) guess(why string) Guess {
	return Guess{Reason: "taken for " + s.name + " " + why, Samples: s.samples, IsPath: s.isPath}
}
