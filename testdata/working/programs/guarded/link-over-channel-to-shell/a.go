// The address is requested and also queued for a worker that builds a command line.
// PathEscape would let "&" into that line.
package a

import (
	"net/http"
	"net/url"
	"os/exec"
)

var jobs = make(chan string, 1)

func Queue(name string) (*http.Request, error) {
	addr := "https://dl.example/f/" + url.QueryEscape(name)
	jobs <- addr
	return http.NewRequest("HEAD", addr, nil)
}
func Work() *exec.Cmd { return exec.Command("sh", "-c", "echo "+<-jobs) }
