package driver

import (
	"bytes"
	"encoding/gob"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/cache"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/internal/embedded"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A Cache keeps results between runs. Nothing that goes wrong with it is an error: the result is worked out again.
type Cache struct {
	store *cache.Cache
	tool  key // of this executable
}

// OpenCache returns the user's cache, or nil if there can be none.
func OpenCache() *Cache {
	dir := os.Getenv("URLENCVET_CACHE")
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		dir = filepath.Join(base, "urlencvet")
	}
	executable, err := os.Executable()
	if err != nil || dir == "off" || os.MkdirAll(dir, 0o777) != nil {
		return nil
	}
	c := new(Cache)
	if c.tool, err = cache.FileHash(executable); err != nil {
		return nil
	}
	if c.store, err = cache.Open(dir); err != nil {
		return nil
	}
	return c
}

// Trim removes, at most once a day, what has not been used for five.
func (c *Cache) Trim() {
	if c != nil {
		_ = c.store.Trim()
	}
}

// An entry is the result for one package.
type entry struct {
	Findings     []finding.Finding
	Explanations []finding.Explanation
	Anchors      anchors
	Objections   []outcome.Objection
	Facts        facts
	Reads        []read // sorted
	Templates    embedded.Reads
	Problems     []string
	Gaps         []gap
	Large        []finding.Location // see [outcome.Package.Skipped]
	Skipped      bool               // it could not be analysed, and so nor can its importers
}

func (c *Cache) get(k key) *entry {
	e := new(entry)
	data, _, err := c.store.GetBytes(k)
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(e) != nil {
		return nil
	}
	return e
}

func (c *Cache) put(k key, e *entry) {
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(e) == nil {
		_ = c.store.PutBytes(k, data.Bytes())
	}
}

func (n *node) cachedOrAnalysed() *entry {
	if e := n.blocked(); e != nil {
		return e
	}
	if n.g.Cache == nil {
		return n.analyze()
	}
	k := n.resultKey()
	if e := n.g.Cache.get(k); e != nil && n.g.stillHold(e.Reads) && e.Templates.StillHold() {
		return e
	}
	// A problem may pass with no edit: a file becomes readable, or a C compiler is installed.
	e := n.analyze()
	if len(e.Problems)+len(e.Gaps) == 0 && n.g.ctx.Err() == nil {
		n.g.Cache.put(k, e)
	}
	return e
}
