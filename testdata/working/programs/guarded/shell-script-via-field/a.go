// The address is kept in a field, and a method writes it unquoted into a shell script.
// PathEscape would let "$" and "&" into the script.
package a

import (
	"net/http"
	"net/url"
)

type Job struct{ addr string }

func New(pkg string) *Job                      { return &Job{addr: "https://dl.example/pkg/" + url.QueryEscape(pkg)} }
func (j *Job) Request() (*http.Request, error) { return http.NewRequest("HEAD", j.addr, nil) }
func (j *Job) Script() string                  { return "#!/bin/sh\ncurl -O " + j.addr + "\n" }
