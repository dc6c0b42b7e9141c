// Package kind knows which bytes each kind of text really holds.
package kind

import (
	"iter"
	"strings"
)

// A Row is all that is known of a kind of text.
type Row struct {
	Name string

	// Holds lists the bytes that it can hold besides letters, digits and -._~, or is AnyByte.
	Holds string
	// Witnesses are values of it that need an escaper. Without any, it is never reported for having none.
	Witnesses []string

	From []string // the functions that return it, and the variables that are its encoding, each as import/path.Name or import/path.Type.Name
}

// AnyByte is what text holds that nothing restricts.
const AnyByte = "any"

// delimiters are witnesses for text of which only that is known.
var delimiters = []string{"a&b", "a?b", "a+b", "a#b", "a b"}

// table has a row for each kind.
var table = []Row{
	{Name: "unknown text", Holds: AnyByte},
	{Name: "decoded text", Holds: AnyByte, Witnesses: delimiters},
	{Name: "plain text", Holds: AnyByte, Witnesses: delimiters},
	{Name: "a password", Holds: AnyByte, Witnesses: []string{"a#b", "a/b", "a&b"}},
	{Name: "a file name", Holds: AnyByte, Witnesses: []string{"take #2.txt", "50% off.txt"}, From: []string{
		"io/fs.DirEntry.Name", "io/fs.FileInfo.Name", "mime/multipart.Part.FileName", "path/filepath.Abs", "path/filepath.EvalSymlinks", "path/filepath.Rel",
		"os.Getwd", "os.Executable", "os.Readlink", "os.UserHomeDir", "os.UserConfigDir", "os.UserCacheDir",
	}},
	{Name: "free text", Holds: AnyByte, Witnesses: []string{"2+2", "a#b"}},
	{Name: "JSON", Holds: AnyByte, Witnesses: []string{`["1+1"]`, `["#1"]`}},
	{Name: "a URL", Holds: AnyByte, Witnesses: []string{"/find?a=1&b=2"}},
	{Name: "a time", Holds: " +:,/"}, // its witness is worked out from its layout

	{Name: "a number", From: []string{
		"strconv.Itoa", "strconv.FormatInt", "strconv.FormatUint", "strconv.FormatFloat", "strconv.FormatBool", "math/big.Int.String",
	}},
	{Name: "letters and digits", From: []string{
		"encoding/hex.EncodeToString", "crypto/rand.Text", "time.Duration.String", "time.Month.String", "time.Weekday.String",
		"encoding/base64.RawURLEncoding", "os.CreateTemp", "io/ioutil.TempFile", "github.com/google/uuid.NewString", "github.com/google/uuid.UUID.String",
		"github.com/golang-jwt/jwt.Token.SignedString",
	}},
	{Name: "an IP address", Holds: ":", From: []string{"net.IP.String", "net/netip.Addr.String"}},
	{Name: "a network", Holds: ":/", From: []string{"net.IPNet.String", "net/netip.Prefix.String"}},
	{Name: "a host name", Holds: ":", From: []string{"os.Hostname"}},
	{Name: "padded URL-safe text", Holds: "=", From: []string{
		"encoding/base64.URLEncoding", "encoding/base32.StdEncoding", "encoding/base32.HexEncoding",
	}},
	{Name: "standard base64", Holds: "+/=", Witnesses: []string{"Pj4+", "Pz8/"}, From: []string{
		"encoding/base64.StdEncoding", "encoding/base64.RawStdEncoding",
	}},
	{Name: "a MAC address", Holds: ":", From: []string{"net.HardwareAddr.String"}},
}

// A Kind is a row of the table. The zero one is unknown text.
type Kind uint8

// The kinds that code has to name. A row needs no variable otherwise.
var (
	Unknown      = named("unknown text")
	Decoded      = named("decoded text")
	Plain        = named("plain text")
	File         = named("a file name")
	FreeText     = named("free text")
	Password     = named("a password")
	JSON         = named("JSON")
	URL          = named("a URL")
	Time         = named("a time")
	Number       = named("a number")
	Alphanumeric = named("letters and digits")
)

func named(name string) Kind {
	for k := range All() {
		if k.Row().Name == name {
			return k
		}
	}
	return 0 // TestNamedKindsExist names the typo
}

// All yields each kind.
func All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for i := range table {
			if !yield(Kind(i)) {
				return
			}
		}
	}
}

// Row returns what the table says of the kind.
func (k Kind) Row() *Row { return &table[k] }

func (k Kind) String() string { return k.Row().Name }

// HoldsAnyByte reports whether nothing restricts the text.
func (k Kind) HoldsAnyByte() bool { return k.Row().Holds == AnyByte }

// probes hold each byte on which escapers or readers differ, the most telling first.
var probes = []string{"a b", "a+b", "a&b", "a=b", "a:b", "a@b", "a/b", "a?b", "a#b", "a;b", "a,b", "a$b", "%41", "100%", "a b c", "a+b+c"}

// Samples returns values of the kind that can show an escaper to be wrong.
func (k Kind) Samples() []string {
	switch row := k.Row(); {
	case k.HoldsAnyByte():
		return probes
	case row.Witnesses != nil:
		return row.Witnesses
	default:
		return strings.Split(row.Holds, "")
	}
}
