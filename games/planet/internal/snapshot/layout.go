// Package snapshot saves, restores and hashes a value with all that it points to. It finds the fields by reflection,
// so none can be forgotten.
//
// A value may hold numbers, strings, arrays, structs, slices and pointers. Pointers to one thing still lead to one thing
// after a restore, and so do pointers into the root. Two slices must not overlap, and no other pointer may lead into
// the middle of something. A field's `state` tag changes how it is treated:
//
//	state:"shared"         It never changes, so copies share it. It is not hashed, and may be of any type.
//	state:"scratch"        It means nothing between ticks. It is zero in a copy, is not hashed, and may be of any type.
//	state:"unhashed"       It is copied, but may differ between values that behave alike, as a cache does.
//	state:"copy-on-write"  It points to plain data that its struct, a Sharer, copies before it changes it.
package snapshot

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"
)

// Sharer is a struct with copy-on-write fields. MarkShared is called before a snapshot takes hold of them.
type Sharer interface{ MarkShared() }

// span is a stretch of plain bytes within a value.
type span struct{ offset, length uintptr }

type linkKind uint8

const (
	pointerLink linkKind = iota
	sliceLink
	stringLink
	sharedLink
	copyOnWriteLink
)

// link is a field that leads out of a value.
type link struct {
	kind      linkKind
	offset    uintptr
	fieldType reflect.Type
	hashed    bool
	// target is the layout of what a pointer leads to, or of a slice's elements.
	target *layout
}

// layout says where the plain bytes and the links of one type are.
type layout struct {
	valueType reflect.Type
	size      uintptr
	// The saved spans run across padding, and the hashed ones leave it out.
	saved, hashed []span
	links         []link
	isSharer      bool
	// skips says that some field is left out of the saved spans.
	skips bool
	// afterPlain says, while the layout is built, that the last field was plain bytes.
	afterPlain bool
}

var (
	layoutsLock sync.Mutex
	layouts     = map[reflect.Type]*layout{}
)

// layoutOf panics if a type holds a map, a function, a channel or an interface that is neither shared nor scratch.
func layoutOf(t reflect.Type) *layout {
	layoutsLock.Lock()
	defer layoutsLock.Unlock()
	return buildLayout(t)
}

func buildLayout(t reflect.Type) *layout {
	if known := layouts[t]; known != nil {
		return known
	}
	l := &layout{valueType: t, size: t.Size(), isSharer: reflect.PointerTo(t).Implements(reflect.TypeFor[Sharer]())}
	// It is listed before its fields are, because one of them may lead back to it.
	layouts[t] = l
	l.add(t, 0, true, t.String())
	return l
}

// isPlain reports whether values of the type can be saved as they lie in memory, many at once.
func (l *layout) isPlain() bool { return len(l.links) == 0 && !l.skips }

func (l *layout) add(t reflect.Type, offset uintptr, hashed bool, path string) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			l.addField(t.Field(i), offset, hashed, path)
		}
	case reflect.Array:
		l.addArray(t, offset, hashed, path)
	case reflect.Pointer:
		l.addLink(link{kind: pointerLink, offset: offset, fieldType: t, hashed: hashed, target: buildLayout(t.Elem())})
	case reflect.Slice:
		l.addLink(link{kind: sliceLink, offset: offset, fieldType: t, hashed: hashed, target: buildLayout(t.Elem())})
	case reflect.String:
		l.addLink(link{kind: stringLink, offset: offset, fieldType: t, hashed: hashed})
	case reflect.Map, reflect.Func, reflect.Chan, reflect.Interface, reflect.UnsafePointer:
		panic(fmt.Sprintf(`snapshot: %s is a %s; use a slice, or tag it state:"shared" or state:"scratch"`, path, t.Kind()))
	default:
		l.addPlain(span{offset, t.Size()}, hashed)
	}
}

func (l *layout) addField(field reflect.StructField, structOffset uintptr, hashed bool, path string) {
	offset := structOffset + field.Offset
	path += "." + field.Name
	switch tag := field.Tag.Get("state"); tag {
	case "":
		l.add(field.Type, offset, hashed, path)
	case "unhashed":
		l.add(field.Type, offset, false, path)
	case "scratch":
		l.skips = true
		l.afterPlain = false
	case "shared":
		l.addLink(link{kind: sharedLink, offset: offset, fieldType: field.Type})
	case "copy-on-write":
		if !l.isSharer {
			panic(fmt.Sprintf("snapshot: %s is copy-on-write, so %s needs a method MarkShared", path, l.valueType))
		}
		target := buildLayout(field.Type.Elem())
		l.addLink(link{kind: copyOnWriteLink, offset: offset, fieldType: field.Type, hashed: hashed, target: target})
	default:
		panic(fmt.Sprintf("snapshot: %s has the unknown tag %q", path, tag))
	}
}

func (l *layout) addArray(t reflect.Type, offset uintptr, hashed bool, path string) {
	element := buildLayout(t.Elem())
	if element.isDense() {
		l.addPlain(span{offset, t.Size()}, hashed)
		return
	}
	for i := range uintptr(t.Len()) {
		l.add(t.Elem(), offset+i*element.size, hashed, path)
	}
}

// isDense reports whether every byte of the type is both saved and hashed.
func (l *layout) isDense() bool {
	return l.isPlain() && len(l.hashed) == 1 && l.hashed[0].length == l.size
}

func (l *layout) addLink(field link) {
	l.links = append(l.links, field)
	l.afterPlain = false
}

func (l *layout) addPlain(bytes span, hashed bool) {
	if l.afterPlain {
		last := &l.saved[len(l.saved)-1]
		last.length = bytes.offset + bytes.length - last.offset
	} else {
		l.saved = append(l.saved, bytes)
	}
	l.afterPlain = true
	if !hashed {
		return
	}
	if last := len(l.hashed) - 1; last >= 0 && l.hashed[last].offset+l.hashed[last].length == bytes.offset {
		l.hashed[last].length += bytes.length
	} else {
		l.hashed = append(l.hashed, bytes)
	}
}

func (s span) in(value unsafe.Pointer) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(value, s.offset)), s.length)
}

// sliceHeader is how any slice lies in memory.
type sliceHeader struct {
	data             unsafe.Pointer
	length, capacity int
}

// addressBook numbers the things that pointers lead to, in the order that a walk meets them.
type addressBook struct {
	root     unsafe.Pointer
	rootSize uintptr
	numbers  map[unsafe.Pointer]int
}

// A reference stands for a pointer. It is one of these, or the number of a thing that has been met already,
// or insideRoot less an offset into the root.
const (
	nilReference = -1
	firstMeeting = -2
	insideRoot   = -3
)

func newAddressBook(root unsafe.Pointer, l *layout) addressBook {
	return addressBook{root: root, rootSize: l.size, numbers: map[unsafe.Pointer]int{}}
}

func (b *addressBook) reference(target unsafe.Pointer) int {
	if target == nil {
		return nilReference
	}
	if offset := uintptr(target) - uintptr(b.root); offset < b.rootSize {
		return insideRoot - int(offset)
	}
	if number, met := b.numbers[target]; met {
		return number
	}
	b.numbers[target] = len(b.numbers)
	return firstMeeting
}
