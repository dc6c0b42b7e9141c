package codec

import (
	"cmp"
	"fmt"
)

// A listing is the parts of a URL, and the notes on it as a whole.
type listing struct {
	Parts []*part  `json:"parts,omitempty"`
	Notes []string `json:"notes,omitempty"`
}

// A part is a row of the table. Its listing has the parts of the URL that it carries.
type part struct {
	Name    string  `json:"name"`
	Sent    string  `json:"sent"`
	Decoded *string `json:"decoded"` // nil if it is broken
	listing
}

// A report is all that inspect says of one URL. No password is in its exported fields.
type report struct {
	URL string `json:"url,omitempty"`
	listing
	Error string `json:"error,omitempty"` // the first fault

	carriers  []*part  // those that the current URL lies in, the outermost first
	passwords []string // those that were masked and are still to be checked
}

func (r *report) depth() int { return len(r.carriers) }

// current returns the listing of the URL that is being read.
func (r *report) current() *listing {
	if r.depth() == 0 {
		return &r.listing
	}
	return &r.carriers[r.depth()-1].listing
}

func (r *report) lastPart() *part {
	parts := r.current().Parts
	return parts[len(parts)-1]
}

func (r *report) row(name, sent, decoded string) {
	r.add(&part{Name: name, Sent: sent, Decoded: &decoded})
}

func (r *report) add(p *part) { r.current().Parts = append(r.current().Parts, p) }

// note adds to the last row.
func (r *report) note(format string, args ...any) {
	r.lastPart().Notes = append(r.lastPart().Notes, fmt.Sprintf(format, args...))
}

func (r *report) noteIf(applies bool, text string) {
	if applies {
		r.note("%s", text)
	}
}

// fault notes what makes the last row unreadable. A fault of a nested URL
// is no error, as the outer one carries it faithfully.
func (r *report) fault(problem string) {
	r.note("%s", problem)
	if r.depth() == 0 {
		r.Error = cmp.Or(r.Error, r.lastPart().Name+": "+problem)
	}
}
