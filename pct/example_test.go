package pct_test

import (
	"errors"
	"fmt"

	"github.com/urlencvet/urlencvet/pct"
)

func Example() {
	for _, mode := range []pct.Mode{pct.Component, pct.URL, pct.Form, pct.Path} {
		fmt.Printf("%-9s %s\n", mode, mode.Encode("/C# + 가"))
	}
	// Output:
	// component %2FC%23%20%2B%20%EA%B0%80
	// url       /C#%20+%20%EA%B0%80
	// form      %2FC%23+%2B+%EA%B0%80
	// path      /C%23%20%2B%20%EA%B0%80
}

func ExampleMode_Encode_path() {
	fmt.Println("https://example.com/" + pct.Path.Encode("docs/C# notes?.txt"))
	// Output: https://example.com/docs/C%23%20notes%3F.txt
}

func ExampleMode_Encode_twice() {
	once := pct.Component.Encode("MORE & MORE")
	fmt.Println(once)
	fmt.Println(pct.Component.Encode(once))
	// Output:
	// MORE%20%26%20MORE
	// MORE%2520%2526%2520MORE
}

func ExampleMode_Decode() {
	for _, mode := range []pct.Mode{pct.Component, pct.URL, pct.Form, pct.Path} {
		text, err := mode.Decode("a+b%20c%2F%ea%b0%80")
		fmt.Printf("%-9s %q %v\n", mode, text, err)
	}
	// Output:
	// component "a+b c/가" <nil>
	// url       "a+b c%2F가" <nil>
	// form      "a b c/가" <nil>
	// path      "a+b c/가" <nil>
}

func ExampleMode_AppendEncode() {
	address := []byte("https://example.com/search?q=")
	address = pct.Form.AppendEncode(address, "C# jobs")
	fmt.Printf("%s\n", address)
	// Output: https://example.com/search?q=C%23+jobs
}

func ExampleMode_AppendDecode() {
	line, err := pct.Form.AppendDecode([]byte("query: "), "C%23+jobs")
	fmt.Printf("%q %v\n", line, err)
	// Output: "query: C# jobs" <nil>
}

func ExampleMode_DecodeBytes() {
	const eucKR = "%B0%A1"
	_, err := pct.Component.Decode(eucKR)
	fmt.Println(err)
	raw, err := pct.Component.DecodeBytes(eucKR)
	fmt.Printf("% x %v\n", raw, err)
	// Output:
	// pct: offset 0: decoded bytes are not UTF-8
	// b0 a1 <nil>
}

func ExampleDecodeError() {
	_, err := pct.Component.Decode("50%2")
	if broken, ok := errors.AsType[*pct.DecodeError](err); ok {
		fmt.Println(broken.Offset, broken.Cause)
	}
	fmt.Println(errors.Is(err, pct.ErrTruncated))
	// Output:
	// 2 escape is cut off
	// true
}

func ExampleSet_Encode() {
	list := pct.Component.Kept().Union(pct.SetOf(","))
	fmt.Println(list.Encode("C#,Go,R&D"))
	// Output: C%23,Go,R%26D
}

func ExampleSet_All() {
	for b := range pct.URL.Kept().Minus(pct.Component.Kept()).All() {
		fmt.Printf("%c", b)
	}
	// Output: !#$&'()*+,/:;=?@[]
}
