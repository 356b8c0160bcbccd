package snapshot

import (
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"unsafe"
)

// Hash returns a checksum of a value and all that it points to.
func Hash[T any](value *T) uint32 {
	l := layoutOf(reflect.TypeFor[T]())
	h := hasher{book: newAddressBook(unsafe.Pointer(value), l)}
	h.addValues(l, unsafe.Pointer(value), 1)
	return h.sum
}

type hasher struct {
	book addressBook
	sum  uint32
	word [8]byte
}

func (h *hasher) addBytes(bytes []byte) { h.sum = crc32.Update(h.sum, crc32.IEEETable, bytes) }

func (h *hasher) addNumber(n int) {
	binary.LittleEndian.PutUint64(h.word[:], uint64(n))
	h.addBytes(h.word[:])
}

func (h *hasher) addValues(l *layout, first unsafe.Pointer, count int) {
	if l.isDense() {
		h.addBytes(unsafe.Slice((*byte)(first), l.size*uintptr(count)))
		return
	}
	for i := range uintptr(count) {
		value := unsafe.Add(first, i*l.size)
		for _, bytes := range l.hashed {
			h.addBytes(bytes.in(value))
		}
		for j := range l.links {
			if field := &l.links[j]; field.hashed {
				h.addLink(field, unsafe.Add(value, field.offset))
			}
		}
	}
}

func (h *hasher) addLink(field *link, at unsafe.Pointer) {
	switch field.kind {
	case pointerLink:
		target := *(*unsafe.Pointer)(at)
		reference := h.book.reference(target)
		h.addNumber(reference)
		if reference == firstMeeting {
			h.addValues(field.target, target, 1)
		}
	case copyOnWriteLink:
		// Whether two owners happen to share the data makes no difference to either.
		if target := *(*unsafe.Pointer)(at); target != nil {
			h.addValues(field.target, target, 1)
		}
	case sliceLink:
		slice := (*sliceHeader)(at)
		h.addNumber(slice.length)
		h.addValues(field.target, slice.data, slice.length)
	case stringLink:
		text := *(*string)(at)
		h.addNumber(len(text))
		h.addBytes([]byte(text))
	}
}
