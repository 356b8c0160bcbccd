package vox

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
)

// wordBytes is the size of a number in all of the binary formats.
const wordBytes = 4

// fieldReader reads the values of a MagicaVoxel file in order. Once it has run
// out it gives zeros, so a caller checks ranOut only at the end.
type fieldReader struct {
	rest   []byte
	ranOut bool
}

func (r *fieldReader) runOut() {
	r.rest = nil
	r.ranOut = true
}

func (r *fieldReader) bytes(length int) []byte {
	if length < 0 || length > len(r.rest) {
		r.runOut()
		return nil
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return taken
}

func (r *fieldReader) int() int {
	word := r.bytes(wordBytes)
	if word == nil {
		return 0
	}
	return int(int32(binary.LittleEndian.Uint32(word)))
}

func (r *fieldReader) float() float64 { return float64(math.Float32frombits(uint32(r.int()))) }

// count reads how many things follow. It is never more than the rest has room for.
func (r *fieldReader) count(leastBytesEach int) int {
	count := r.int()
	if count < 0 || count > len(r.rest)/leastBytesEach {
		r.runOut()
		return 0
	}
	return count
}

// text reads a length, and then that many bytes.
func (r *fieldReader) text() []byte { return r.bytes(r.int()) }

// dict is the texts of keys and values in turn, as they lie in the file.
type dict []byte

func (r *fieldReader) dict() dict {
	pairs := r.count(2 * wordBytes)
	start := r.rest
	for range 2 * pairs {
		r.text()
	}
	length := len(start) - len(r.rest)
	return dict(start[:length])
}

// with returns the dictionary with one more entry.
func (d dict) with(key, value string) dict {
	for _, text := range [...]string{key, value} {
		d = appendWords(d, uint32(len(text)))
		d = append(d, text...)
	}
	return d
}

// text returns the value of a key, or "". No value that matters is long, so a long one is cut short.
func (d dict) text(wantedKey string) string {
	const maxValueBytes = 100
	entries := fieldReader{rest: d}
	for len(entries.rest) > 0 {
		key := entries.text()
		value := entries.text()
		if string(key) == wantedKey {
			value = value[:min(len(value), maxValueBytes)]
			return strings.Trim(string(value), " \x00")
		}
	}
	return ""
}

// number returns the value of a key, held to a range, or the fallback if the key holds no number.
func (d dict) number(key string, fallback, least, most float64) float64 {
	text := d.text(key)
	if text == "" {
		return fallback
	}
	// Some locales write a comma for the point.
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(value) {
		return fallback
	}
	return min(max(value, least), most)
}

// fraction returns a number from 0 to 1.
func (d dict) fraction(key string, fallback float64) float64 { return d.number(key, fallback, 0, 1) }

func (d dict) hidden() bool { return d.text("_hidden") == "1" }

// frame returns when in an animation a keyframe plays.
func (d dict) frame() float64 { return d.number("_f", 0, math.MinInt32, math.MaxInt32) }
