package term

import (
	"encoding/binary"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
)

// A codec writes a summary as bytes, or reads it back, by the same list of fields. What repeats is written once.
// JSON would do, but a large module has 100 MB of it, and spends a sixth of its time on that.
type codec struct {
	data      []byte // what is written, or is left to read
	isReading bool
	isBroken  bool

	terms   table[*Term]
	texts   table[string]
	symbols table[symbol.Symbol]
}

// A table numbers the values that have passed, from 1.
type table[V comparable] struct {
	numbers map[V]uint64 // while writing
	values  []V          // while reading
}

// once passes the number of a value that has passed before, or else 0 and the value in full.
func (t *table[V]) once(c *codec, v *V, inFull func()) {
	n := t.numbers[*v]
	switch passNumber(c, &n); {
	case c.isBroken, c.isReading && n > uint64(len(t.values)):
		c.isBroken = true
	case c.isReading && n > 0:
		*v = t.values[n-1]
	case c.isReading:
		inFull()
		t.values = append(t.values, *v)
	case n == 0:
		if inFull(); t.numbers == nil {
			t.numbers = map[V]uint64{}
		}
		t.numbers[*v] = uint64(len(t.numbers) + 1)
	}
}

func passNumber[N ~int | ~uint8 | ~uint64](c *codec, n *N) {
	if !c.isReading {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
		return
	}
	value, size := binary.Uvarint(c.data)
	*n, c.data, c.isBroken = N(value), c.data[max(size, 0):], c.isBroken || size <= 0
}

func (c *codec) flag(isSet *bool) {
	var n uint8
	if *isSet {
		n = 1
	}
	if passNumber(c, &n); c.isReading {
		*isSet = n != 0
	}
}

// length passes that of a list, whose elements take at least a byte each.
func (c *codec) length(n int) int {
	if passNumber(c, &n); c.isReading && (n < 0 || n > len(c.data)) {
		c.isBroken = true
		return 0
	}
	return n
}

func (c *codec) bytes(b *[]byte) {
	if n := c.length(len(*b)); c.isReading {
		*b, c.data = c.data[:n], c.data[n:]
	} else {
		c.data = append(c.data, *b...)
	}
}

func (c *codec) text(s *string) {
	c.texts.once(c, s, func() {
		b := []byte(*s)
		if c.bytes(&b); c.isReading {
			*s = string(b)
		}
	})
}

func passText[S ~string](c *codec, s *S) {
	plain := string(*s)
	if c.text(&plain); c.isReading {
		*s = S(plain)
	}
}

func passList[E any](c *codec, elements *[]E, each func(*E)) {
	if n := c.length(len(*elements)); c.isReading && n > 0 {
		*elements = make([]E, n)
	}
	for i := range *elements {
		each(&(*elements)[i])
	}
}

func passOptional[V any](c *codec, pointer **V, each func(*V)) {
	isSet := *pointer != nil
	if c.flag(&isSet); !isSet {
		return
	}
	if c.isReading {
		*pointer = new(V)
	}
	each(*pointer)
}
