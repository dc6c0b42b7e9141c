package main

import (
	"strings"
	"testing"
	"time"
)

func TestTable(t *testing.T) {
	rows, err := selectRows("again,compiled")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	err = printTable(&got, rows, map[trial]cost{
		{frontEnd, compiled}:  {time.Second, 300},
		{stockVet, compiled}:  {10 * time.Second, 100},
		{frontEnd, unchanged}: {cpu: 1200 * time.Millisecond},
		{stockVet, unchanged}: {cpu: time.Second},
	})
	const want = `MEASURE                     OURS               AGAINST           RATIO  TARGET
CPU, dependencies compiled  urlencvet  1.00 s  go vet   10.00 s  0.100  0.15: met
CPU, nothing changed        urlencvet  1.20 s  go vet   1.00 s   1.200  0.7: MISSED
largest process             urlencvet  300 MB  go vet   100 MB   3.000  none
`
	if got.String() != want || err != nil {
		t.Errorf("got %v and\n%s\nwant\n%s", err, &got, want)
	}
}

func TestUnknownRow(t *testing.T) {
	if _, err := selectRows("again,gosec"); err == nil || !strings.Contains(err.Error(), `"gosec"`) {
		t.Errorf("got %v, want an error that names gosec", err)
	}
}
