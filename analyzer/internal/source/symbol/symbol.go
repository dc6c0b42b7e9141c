// Package symbol names the functions, methods and fields that a verdict can depend on.
package symbol

import (
	"strings"
	"unique"
)

// A Symbol is a declaration, known by its import path. Symbols compare with ==, and the zero one is none.
type Symbol struct{ name unique.Handle[name] }

type name struct {
	path      string // of its package; empty for a phrase
	qualifier string // that package's name
	member    string // Name or Type.Name
}

// New returns a member of a package.
func New(path, qualifier, member string) Symbol {
	return Symbol{unique.Make(name{path, qualifier, member})}
}

// Phrase returns a symbol for what is not declared anywhere, such as an operator. Only messages use it.
func Phrase(words string) Symbol { return New("", "", words) }

func netURL(member string) Symbol { return New("net/url", "url", member) }

// The symbols that a rule, excuse or fix has to tell from all others.
var (
	URLPath      = netURL("URL.Path")
	URLQuery     = netURL("URL.Query")
	URLRawPath   = netURL("URL.RawPath")
	URLRawQuery  = netURL("URL.RawQuery")
	URLOpaque    = netURL("URL.Opaque")
	URLParse     = netURL("URL.Parse")
	JoinPath     = netURL("JoinPath")
	Values       = netURL("Values")
	ValuesEncode = netURL("Values.Encode")

	ProxyDirector = New("net/http/httputil", "httputil", "ReverseProxy.Director")
	ProxyRewrite  = New("net/http/httputil", "httputil", "ReverseProxy.Rewrite")
)

// IsZero reports whether s is no symbol.
func (s Symbol) IsZero() bool { return s == Symbol{} }

func (s Symbol) parts() name {
	if s.IsZero() {
		return name{}
	}
	return s.name.Value()
}

// Path returns the import path of the symbol's package.
func (s Symbol) Path() string { return s.parts().path }

// Member returns Name, or Type.Name.
func (s Symbol) Member() string { return s.parts().member }

// String returns the symbol as a message shows it, such as url.QueryEscape.
func (s Symbol) String() string {
	n := s.parts()
	if n.qualifier == "" {
		return n.member
	}
	return n.qualifier + "." + n.member
}

// MarshalText returns the form that a symbol has in a fact.
func (s Symbol) MarshalText() ([]byte, error) {
	n := s.parts()
	return []byte(n.path + " " + n.qualifier + " " + n.member), nil
}

// UnmarshalText is the inverse of MarshalText.
func (s *Symbol) UnmarshalText(text []byte) error {
	path, rest, _ := strings.Cut(string(text), " ")
	qualifier, member, _ := strings.Cut(rest, " ")
	*s = New(path, qualifier, member)
	return nil
}
