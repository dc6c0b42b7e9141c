package term

// An Op refines an Edit, Test, Escape, Replace or Render.
type Op uint8

// The operations. "It" is the operand.
const (
	_ Op = iota

	// Edits that keep part of the text.
	Before     // up to it
	After      // what follows it
	Between    // one of the parts that it separates
	TrimPrefix // without it in front
	Trim       // without a few bytes at either end
	Match      // a part that the regular expression matches
	Slice      // any part

	// Edits that change bytes.
	Upper
	Lower
	Char   // the character with that number
	Base64 // encoded, as the text that it is

	// Tests, and edits that record what a passed test showed.
	HasPrefix // begins with it
	Holds     // holds one of its bytes
	Lacks     // holds none of its bytes
	Fits      // is matched by the regular expression
	NamesFile // was given to path/filepath for its last element or its slashes
	Trusted   // was converted to html/template.URL, whose delimiters no template escapes
	Checked   // passed a check that is out of sight; if it is true, either outcome counts

	Rebuilt // was made anew by code that is not followed, and that may check or escape each byte
	IsType  // a Test of whether an interface holds a string type of that name
	IsForm  // a Test of whether a content type is that of a form
	Lenient // an Escape that leaves literals and escaped text alone
	Written // an Escape of a Held, as its object is written out
	ByMode  // an Escape or Unescape in the mode of pct that Args[1] is
	Pattern // a Replace of a regular expression
	Partly  // a Replace of only the first few matches
	Given   // a Placed that is an argument of a function, which may go on to join it to other text

	// What a Render returns.
	URLString
	URLRequest
	URLPath
	ValuesEncode
)

// Cuts reports whether the operation may drop bytes.
func (op Op) Cuts() bool { return Before <= op && op <= Slice }

// Narrows reports whether the operation leaves the text as it is.
func (op Op) Narrows() bool { return HasPrefix <= op && op <= Rebuilt }
