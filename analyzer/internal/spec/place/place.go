// Package place knows the parts of a URL: how each is written and read, and which one a hole in some text lands in.
package place

import (
	"cmp"
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

// A Place is a part of a URL, or of something written like one.
// The empty place is an unknown one.
type Place string

// rows is the table by id, with what follows from each row.
var rows = func() map[Place]*indexed {
	rows := map[Place]*indexed{}
	for _, row := range table {
		rows[row.ID] = &indexed{row, pct.Component.Kept().Union(pct.SetOf(row.Keeps))}
	}
	return rows
}()

type indexed struct {
	Row
	kept pct.Set
}

var unknown = &indexed{Row{Name: "an unknown place", IsNoSlot: true}, pct.Component.Kept()}

func (p Place) row() *indexed { return cmp.Or(rows[p], unknown) }

// Row returns what the table says of the place.
func (p Place) Row() *Row { return &p.row().Row }

// InContracts returns the places that a contract can name.
func InContracts() (places []Place) {
	for _, row := range table {
		if row.InContracts {
			places = append(places, row.ID)
		}
	}
	return places
}

// Describe names the place for a message.
func (p Place) Describe() string { return p.row().Name }

// IsReadable reports whether one value can land in the place.
func (p Place) IsReadable() bool { return !p.row().IsNoSlot }

// IsDecoded reports whether its receiver undoes escapes at all.
func (p Place) IsDecoded() bool { return p.row().Decoder != "" }

// IsEvident reports whether the literal that shows the place leaves no doubt, wherever the text goes.
func (p Place) IsEvident() bool { return p.row().Parameter != "" }

// PlusIsSpace reports whether the place is form-encoded.
func (p Place) PlusIsSpace() bool { return p.row().Decoder == QueryValue }

// IsForOneValue reports whether the place's escaper hides every delimiter of a URL, so that one can be carried in another.
func (p Place) IsForOneValue() bool { return p == QueryValue || p == Segment || p == Anywhere }

// Part returns the part of a URL that the place is in, or nothing if it may be any.
func (p Place) Part() Place {
	if p == URL || p == Verbatim {
		return ""
	}
	return cmp.Or(p.row().Part, p)
}

// Read returns the value that the receiver takes from sent text, and false if it rejects the text.
func (p Place) Read(sent string) (string, bool) { return p.row().read(sent, p.row().Decoder) }

func (r *Row) read(sent string, decoder Place) (string, bool) {
	sent = UpTo(sent, r.Ends)
	sent = sent[strings.LastIndexAny(sent, r.Restarts)+1:]
	switch {
	case strings.ContainsAny(sent, r.Rejects):
		return "", false
	case decoder == "":
		return sent, true
	}
	return decoder.Decode(sent)
}

// Misread returns what a receiver makes of sent text if that is not the value, case aside.
func (p Place) Misread(value, sent string) (read string, rejected, isWrong bool) {
	r := p.row()
	by := func(decoder Place) (string, bool, bool) {
		read, accepted := r.read(sent, decoder)
		return read, !accepted, !accepted || !strings.EqualFold(read, value)
	}
	read, rejected, isWrong = by(r.Decoder)
	switch {
	case isWrong && r.Either != "":
		_, _, isWrong = by(r.Either)
	case !isWrong && r.Also != "":
		return by(r.Also)
	}
	return read, rejected, isWrong
}

// Decode does what net/url's decoder for the place does.
func (p Place) Decode(s string) (string, bool) {
	mode := pct.Component
	if p.PlusIsSpace() {
		mode = pct.Form
	} else if p == Address {
		mode = pct.URL
	}
	plain, err := mode.DecodeBytes(s)
	return string(plain), err == nil
}

// Encode does what net/url's escaper for the place does. For a place that has
// none it keeps only unreserved bytes, which is right wherever text is decoded.
func (p Place) Encode(s string) string {
	escaped := p.row().kept.Encode(s)
	if p.PlusIsSpace() {
		return strings.ReplaceAll(escaped, "%20", "+")
	}
	return escaped
}

// Respelled are the bytes that one escaper writes and another does not.
const Respelled = "%+$&:=@"

// IsEscapeSequence reports whether s is one escaped byte, such as %2F.
func IsEscapeSequence(s string) bool {
	const hexDigits = "0123456789abcdefABCDEF"
	return len(s) == len("%2F") && s[0] == '%' && strings.Trim(s[1:], hexDigits) == ""
}
