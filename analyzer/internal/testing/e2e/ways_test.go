package e2e

// The ways in which text travels through a composed program. A program has at
// most one way from each table, so names need differ only between tables. See
// step for the placeholders.

// applications are ways to call the codec. The first is the plainest.
var applications = []step{
	{name: "direct call", out: "$codec($in)"},
	{name: "function variable", body: "convert := $func", out: "convert($in)"},
	{name: "package function variable", decls: "var convert$N = $func", out: "convert$N($in)"},
	{name: "function field", decls: "type style$N struct{ convert func(string) $returns }", body: "style := style$N{convert: $func}", out: "style.convert($in)"},
	{name: "function argument", decls: "func with$N(f func(string) $returns, s string) $returns { return f(s) }", out: "with$N($func, $in)"},
	{name: "function result", decls: "func converter$N() func(string) $returns { return $func }", out: "converter$N()($in)"},
	{name: "converting closure", body: "convert := func(s string) $returns { return $codec(s) }", out: "convert($in)"},
	{name: "converting helper", decls: "func convert$N(s string) $returns { return $codec(s) }", out: "convert$N($in)"},
	{name: "exported converting helper", decls: "func Convert$N(s string) $returns { return $codec(s) }", out: "Convert$N($in)"},
	{name: "two converting helpers", decls: `func outer$N(s string) $returns { return inner$N(s) }
		func inner$N(s string) $returns { return $codec(s) }`, out: "outer$N($in)"},
	{name: "converting helper in a dependency", lib: "func Convert$N(s string) $returns { return $codec(s) }", out: "lib.Convert$N($in)"},
	{name: "converting method", decls: `type name$N string
		func (n name$N) convert() $returns { s := string(n); return $codec(s) }`, out: "name$N($in).convert()"},
	{name: "converting method value", decls: `type coder$N struct{}
		func (coder$N) convert(s string) $returns { return $codec(s) }`, body: "convert := coder$N{}.convert", out: "convert($in)"},
	{name: "converting interface", decls: `type converter$N interface{ convert$N(string) $returns }
		type coder$N struct{}
		func (coder$N) convert$N(s string) $returns { return $codec(s) }
		func through$N(c converter$N, s string) $returns { return c.convert$N(s) }`, out: "through$N(coder$N{}, $in)"},
	{name: "converting generic helper", decls: "func convert$N[S ~string](value S) $returns { s := string(value); return $codec(s) }", out: "convert$N($in)"},
	{name: "converting recursion", decls: `func convert$N(s string, depth int) $returns {
			if depth > 0 { return convert$N(s, depth-1) }
			return $codec(s)
		}`, out: "convert$N($in, 2)"},
	{name: "helper chosen by a bool", decls: `func convert$N(s string, other bool) $returns {
			if other { return $other(s) }
			return $codec(s)
		}`, out: "convert$N($in, false)"},
	{name: "dependency's helper chosen by a constant", lib: `func Convert$N(s string, mode int) $returns {
			switch mode {
			case 1: return $codec(s)
			default: return $other(s)
			}
		}`, out: "lib.Convert$N($in, 1)"},

	{name: "escaped in place", only: encoding, body: "value := $in\nvalue = $codec(value)", out: "value"},
	{name: "slice escaped in place", only: encoding, body: `values := []string{$in}
		for i, s := range values { values[i] = $codec(s) }`, out: `strings.Join(values, "")`},
	{name: "generic mapper", only: encoding, decls: `func mapAll$N[T, U any](in []T, f func(T) U) (out []U) {
			for _, x := range in { out = append(out, f(x)) }
			return out
		}`, out: "mapAll$N([]string{$in}, $func)[0]"},
	{name: "constructor escaping two fields", only: encoding, decls: `type forms$N struct{ used, spare string }
		func newForms$N(s string) *forms$N { return &forms$N{used: $codec(s), spare: $other(s)} }`, out: "newForms$N($in).used"},
	{name: "two escaped results", only: encoding, decls: "func both$N(s string) (string, string) { return $other(s), $codec(s) }", body: "_, value := both$N($in)", out: "value"},

	{name: "error ignored", only: decoding, body: "value, _ := $codec($in)", out: "value"},
	{name: "kept on error", only: decoding, body: `value := $in
		if s, err := $codec(value); err == nil { value = s }`, out: "value"},
	{name: "helper that keeps on error", only: decoding, decls: `func lenient$N(s string) string {
			value, err := $codec(s)
			if err != nil { return s }
			return value
		}`, out: "lenient$N($in)"},
}

// assemblies are ways to put the text between the place's prefix and suffix.
// The first is the plainest.
var assemblies = []step{
	{name: "concatenation", out: "$concat"},
	{name: "+=", body: "text := $prefix\ntext += $in\ntext += $suffix", out: "text"},
	{name: "named constants", decls: "const head$N, tail$N = $prefix, $suffix", out: "head$N + $in + tail$N"},
	{name: "Sprintf", out: "fmt.Sprintf($format, $in)"},
	{name: "Sprintf with %v", out: `fmt.Sprintf("%v%v%v", $prefix, $in, $suffix)`},
	{name: "indexed verbs", out: `fmt.Sprintf("%[2]s%[3]s%[1]s", $suffix, $prefix, $in)`},
	{name: "format in a variable", body: "layout := $format", out: "fmt.Sprintf(layout, $in)"},
	{name: "Sprint", out: "fmt.Sprint($prefix, $in, $suffix)"},
	{name: "Appendf", out: "string(fmt.Appendf(nil, $format, $in))"},
	{name: "Fprintf", body: "var b strings.Builder\nfmt.Fprintf(&b, $format, $in)", out: "b.String()"},
	{name: "Builder", body: "var b strings.Builder\nb.WriteString($prefix)\nb.WriteString($in)\nb.WriteString($suffix)", out: "b.String()"},
	{name: "Buffer", body: "b := bytes.NewBufferString($prefix)\nb.Write([]byte($in))\nb.WriteString($suffix)", out: "b.String()"},
	{name: "Builder passed to a helper", decls: "func write$N(b *strings.Builder, s string) { b.WriteString(s) }",
		body: "var b strings.Builder\nb.WriteString($prefix)\nwrite$N(&b, $in)\nb.WriteString($suffix)", out: "b.String()"},
	{name: "appended bytes", body: "b := []byte($prefix)\nb = append(b, $in...)\nb = append(b, $suffix...)", out: "string(b)"},
	{name: "Join", out: `strings.Join([]string{$prefix, $in, $suffix}, "")`},
	{name: "Join of an appended slice", body: "pieces := []string{$prefix}\npieces = append(pieces, $in, $suffix)", out: `strings.Join(pieces, "")`},
	{name: "Replace", out: `strings.Replace($template, "{id}", $in, 1)`},
	{name: "Replacer", out: `strings.NewReplacer("{id}", $in).Replace($template)`},
	{name: "concatenating helper", decls: "func wrap$N(head, s, tail string) string { return head + s + tail }", out: "wrap$N($prefix, $in, $suffix)"},
	{name: "printf-style helper", decls: "func textf$N(format string, args ...any) string { return fmt.Sprintf(format, args...) }", out: "textf$N($format, $in)"},
	{name: "printf-style helper in a dependency", lib: "func Textf$N(format string, args ...any) string { return fmt.Sprintf(format, args...) }", out: "lib.Textf$N($format, $in)"},
	{name: "printf-style sender", decls: "func sendf$N(format string, args ...any) $result {\n$next\n}", body: "return sendf$N($format, $in)", out: "fmt.Sprintf(format, args...)"},
}

// carriers pass the text on unchanged, at any point of its journey.
var carriers = []step{
	{name: "local", body: "held := $in", out: "held"},
	{name: "overwritten local", body: "held := url.QueryEscape(os.Args[0])\n_ = held\nheld = $in", out: "held"},
	{name: "pointer", body: "held := new(string)\n*held = $in", out: "*held"},
	{name: "out parameter", decls: "func put$N(dst *string, s string) { *dst = s }", body: "var held string\nput$N(&held, $in)", out: "held"},
	{name: "named type", decls: "type label$N string", body: "held := label$N($in)", out: "string(held)"},
	{name: "bytes", body: "held := []byte($in)", out: "string(held)"},
	{name: "TrimSpace", out: "strings.TrimSpace($in)"},
	{name: "Split and Join", out: `strings.Join(strings.Split($in, "\n"), "\n")`},
	{name: "Split and index", out: `strings.Split($in, "\n")[0]`},
	{name: "slice", body: "held := []string{$in}", out: "held[0]"},
	{name: "array", body: "var held [1]string\nheld[0] = $in", out: "held[0]"},
	{name: "append and range", body: `var list []string
		list = append(list, $in)
		var held string
		for _, item := range list { held = item }`, out: "held"},
	{name: "map", body: "held := map[string]string{}\nheld[\"id\"] = $in", out: `held["id"]`},
	{name: "map range", body: `var held string
		for _, item := range map[int]string{1: $in} { held = item }`, out: "held"},
	{name: "field", decls: "type item$N struct{ note, text string }", body: `held := item$N{note: "a b/c", text: $in}`, out: "held.text"},
	{name: "embedded field", decls: "type core$N struct{ text string }\ntype item$N struct{ *core$N }", body: "held := item$N{&core$N{}}\nheld.text = $in", out: "held.text"},
	{name: "slice of structs", decls: "type item$N struct{ text string }", body: "held := []item$N{{text: $in}}", out: "held[0].text"},
	{name: "constructor", decls: `type item$N struct{ text string }
		func newItem$N(s string) *item$N { return &item$N{text: s} }`, out: "newItem$N($in).text"},
	{name: "dependency's constructor and getter", lib: `type Item$N struct{ text string }
		func NewItem$N(s string) *Item$N { return &Item$N{text: s} }
		func (i *Item$N) Text() string { return i.text }`, out: "lib.NewItem$N($in).Text()"},
	{name: "setter and getter", decls: `type item$N struct{ text string }
		func (i *item$N) set(s string) { i.text = s }
		func (i *item$N) get() string { return i.text }`, body: "var held item$N\nheld.set($in)", out: "held.get()"},
	{name: "package variable", decls: "var held$N string", body: "held$N = $in", out: "held$N"},
	{name: "package variable read elsewhere", decls: "var held$N string\nfunc load$N() string { return held$N }", body: "held$N = $in", out: "load$N()"},
	{name: "captured variable", body: "held := $in\nload := func() string { return held }", out: "load()"},
	{name: "variable set by a closure", body: "var held string\nstore := func(s string) { held = s }\nstore($in)", out: "held"},
	{name: "returned closure", decls: "func keep$N(s string) func() string { return func() string { return s } }", out: "keep$N($in)()"},
	{name: "helper", decls: "func pass$N(s string) string { return s }", out: "pass$N($in)"},
	{name: "helper in a dependency", lib: "func Pass$N(s string) string { return s }", out: "lib.Pass$N($in)"},
	{name: "variadic helper", decls: "func first$N(list ...string) string { return list[0] }", out: "first$N($in)"},
	{name: "method value", decls: "type item$N struct{ text string }\nfunc (i item$N) get() string { return i.text }", body: "load := item$N{$in}.get", out: "load()"},
	{name: "interface", decls: `type getter$N interface{ get$N() string }
		type item$N struct{ text string }
		func (i item$N) get$N() string { return i.text }`, body: "var held getter$N = item$N{$in}", out: "held.get$N()"},
	{name: "generic function", decls: "func same$N[T any](x T) T { return x }", out: "same$N($in)"},
	{name: "generic type", decls: "type box$N[T any] struct{ value T }\nfunc (b box$N[T]) get() T { return b.value }", out: "box$N[string]{$in}.get()"},
	{name: "any", body: "var held any = $in", out: "held.(string)"},
	{name: "type switch", decls: `func show$N(x any) string {
			switch x := x.(type) {
			case string: return x
			case int: return strconv.Itoa(x)
			}
			return ""
		}`, out: "show$N($in)"},
	{name: "several results", decls: `func pair$N(s string) (string, string, bool) { return "a b/c", s, true }`, body: "_, held, _ := pair$N($in)", out: "held"},
	{name: "named result and defer", decls: "func late$N(s string) (out string) {\ndefer func() {}()\nout = s\nreturn\n}", out: "late$N($in)"},
	{name: "branch", body: "var held string\nif len(os.Args) > 0 { held = $in }", out: "held"},
	{name: "default for empty text", body: "held := $in\nif held == \"\" { held = \"none\" }", out: "held"},
	{name: "loop", body: "var held string\nfor range len(os.Args) { held = $in }", out: "held"},
	{name: "channel", body: "held := make(chan string, 1)\nheld <- $in", out: "<-held"},
	{name: "goroutine", body: "held, sent := make(chan string), $in\ngo func() { held <- sent }()", out: "<-held"},
	{name: "context", decls: "type key$N struct{}", body: "held := context.WithValue(context.Background(), key$N{}, $in)", out: "held.Value(key$N{}).(string)"},
	{name: "OnceValue", body: "held := $in\nload := sync.OnceValue(func() string { return held })", out: "load()"},
	{name: "atomic pointer", body: "var held atomic.Pointer[string]\nheld.Store(new($in))", out: "*held.Load()"},
	{name: "reflect", out: "reflect.ValueOf($in).String()"},
	{name: "maps.Copy", body: "held := map[string]string{}\nmaps.Copy(held, map[string]string{\"id\": $in})", out: `held["id"]`},
	{name: "iterator", decls: "func one$N(s string) iter.Seq[string] { return func(yield func(string) bool) { yield(s) } }", out: "slices.Collect(one$N($in))[0]"},
	{name: "functional option", decls: `type item$N struct{ text string }
		func with$N(s string) func(*item$N) { return func(i *item$N) { i.text = s } }
		func newItem$N(options ...func(*item$N)) *item$N {
			i := new(item$N)
			for _, option := range options { option(i) }
			return i
		}`, out: "newItem$N(with$N($in)).text"},
	{name: "dependency's builder", lib: `type Item$N struct{ text string; tries int }
		func (i *Item$N) With(s string) *Item$N { i.text = s; return i }
		func (i *Item$N) Tries(n int) *Item$N { i.tries = n; return i }
		func (i *Item$N) Text() string { return i.text }`, out: "new(lib.Item$N).With($in).Tries(2).Text()"},
	{name: "merge with unknown text", body: "held := $in\nif len(os.Args) > 99 { held = os.Args[99] }", out: "held"},
	{name: "test of length and UTF-8", decls: `func validate$N(s string) bool { return len(s) < 999 && !strings.HasPrefix(s, "\n") && utf8.ValidString(s) }`,
		body: "held := $in\nif !validate$N(held) { panic(0) }", out: "held"},
	{name: "counted in a map", decls: "var hits$N = map[string]int{}", body: "held := $in\nhits$N[held]++", out: "held"},
	{name: "recursion", decls: `func down$N(s string, depth int) string {
			if depth == 0 { return s }
			return down$N(s, depth-1)
		}`, out: "down$N($in, 2)"},
}

// handovers move the rest of the journey into another function.
var handovers = []step{
	{name: "callee", decls: "func finish$N(given string) $result {\n$next\n}", body: "return finish$N($in)", out: "given"},
	{name: "callee's callee", decls: `func start$N(given string) $result { return finish$N(given) }
		func finish$N(given string) $result {
			$next
		}`, body: "return start$N($in)", out: "given"},
	{name: "callee in a dependency", lib: "func Finish$N(given string) $result {\n$next\n}", body: "return lib.Finish$N($in)", out: "given"},
	{name: "closure callee", body: "finish := func(given string) $result {\n$next\n}\nreturn finish($in)", out: "given"},
	{name: "method reading a field", decls: "type job$N struct{ given string }\nfunc (j *job$N) finish() $result {\n$next\n}", body: "job := &job$N{given: $in}\nreturn job.finish()", out: "j.given"},
	{name: "dependency reading an option", lib: "type Options$N struct{ Given string }\nfunc Finish$N(o Options$N) $result {\n$next\n}", body: "return lib.Finish$N(lib.Options$N{Given: $in})", out: "o.Given"},
	{name: "callee behind an interface", decls: `type finisher$N interface{ finish$N(string) $result }
		type worker$N struct{}
		var active$N finisher$N = worker$N{}
		func (worker$N) finish$N(given string) $result {
			$next
		}`, body: "return active$N.finish$N($in)", out: "given"},
}
