package snapshot

import (
	"bytes"
	"reflect"
	"slices"
	"unsafe"
)

const (
	wordBytes = int(unsafe.Sizeof(0))
	// With its count of users, a page just fills one of the allocator's sizes.
	pageSize  = 2048
	pageBytes = pageSize - wordBytes
	// What is shorter than this, be it a span or the end of one, is not worth a page.
	leastPagedBytes = pageBytes / 2
)

// page is some plain bytes, which every snapshot in which they are the same shares.
type page struct {
	users int
	bytes [pageBytes]byte
}

// Snapshot is a value as it was. It is several streams, which a restore reads in the order that they were written.
type Snapshot[T any] struct{ streams }

type streams struct {
	numbers    []int
	shortSpans []byte
	pages      []*page
	shared     []reflect.Value
	held       []heldData
}

// heldData is what a copy-on-write field pointed to.
type heldData struct {
	data unsafe.Pointer
	size int
}

func (s *streams) overheadBytes() int {
	const wordsPerShared, wordsPerHeld = 5, 2
	words := cap(s.numbers) + cap(s.pages) + wordsPerShared*cap(s.shared) + wordsPerHeld*cap(s.held)
	return words*wordBytes + cap(s.shortSpans)
}

// Store takes snapshots of one changing value. Each costs memory only for what has changed since the one before,
// and the pages of those that are released are used again, so that steady recording leaves little garbage.
// The zero value is ready to use.
type Store[T any] struct{ pool }

type pool struct {
	freePages []*page
	holders   map[unsafe.Pointer]int
	usedBytes int
	// latest is the pages of the last snapshot, on which the pool keeps a hold of its own.
	// firstPageAt says where among them each long span began, by the address that it had.
	latest      []*page
	firstPageAt map[uintptr]int
	// draft is the streams as they are written, and is kept for its capacity.
	draft streams
}

// Bytes returns the memory of the snapshots that have not been released, with all the copy-on-write data that they hold,
// and with the most spare pages that the store may keep.
func (s *Store[T]) Bytes() int { return s.usedBytes + len(s.latest)*pageSize }

// Take saves a value.
func (s *Store[T]) Take(value *T) *Snapshot[T] {
	l := layoutOf(reflect.TypeFor[T]())
	if s.holders == nil {
		s.holders = map[unsafe.Pointer]int{}
	}
	w := writer{pool: &s.pool, book: newAddressBook(unsafe.Pointer(value), l), firstPageAt: make(map[uintptr]int, len(s.firstPageAt))}
	w.writeValues(l, unsafe.Pointer(value), 1)
	taken := &Snapshot[T]{s.draft.takeCopy()}
	s.usedBytes += taken.overheadBytes()

	for _, p := range taken.pages {
		p.users++
	}
	previous := s.latest
	s.latest = taken.pages
	s.releasePages(previous)
	s.firstPageAt = w.firstPageAt
	return taken
}

// takeCopy returns the streams with no spare room, and empties these.
func (s *streams) takeCopy() streams {
	taken := streams{
		numbers:    slices.Clone(s.numbers),
		shortSpans: slices.Clone(s.shortSpans),
		pages:      slices.Clone(s.pages),
		shared:     slices.Clone(s.shared),
		held:       slices.Clone(s.held),
	}
	clear(s.shared)
	clear(s.held)
	*s = streams{s.numbers[:0], s.shortSpans[:0], s.pages[:0], s.shared[:0], s.held[:0]}
	return taken
}

// Release gives a snapshot's memory back. It must not be restored afterwards.
func (s *Store[T]) Release(old *Snapshot[T]) {
	s.usedBytes -= old.overheadBytes()
	s.releasePages(old.pages)
	for _, held := range old.held {
		s.holders[held.data]--
		if s.holders[held.data] == 0 {
			delete(s.holders, held.data)
			s.usedBytes -= held.size
		}
	}
	old.streams = streams{}
}

// releasePages keeps as many spare as a snapshot has, and leaves the rest to the garbage collector.
func (p *pool) releasePages(pages []*page) {
	for _, released := range pages {
		released.users--
		if released.users == 0 {
			p.freePages = append(p.freePages, released)
			p.usedBytes -= pageSize
		}
	}
	if len(p.freePages) > len(p.latest) {
		p.freePages = slices.Delete(p.freePages, len(p.latest), len(p.freePages))
	}
}

// Prepare gets a little memory ready for the next snapshot, if that may need it. Much of a snapshot's time would
// otherwise go to the system's handing out fresh memory.
func (s *Store[T]) Prepare() {
	const mostPages = 128
	for range min(len(s.latest)-len(s.freePages), mostPages) {
		fresh := new(page)
		// The system provides memory only when it is first written.
		fresh.bytes[0] = 1
		s.freePages = append(s.freePages, fresh)
	}
}

func (p *pool) newPage() *page {
	p.usedBytes += pageSize
	last := len(p.freePages) - 1
	if last < 0 {
		return new(page)
	}
	spare := p.freePages[last]
	p.freePages = slices.Delete(p.freePages, last, last+1)
	return spare
}

type writer struct {
	pool        *pool
	book        addressBook
	firstPageAt map[uintptr]int
}

func (w *writer) writeNumber(n int) { w.pool.draft.numbers = append(w.pool.draft.numbers, n) }

func (w *writer) writeValues(l *layout, first unsafe.Pointer, count int) {
	if l.isPlain() {
		w.writeBytes(unsafe.Slice((*byte)(first), l.size*uintptr(count)))
		return
	}
	for i := range uintptr(count) {
		value := unsafe.Add(first, i*l.size)
		if l.isSharer {
			reflect.NewAt(l.valueType, value).Interface().(Sharer).MarkShared()
		}
		for _, plain := range l.saved {
			w.writeBytes(plain.in(value))
		}
		for j := range l.links {
			w.writeLink(&l.links[j], unsafe.Add(value, l.links[j].offset))
		}
	}
}

// writeBytes shares each page of a long span that is the same as it was at that address in the last snapshot.
func (w *writer) writeBytes(source []byte) {
	draft := &w.pool.draft
	if len(source) < leastPagedBytes {
		draft.shortSpans = append(draft.shortSpans, source...)
		return
	}
	address := uintptr(unsafe.Pointer(&source[0]))
	w.firstPageAt[address] = len(draft.pages)
	var earlier []*page
	if first, found := w.pool.firstPageAt[address]; found {
		earlier = w.pool.latest[first:]
	}
	for i := 0; len(source) >= leastPagedBytes; i++ {
		part := source[:min(len(source), pageBytes)]
		source = source[len(part):]
		var kept *page
		if i < len(earlier) && bytes.Equal(earlier[i].bytes[:len(part)], part) {
			kept = earlier[i]
		} else {
			kept = w.pool.newPage()
			copy(kept.bytes[:], part)
		}
		kept.users++
		draft.pages = append(draft.pages, kept)
	}
	draft.shortSpans = append(draft.shortSpans, source...)
}

func (w *writer) writeLink(field *link, at unsafe.Pointer) {
	switch field.kind {
	case pointerLink:
		target := *(*unsafe.Pointer)(at)
		reference := w.book.reference(target)
		w.writeNumber(reference)
		if reference == firstMeeting {
			w.writeValues(field.target, target, 1)
		}
	case sliceLink:
		slice := (*sliceHeader)(at)
		if slice.data == nil {
			w.writeNumber(nilReference)
			return
		}
		w.writeNumber(slice.length)
		w.writeNumber(slice.capacity)
		w.writeValues(field.target, slice.data, slice.length)
	case copyOnWriteLink:
		w.hold(heldData{data: *(*unsafe.Pointer)(at), size: int(field.target.size)})
	case stringLink, sharedLink:
		kept := reflect.New(field.fieldType).Elem()
		kept.Set(reflect.NewAt(field.fieldType, at).Elem())
		w.pool.draft.shared = append(w.pool.draft.shared, kept)
	}
}

func (w *writer) hold(held heldData) {
	w.pool.draft.held = append(w.pool.draft.held, held)
	w.pool.holders[held.data]++
	if w.pool.holders[held.data] == 1 {
		w.pool.usedBytes += held.size
	}
}
