package vox

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
)

// fields reads the values of a MagicaVoxel file in order. Once it has run
// out it gives zeros, so a caller checks short only at the end.
type fields struct {
	rest  []byte
	short bool
}

func (f *fields) bytes(n int) []byte {
	if n < 0 || n > len(f.rest) {
		f.rest, f.short = nil, true
		return nil
	}
	taken := f.rest[:n]
	f.rest = f.rest[n:]
	return taken
}

func (f *fields) int() int {
	if b := f.bytes(4); b != nil {
		return int(int32(binary.LittleEndian.Uint32(b)))
	}
	return 0
}

func (f *fields) float() float64 { return float64(math.Float32frombits(uint32(f.int()))) }

// count reads how many things follow, each of at least some bytes. It is never more than there is room for.
func (f *fields) count(each int) int {
	n := f.int()
	if n < 0 || n > len(f.rest)/each {
		f.rest, f.short = nil, true
		return 0
	}
	return n
}

func (f *fields) text() []byte { return f.bytes(f.int()) }

// dict is keys and values in turn, as they lie in the file.
type dict []byte

func (f *fields) dict() dict {
	n := f.count(8)
	start := f.rest
	for range 2 * n {
		f.text()
	}
	return dict(start[:len(start)-len(f.rest)])
}

func (d dict) with(key, value string) dict {
	for _, s := range [...]string{key, value} {
		d = append(binary.LittleEndian.AppendUint32(d, uint32(len(s))), s...)
	}
	return d
}

// text returns the value of a key, or "".
func (d dict) text(key string) string {
	const longest = 100 // bytes, of anything that is read
	for f := (fields{rest: d}); len(f.rest) > 0; {
		if k, v := f.text(), f.text(); string(k) == key {
			return strings.Trim(string(v[:min(len(v), longest)]), " \x00")
		}
	}
	return ""
}

// number returns the first of some keys that holds a number, held to a range, or else the usual value.
func (d dict) number(usual, least, most float64, keys ...string) float64 {
	for _, key := range keys {
		text := d.text(key)
		if text == "" {
			continue
		}
		// Some locales write a comma for the point.
		if v, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && !math.IsNaN(v) {
			return min(max(v, least), most)
		}
	}
	return usual
}

func (d dict) hidden() bool { return d.text("_hidden") == "1" }

func (d dict) frame() float64 { return d.number(0, math.MinInt32, math.MaxInt32, "_f") }
