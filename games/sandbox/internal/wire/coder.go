// Package wire turns the messages of package protocol into bytes and back, for a client on another machine.
//
// Each message is described once, by a function that takes a coder and a pointer. The coder either writes what is there or
// reads into it. Every number has a range: a writer keeps to it, and a reader refuses what is outside it. So whatever
// is decoded is safe to use, whoever sent it.
package wire

import (
	"fmt"
	"math"
	"math/bits"
	"unicode/utf8"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/world"
)

// coder writes or reads a string of bits. A writer never changes the values that it is given.
type coder struct {
	reading bool
	data    []byte
	// position counts the bits that have been written or read.
	position int
	// err is the first fault that a reader has found. After it, every number reads as the least that it may be.
	err error

	content *content.Content
	// tick is that of the message, and lastPlace the last block or chunk that it has named. Others are coded from them.
	tick      int64
	lastPlace world.Pos
	// party is the players whom both ends know, and who can so be named by their place in it.
	party []protocol.Member
}

func newWriter(c *content.Content) *coder { return &coder{content: c} }

func newReader(c *content.Content, data []byte) *coder {
	return &coder{reading: true, data: data, content: c}
}

// reset empties a writer, and keeps its memory.
func (c *coder) reset() {
	c.data = c.data[:0]
	c.position = 0
	c.lastPlace = world.Pos{}
}

// refuse notes what is wrong with a message that is being read.
func (c *coder) refuse(what string) {
	if c.reading && c.err == nil {
		c.err = fmt.Errorf("%w: %s", link.Nonsense, what)
	}
}

// finish returns a reader's first fault. Bytes that are left over are one.
func (c *coder) finish() error {
	if (c.position+7)/8 != len(c.data) {
		c.refuse("it goes on after its end")
	}
	return c.err
}

// bits writes the lowest bits of a value and returns it, or reads as many and returns those.
func (c *coder) bits(value uint64, count int) uint64 {
	if c.reading {
		return c.readBits(count)
	}
	lowest := value & (1<<count - 1)
	written := 0
	if used := c.position & 7; used > 0 {
		c.data[len(c.data)-1] |= byte(lowest << used)
		written = 8 - used
	}
	for ; written < count; written += 8 {
		c.data = append(c.data, byte(lowest>>written))
	}
	c.position += count
	return value
}

func (c *coder) readBits(count int) (value uint64) {
	if c.position+count > 8*len(c.data) {
		c.refuse("it is cut short")
	}
	if c.err != nil || count == 0 {
		return 0
	}
	next := c.position >> 3
	used := c.position & 7
	value = uint64(c.data[next] >> used)
	for read := 8 - used; read < count; read += 8 {
		next++
		value |= uint64(c.data[next]) << read
	}
	c.position += count
	return value & (1<<count - 1)
}

// append writes all that another writer holds.
func (c *coder) append(data []byte, bitCount int) {
	for i, b := range data {
		c.bits(uint64(b), min(8, bitCount-8*i))
	}
}

// set stores what a reader has read.
func set[T comparable](c *coder, target *T, value T) {
	if c.reading {
		*target = value
	}
}

// when codes whether something optional follows, and returns that.
func (c *coder) when(present bool) bool {
	if c.reading {
		return c.readBits(1) == 1
	}
	used := c.position & 7
	if used == 0 {
		c.data = append(c.data, 0)
	}
	if present {
		c.data[len(c.data)-1] |= 1 << used
	}
	c.position++
	return present
}

func (c *coder) flags(flags ...*bool) {
	for _, flag := range flags {
		set(c, flag, c.when(*flag))
	}
}

type integer interface {
	~int | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// ranged codes a number from least to most in a fixed count of bits, so that a change to it moves nothing that follows.
func ranged[T integer](c *coder, value *T, least, most T) {
	span := uint64(most) - uint64(least)
	offset := c.bits(uint64(min(max(*value, least), most))-uint64(least), bits.Len64(span))
	if offset > span {
		c.refuse("a number is out of range")
		offset = 0
	}
	set(c, value, least+T(offset))
}

// choice codes one of the first count values of a type.
func choice[T integer](c *coder, value *T, count T) { ranged(c, value, 0, count-1) }

// id codes any number of 64 bits.
func id[T ~uint64](c *coder, value *T) {
	if c.when(*value != 0) {
		set(c, value, T(c.bits(uint64(*value), 64)))
	} else {
		set(c, value, 0)
	}
}

// natural codes a number from 0 to most, which is below 2^62, in fewer bits the smaller it is. This is an exponential Golomb code.
func natural[T integer](c *coder, value *T, most T) {
	// The code is as many ones as the number's successor has bits below its highest, a zero, and then those bits.
	const longest = 62
	if !c.reading {
		successor := uint64(min(max(*value, 0), most)) + 1
		length := bits.Len64(successor) - 1
		c.bits(1<<length-1, min(length+1, longest))
		if length > 0 {
			c.bits(successor, length)
		}
		return
	}
	length := 0
	for length < longest && c.readBits(1) == 1 {
		length++
	}
	number := (1<<length | c.readBits(length)) - 1
	if number > uint64(most) {
		c.refuse("a number is out of range")
		number = 0
	}
	set(c, value, T(number))
}

// signed does the same for a number from -limit to limit.
func signed[T ~int | ~int64](c *coder, value *T, limit T) {
	size := max(*value, -*value)
	natural(c, &size, limit)
	if size != 0 && c.when(*value < 0) {
		size = -size
	}
	set(c, value, size)
}

// within returns the nearest number to x that is in a range. That is the least for one that is no number.
func within(x, least, most float64) float64 {
	if least < x && x < most {
		return x
	}
	if math.IsNaN(x) {
		return least
	}
	return min(max(x, least), most)
}

func (c *coder) checked(x, least, most float64) float64 {
	kept := within(x, least, most)
	if kept != x {
		c.refuse("a number is out of range")
	}
	return kept
}

// exact codes every bit of a number.
func (c *coder) exact(value *float64, least, most float64) {
	read := math.Float64frombits(c.bits(math.Float64bits(within(*value, least, most)), 64))
	set(c, value, c.checked(read, least, most))
}

// single codes a number from -limit to limit to about seven digits. The limit must be exact in a float32.
func (c *coder) single(value *float64, limit float64) {
	read := math.Float32frombits(uint32(c.bits(uint64(math.Float32bits(float32(within(*value, -limit, limit)))), 32)))
	set(c, value, c.checked(float64(read), -limit, limit))
}

// rounded codes a number from -limit to limit as the nearest multiple of a step.
func (c *coder) rounded(value *float64, step, limit float64) {
	steps := int64(math.Round(within(*value, -limit, limit) / step))
	signed(c, &steps, int64(math.Round(limit/step)))
	set(c, value, float64(steps)*step)
}

// share codes a number from 0 to 1 in some steps. Only 0 reads as 0, and only 1 as 1.
func (c *coder) share(value *float64, steps int) {
	if !c.when(*value > 0) {
		set(c, value, 0)
		return
	}
	step := int(within(*value, 0, 1) * float64(steps))
	ranged(c, &step, 1, steps)
	set(c, value, float64(step)/float64(steps))
}

// angle codes radians in some bits. They read as from -π to π.
func (c *coder) angle(value *float64, bitCount int) {
	step := 2 * math.Pi / float64(int(1)<<bitCount)
	steps := c.bits(uint64(int64(math.Round(*value/step))), bitCount)
	set(c, value, math.Remainder(float64(steps)*step, 2*math.Pi))
}

// since codes the ticks since something began by when that was, which stays the same from one message to the next.
// A count that has outgrown the bits starts again.
func (c *coder) since(ticks *int, bitCount int) {
	began := c.bits(uint64(c.tick-int64(*ticks)), bitCount)
	set(c, ticks, int((uint64(c.tick)-began)&(1<<bitCount-1)))
}

func (c *coder) bytes(data *[]byte, most int) {
	list(c, data, most, func(c *coder, b *byte) { ranged(c, b, 0, math.MaxUint8) })
}

// text codes a line of at most some bytes. What is read holds nothing that a terminal would obey.
func text[T ~string](c *coder, value *T, maxBytes int) {
	data := []byte(*value)
	c.bytes(&data, maxBytes)
	if !c.reading {
		return
	}
	for _, b := range data {
		if b < ' ' || b >= utf8.RuneSelf-1 {
			*value = T(link.CleanLine(string(data), maxBytes, maxBytes))
			return
		}
	}
	*value = T(data)
}

// oneOf codes one of some values. Any other is written as the first.
func oneOf[T comparable](c *coder, value *T, values []T) {
	index := 0
	for i := range values {
		if values[i] == *value {
			index = i
		}
	}
	choice(c, &index, len(values))
	set(c, value, values[index])
}

// list codes at most some elements. A reader makes a new slice, and makes room only for those that are really there.
func list[Slice ~[]T, T any](c *coder, elements *Slice, most int, code func(*coder, *T)) {
	count := min(len(*elements), most)
	natural(c, &count, most)
	if !c.reading {
		for i := range count {
			code(c, &(*elements)[i])
		}
		return
	}
	*elements = nil
	for i := 0; i < count && c.err == nil; i++ {
		*elements = append(*elements, *new(T))
		code(c, &(*elements)[i])
	}
}

// optional codes what a pointer points to, if anything. A reader makes a new value.
func optional[T any](c *coder, pointer **T, code func(*coder, *T)) {
	if !c.when(*pointer != nil) {
		set(c, pointer, nil)
		return
	}
	if c.reading {
		*pointer = new(T)
	}
	code(c, *pointer)
}
