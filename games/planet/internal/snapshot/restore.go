package snapshot

import (
	"reflect"
	"unsafe"
)

// Restore returns a new value that is what the snapshot was taken of.
func (s *Snapshot[T]) Restore() *T {
	value := new(T)
	r := reader{streams: s.streams, root: unsafe.Pointer(value)}
	r.readValues(layoutOf(reflect.TypeFor[T]()), r.root, 1)
	return value
}

// Clone returns a copy of a value and all that it points to.
func Clone[T any](value *T) *T { return new(Store[T]).Take(value).Restore() }

// reader uses its streams up.
type reader struct {
	streams
	root unsafe.Pointer
	// targets is what pointers have led to, by their numbers.
	targets []unsafe.Pointer
}

// next takes the first item off a stream.
func next[Item any](stream *[]Item) Item {
	first := (*stream)[0]
	*stream = (*stream)[1:]
	return first
}

func (r *reader) readValues(l *layout, first unsafe.Pointer, count int) {
	if l.isPlain() {
		r.readBytes(unsafe.Slice((*byte)(first), l.size*uintptr(count)))
		return
	}
	for i := range uintptr(count) {
		value := unsafe.Add(first, i*l.size)
		for _, plain := range l.saved {
			r.readBytes(plain.in(value))
		}
		for j := range l.links {
			r.readLink(&l.links[j], unsafe.Add(value, l.links[j].offset))
		}
	}
}

func (r *reader) readBytes(destination []byte) {
	for len(destination) >= leastPagedBytes {
		copied := copy(destination, next(&r.pages).bytes[:])
		destination = destination[copied:]
	}
	copied := copy(destination, r.shortSpans)
	r.shortSpans = r.shortSpans[copied:]
}

func (r *reader) readLink(field *link, at unsafe.Pointer) {
	switch field.kind {
	case pointerLink:
		*(*unsafe.Pointer)(at) = r.readPointer(field.target)
	case sliceLink:
		length := next(&r.numbers)
		if length == nilReference {
			return
		}
		slice := reflect.MakeSlice(field.fieldType, length, next(&r.numbers))
		reflect.NewAt(field.fieldType, at).Elem().Set(slice)
		r.readValues(field.target, slice.UnsafePointer(), length)
	case copyOnWriteLink:
		*(*unsafe.Pointer)(at) = next(&r.held).data
	case stringLink, sharedLink:
		reflect.NewAt(field.fieldType, at).Elem().Set(next(&r.shared))
	}
}

func (r *reader) readPointer(target *layout) unsafe.Pointer {
	reference := next(&r.numbers)
	switch {
	case reference == nilReference:
		return nil
	case reference == firstMeeting:
		fresh := reflect.New(target.valueType).UnsafePointer()
		r.targets = append(r.targets, fresh)
		r.readValues(target, fresh, 1)
		return fresh
	case reference <= insideRoot:
		return unsafe.Add(r.root, insideRoot-reference)
	default:
		return r.targets[reference]
	}
}
