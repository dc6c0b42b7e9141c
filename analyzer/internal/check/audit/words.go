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
	keys    word.List // under which a query or form holds it
	names   word.List // the last word or two of its names
}

var fileName = &sort{"a file name", kind.File.Row().Witnesses, word.Of("file filename filepath path"), word.Of("path filepath file filename dir folder")}

var sorts = []*sort{
	fileName,
	{"an object key", kind.File.Row().Witnesses, word.Of("prefix"), word.Of("object objectkey objectname blobname")},
	{"search text", []string{"salt & pepper"}, word.Of("q search query filter keyword term"), word.Of("search query filter keyword term")},
	{"free text", []string{"Q&A #2"}, word.Of("title text message msg description comment subject body"), word.Of("title text message msg description comment subject value")},
	{"a URL", []string{"https://h/?a=1&b=2"}, word.Of("url uri redirect redirect_uri callback next return_to"), word.Of("url uri link href")},
	{"a time zone", []string{"Europe/Paris"}, word.Of("loc time_zone"), nil},
	{"a mail address", []string{"ops+ci@mail.example"}, word.Of("email mail"), word.Of("email emailaddress")},
	{"a git ref", []string{"v1.0+build", "fix/#12"}, word.Of("ref branch"), word.Of("ref rev branch refname branchname branchid")},
	{"a password", kind.Password.Row().Witnesses, word.Of("password passwd pass pwd"), word.Of("password passwd pass pwd")},
}

var (
	resourceWords = word.Of("name key label tag role job group queue topic account user login project alias folder")
	tameWords     = word.Of("id uid uuid guid token apikey accesskey secret hash sha digest host hostname domain port ip addr version region slug type kind")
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

func (s *sort) guess(reason string) Guess {
	return Guess{Reason: reason, Samples: s.samples}
}
