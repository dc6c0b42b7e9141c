// A debugging helper turns the finished request back into a command line.
// PathEscape would let "&" and "$" into that line.
package a

import (
	"net/http"
	"net/url"
	"os/exec"
)

func Replay(name string) *exec.Cmd {
	r, _ := http.NewRequest("GET", "https://dl.example/f/"+url.QueryEscape(name), nil)
	return exec.Command("sh", "-c", "echo "+r.URL.String())
}
