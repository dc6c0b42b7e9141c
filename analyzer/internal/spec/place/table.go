package place

// A Row is all that is known of a place.
type Row struct {
	ID   Place
	Name string // in a message
	Part Place  // the part of a URL that it is in, unless that is itself

	// How a receiver takes one value out of it.
	Ends     string // the bytes that cut the value short
	Restarts string // those after which it begins anew
	Rejects  string // those that make the whole unreadable
	Decoder  Place  // whose decoder it runs, if any
	Either   Place  // a decoder that other receivers run; it is enough for a value to survive one
	Also     Place  // likewise, but a value has to survive both
	IsNoSlot bool   // it is made of other places, or is none, so that no one value lands in it

	// How a value is put in.
	Escaper   Place    // whose escaper fits, if any does
	Keeps     string   // what its own escaper keeps besides unreserved bytes
	Witnesses []string // the values that people put there, if the usual ones are not like them
	TakesBare bool     // text without an escaper is not judged there

	// How it is recognised. Locate finds the parts of a URL by their delimiters.
	Parameter   string // the parameter of a header whose value it is, in lower case
	InContracts bool   // a contract can name it
}

// tokenSpecials end a parameter's value in a header, unless that is quoted.
const tokenSpecials = ` ()<>@,;:\"/[]?=`

// table has a row for each place.
var table = []Row{
	{ID: URL, Name: "a URL", IsNoSlot: true, Keeps: "$&+,/:;=@", InContracts: true},
	{ID: Path, Name: "a path segment", Ends: "?#", Decoder: Segment, Escaper: Segment, Keeps: "$&+,/:;=@", InContracts: true},
	{ID: Segment, Name: "a path segment", Part: Path, Ends: "/?#", Decoder: Segment, Escaper: Segment, Keeps: "$&+:=@", InContracts: true},
	{ID: PlusPath, Name: "a path where + means a space", Part: Path, Ends: "?#", Decoder: QueryValue, Escaper: QueryValue, InContracts: true},
	{ID: FirstSegment, Name: "the first segment of a relative URL", Part: Path, Rejects: ":?#", Decoder: Segment, Escaper: Anywhere},

	{ID: Query, Name: "a query", IsNoSlot: true, Decoder: QueryValue, InContracts: true},
	{ID: QueryValue, Name: "a query value", Part: Query, Ends: "&#", Rejects: "; ", Decoder: QueryValue, Escaper: QueryValue, InContracts: true},
	{ID: QueryKey, Name: "a query key", Part: Query, Ends: "=#", Restarts: "&", Rejects: "; ", Decoder: QueryValue, Escaper: QueryValue},
	{ID: FormValue, Name: "a form body", Part: Query, Ends: "&", Rejects: ";", Decoder: QueryValue, Escaper: QueryValue},
	{ID: LinkValue, Name: "a link where + is no space", Part: Query, Ends: "&#", Decoder: Segment, Escaper: Anywhere},

	{ID: Userinfo, Name: "userinfo", Rejects: "/?# ", Decoder: Segment, Escaper: Anywhere, Keeps: "$&+,;=", TakesBare: true, InContracts: true},
	{ID: User, Name: "a user name", Part: Userinfo, Ends: ":", Rejects: "/?# ", Decoder: Segment, Escaper: Anywhere},
	{ID: Password, Name: "a password", Part: Userinfo, Rejects: "/?# ", Decoder: Segment, Escaper: Anywhere},

	{ID: Fragment, Name: "a fragment", Decoder: Segment, Escaper: Anywhere, Keeps: "!$&()*+,/:;=?@", TakesBare: true, InContracts: true},
	{ID: Host, Name: "a host", Rejects: "/?#@%", Keeps: `!"$&'()*+,:;<=>[]`, Witnesses: []string{"example.com:8080", "[::1]:8080"}, TakesBare: true, InContracts: true},
	{ID: Data, Name: "a data URL", Ends: "#", Decoder: Segment, Escaper: Anywhere, Keeps: "$&+,/:;=@", TakesBare: true},

	// OAuth 2 form-encodes them, and other servers decode nothing.
	{ID: Basic, Name: "Basic credentials", Decoder: QueryValue, Either: Segment, Escaper: QueryValue, TakesBare: true, InContracts: true},

	{ID: Body, Name: "a body", IsNoSlot: true, InContracts: true},
	{ID: ExtFilename, Name: "a filename* parameter", Parameter: "filename*=", Rejects: tokenSpecials, Decoder: Segment, Escaper: Anywhere, Keeps: "!#$&+^`|"},
	{ID: "filename", Name: "a filename parameter", Parameter: "filename=", Decoder: Segment, Escaper: Anywhere, TakesBare: true},

	{ID: DSN, Name: "a connection string", IsNoSlot: true, InContracts: true},
	{ID: DSNCredential, Name: "MySQL credentials", Witnesses: []string{"a#b"}, TakesBare: true},
	{ID: DSNValue, Name: "a MySQL parameter", Part: Query, Ends: "&", Rejects: "/", Decoder: QueryValue, Escaper: QueryValue},
	// pgx takes "#" and "?" in a password, which lib/pq refuses, and ends it at the first "@".
	{ID: LibpqPassword, Name: "a PostgreSQL password", Part: Userinfo, Ends: "@", Rejects: "/ ", Decoder: Segment, Escaper: Anywhere},
	// pgx reads a plus as a plus since v5.11, and lib/pq as a space.
	{ID: PgxValue, Name: "a parameter of pgx", Part: Query, Ends: "&", Rejects: "= ", Decoder: Segment, Escaper: Anywhere},
	{ID: LibpqValue, Name: "a PostgreSQL parameter", Part: Query, Ends: "&#", Decoder: Segment, Either: QueryValue, Escaper: Anywhere},
	{ID: MongoCredential, Name: "MongoDB credentials", Part: Userinfo, Rejects: ":@/?# ", Decoder: Segment, Escaper: Anywhere},
	{ID: MongoDatabase, Name: "a MongoDB database name", Ends: "?", Decoder: QueryValue, Escaper: Anywhere},

	// Some S3 servers read it as a path, and others as a form value.
	{ID: CopySource, Name: "an S3 copy source", Ends: "?#", Decoder: Segment, Also: QueryValue, Escaper: Anywhere, InContracts: true},
	{ID: Verbatim, Name: "plain text", TakesBare: true, InContracts: true},

	{ID: Anywhere, Name: "a value for any place", IsNoSlot: true},
	{ID: Segments, Name: "a path", Part: Path, IsNoSlot: true, Keeps: "/"},
	{ID: Address, Name: "a URL", IsNoSlot: true, Keeps: ":/?#[]@!$&'()*+,;="},
}

// The places that code has to name. A row needs no constant otherwise.
const (
	URL          Place = "url"
	Path         Place = "path"
	Segment      Place = "segment"
	PlusPath     Place = "plus-path"
	FirstSegment Place = "first-segment"
	Query        Place = "query"
	QueryValue   Place = "query-value"
	QueryKey     Place = "query-key"
	FormValue    Place = "form-value"
	LinkValue    Place = "link-value"
	Userinfo     Place = "userinfo"
	User         Place = "user"
	Password     Place = "password"
	Fragment     Place = "fragment"
	Host         Place = "host"
	Data         Place = "data"
	ExtFilename  Place = "ext-filename"
	Basic        Place = "basic"
	Body         Place = "body" // of a request: a form if it looks like one

	DSN             Place = "dsn"
	DSNCredential   Place = "dsn-credential"
	DSNValue        Place = "dsn-value"
	LibpqPassword   Place = "libpq-password"
	LibpqValue      Place = "libpq-value"
	PgxValue        Place = "pgx-value"
	MongoCredential Place = "mongo-credential"
	MongoDatabase   Place = "mongo-database"
	CopySource      Place = "copy-source"
	Verbatim        Place = "verbatim" // sent as it is, and never decoded

	Anywhere Place = "anywhere" // its escaper is right wherever text is decoded once
	Segments Place = "segments" // a path whose slashes alone are not escaped, as by pct.Path
	Address  Place = "address"  // a whole URL whose delimiters are neither escaped nor decoded, as by pct.URL
)
