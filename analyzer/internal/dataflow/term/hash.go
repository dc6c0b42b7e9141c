package term

import "hash/maphash"

var seed = maphash.MakeSeed()

// Mix combines two hashes.
func Mix(a, b uint64) uint64 {
	h := (a ^ (a >> 29) ^ b*0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9
	return h ^ h>>32
}

func mixString(h uint64, s string) uint64 {
	if s == "" {
		return h
	}
	return Mix(h, maphash.String(seed, s))
}

// Hash returns a hash of s that is the same throughout a run.
func Hash(s string) uint64 { return mixString(0, s) }
