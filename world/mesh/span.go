package mesh

import "math/bits"

// A band is eight rows that follow each other, which is what one vector holds. The kernels do whole bands.
const (
	bandRows     = 8
	bandsInSlice = size / bandRows
)

// span is the layers, slices or rows from lo up to hi. Most chunks have faces in only some of their
// layers, and every step of meshing keeps to those. What lies outside them in a mask is left from an earlier chunk.
type span struct{ lo, hi int }

var wholeChunk = span{0, size}

// spanOf returns the span from the lowest bit of a word to the highest. The word must not be 0.
func spanOf(word uint32) span { return span{bits.TrailingZeros32(word), bits.Len32(word)} }

// wholeBands returns the least span of whole bands that holds s.
func (s span) wholeBands() span {
	return span{s.lo &^ (bandRows - 1), (s.hi + bandRows - 1) &^ (bandRows - 1)}
}

// padded returns the layers of a world.Padded that hold the patches of the faces in these layers.
// Those reach one layer further each way, and a padded layer's number is greater by one.
func (s span) padded() span { return span{s.lo, s.hi + 2} }

// set returns a word with a bit for each member.
func (s span) set() uint32 { return uint32(uint64(1)<<s.hi - 1<<s.lo) }

func (s span) holds(i int) bool { return s.lo <= i && i < s.hi }
