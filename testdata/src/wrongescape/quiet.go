package wrongescape

import (
	"encoding/hex"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
)

func noWitness(n int, sum []byte, late bool) { // why: right
	shift := "day"
	if late {
		shift = "night"
	}
	http.Get("/a/" + url.QueryEscape(strconv.Itoa(n)) + "/" + url.QueryEscape(hex.EncodeToString(sum)) + "/" + url.QueryEscape(shift))
}

func repaired(s string) {
	http.Get("/a/" + strings.ReplaceAll(url.QueryEscape(s), "+", "%20"))
	http.Get("/a/" + strings.Replace(url.QueryEscape(s), "+", "%20", 1)) // want `"a b c" arrives as "a b\+c"`
}

func slug(s string) string { return "/posts/" + strings.ReplaceAll(url.QueryEscape(s), "+", "-") } // why: excused (rewritten)

func tested(s string) { // why: excused (checked)
	if !strings.Contains(s, " ") {
		http.Get("/a/" + url.QueryEscape(s))
	}
}

func onDisk(dir, s string) error { // why: excused (file-or-key), excused (shown)
	name := dir + "/locks/" + url.QueryEscape(s)
	log.Print(name)
	return os.Remove(name)
}

func CacheKey(a, b string) string { return "v1/" + url.QueryEscape(a) + "/" + url.QueryEscape(b) } // why: excused (file-or-key)

func prose(s string) error { return fmt.Errorf("no such item /a/%s", url.QueryEscape(s)) } // why: excused (shown)

func delimitersInAConstant() { http.Get("/a/" + url.PathEscape("k=v&") + url.PathEscape("a+b")) } // why: right

var registry = map[string]bool{}

func notYetKnown(s string) {
	if dsn := "db://me:" + url.QueryEscape(s) + "@h"; !registry[dsn] { // want `for a password`
		url.Parse(dsn)
	}
}

func Encoded(s string) string { return url.QueryEscape(s) } // why: lost (out of sight)
