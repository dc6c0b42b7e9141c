package excuse

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/pct"
)

// A name is the weakest evidence, so these lists only ever quieten. They match whole words, in the singular or plural.
var (
	tests = word.Of("valid validate validated check verify")

	// It is not clear which outcome of isInvalid or needsEscape is the good one.
	twoEdged = word.Of("invalid unsafe bad escape escaped escaping encode encoded encoding contain")

	tameNames    = word.Of("token key apikey tag port version hash digest uuid rand random")
	escapedNames = word.Of("escape escaped escaper encode encoded encoder urlencode urlencoded quote quoted")
	keyNames     = word.Of("key file filename filepath dir directory dirname folder cache cached disk lock topic")
	signedNames  = word.Of("hash hashed hmac signature signing canonical canonicalize canonicalized")
	linkNames    = word.Of("url uri link href route endpoint")
	writeNames   = word.Of("put upload write create")
	requestNames = word.Of("method verb request req do get post put patch delete head call send fetch redirect")

	// A value that is so named, and has a path to itself, is more than a segment.
	routeNames = word.Of("route endpoint url uri urlstr href link resource")
	baseNames  = word.Of("base baseurl basepath prefix pathprefix root rooturl")

	loggers = word.Of("log logger logging logrus klog glog zap zerolog errors xerrors print " +
		"trace debug info notice warn warning error fatal panic wrap msg")
)

// tameKinds are what the last word or two of a name can show a value to be, with the bytes that it holds besides letters, digits and -._~.
var tameKinds = []struct {
	words word.List
	holds string
}{
	{word.Of("slug uuid guid sha"), ""},
	{word.Of("ip ipaddr ipaddress mac domain domainname subdomain hostname fqdn"), ":"},
	{word.Of("token jwt apikey nonce"), "+/="},
	{word.Of("email emailaddress mailaddress"), "+@"},
	{word.Of("ref rev branch refname branchname branchid"), "/+#&=@,;$"},
}

// nameRulesOut reports whether a name shows that its value cannot be like a sample. A tokenName is no token.
func nameRulesOut(name, sample string) bool {
	for _, tame := range tameKinds {
		if tame.words.Ends(name) {
			return !pct.Component.Kept().Union(pct.SetOf(tame.holds)).HasAll(sample)
		}
	}
	return false
}

// Names answers the engine's questions about names.
type Names struct{}

// Checks reports whether a method of that name accepts or refuses its receiver.
func (Names) Checks(name string) bool { return tests.In(name) }

// HasNoGoodOutcome reports whether either outcome of a predicate of that name may be the one that accepts a text.
func (Names) HasNoGoodOutcome(name string) bool { return twoEdged.In(name) }

// IsLogger reports whether all of a function's or package's name is like Info, Debugf, Println or log15.
func (Names) IsLogger(name string) bool {
	name = strings.TrimSuffix(strings.TrimRight(strings.ToLower(name), "f0123456789"), "ln")
	return slices.Contains(loggers, name)
}

// Named returns a use of text that goes out of sight under a name, which may show it to be signed, a key or a file name.
func (Names) Named(u term.Use, name string) term.Use {
	if !u.Kind.Exposes() || !u.Text.Has(term.HasSyntax|term.HasParam|term.Notable) {
		return u
	}
	how := useNamed(word.Split(name))
	if how != term.Leave && !u.Text.HasScheme() {
		u.Kind, u.Named = how, name
	}
	return u
}

func useNamed(words []string) term.UseKind {
	switch {
	case len(words) == 0, slices.ContainsFunc(words, linkNames.Has):
		return term.Leave
	case slices.ContainsFunc(words, signedNames.Has), words[len(words)-1] == "sign": // stringToSign, but not SignIn
		return term.Sign
	case slices.ContainsFunc(words, keyNames.Has):
		return term.Identify
	}
	return term.Leave
}
