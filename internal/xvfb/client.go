package xvfb

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"net"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"
)

// These are the codes of the requests of the X protocol that a Client sends.
const (
	createWindow      = 1
	mapWindow         = 8
	getGeometry       = 14
	internAtom        = 16
	changeProperty    = 18
	setSelectionOwner = 22
	sendEvent         = 25
	getImage          = 73
)

// These are the codes of what it receives: errors, replies and events.
const (
	failure          = 0
	reply            = 1
	selectionRequest = 30
	selectionNotify  = 31
	clientMessage    = 33
)

// readTimeout allows for a busy machine.
const readTimeout = 2 * time.Minute

var order = binary.LittleEndian

// Client is another program on the display that Start made, as an editor or a file manager would be.
type Client struct {
	// Window is its own, which is hidden until Show.
	Window uint32

	t    *testing.T
	conn net.Conn
}

// Connect returns a client that lasts until the test ends.
func Connect(t *testing.T) *Client {
	t.Helper()
	conn, err := net.Dial("unix", "/tmp/.X11-unix/X"+strings.TrimPrefix(os.Getenv("DISPLAY"), ":"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	c := &Client{t: t, conn: conn}
	root, firstID := c.shakeHands()
	c.Window = firstID + 1
	const size, inputOutput = 40, 1
	c.request(createWindow, 0, nil, c.Window, root, 0, pair(size, size), pair(0, inputOutput), 0, 0)
	return c
}

// pair packs two 16-bit fields of a request into one word.
func pair(first, second uint32) uint32 { return second<<16 | first }

// padded rounds a length in bytes up to whole words.
func padded(length int) int { return (length + 3) &^ 3 }

// shakeHands opens the connection. It returns the root window, and the first of the IDs that this client may use.
func (c *Client) shakeHands() (root, firstID uint32) {
	const littleEndian, protocolVersion = 'l', 11
	c.write([]byte{littleEndian, 0, protocolVersion, 0, 0, 0, 0, 0, 0, 0, 0, 0})
	head := c.read(8)
	setup := c.read(4 * int(order.Uint16(head[6:])))
	if head[0] != reply {
		c.t.Fatalf("the display refused a client: %q", setup)
	}
	// The first screen follows a fixed part, the vendor's name and the list of pixel formats.
	vendorBytes := int(order.Uint16(setup[16:]))
	formats := int(setup[21])
	firstScreen := setup[32+padded(vendorBytes)+8*formats:]
	return order.Uint32(firstScreen), order.Uint32(setup[4:])
}

func (c *Client) write(data []byte) {
	if _, err := c.conn.Write(data); err != nil {
		c.t.Fatal(err)
	}
}

func (c *Client) read(length int) []byte {
	if err := c.conn.SetReadDeadline(time.Now().Add(readTimeout)); err != nil {
		c.t.Fatal(err)
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(c.conn, data); err != nil {
		c.t.Fatal(err)
	}
	return data
}

// request sends words, and then any bytes.
func (c *Client) request(code, detail byte, tail []byte, words ...uint32) {
	lengthInWords := 1 + len(words) + padded(len(tail))/4
	data := order.AppendUint16([]byte{code, detail}, uint16(lengthInWords))
	for _, word := range words {
		data = order.AppendUint32(data, word)
	}
	paddedTail := make([]byte, padded(len(tail)))
	copy(paddedTail, tail)
	c.write(append(data, paddedTail...))
}

// await returns the next reply or event of a kind.
func (c *Client) await(kind byte) []byte {
	for {
		data := c.read(32)
		// The top bit only says that another client sent the event.
		received := data[0] & 0x7f
		switch received {
		case failure:
			c.t.Fatalf("X error %d in request %d", data[1], data[10])
		case reply:
			moreWords := int(order.Uint32(data[4:]))
			data = append(data, c.read(4*moreWords)...)
		}
		if received == kind {
			return data
		}
	}
}

func (c *Client) atom(name string) uint32 {
	c.request(internAtom, 0, []byte(name), uint32(len(name)))
	return order.Uint32(c.await(reply)[8:])
}

// Show puts its window on the screen.
func (c *Client) Show() { c.request(mapWindow, 0, nil, c.Window) }

// Pixels returns what a window shows.
func (c *Client) Pixels(window uint32) *image.RGBA {
	const packed, allPlanes = 2, 1<<32 - 1
	c.request(getGeometry, 0, nil, window)
	size := order.Uint32(c.await(reply)[16:])
	c.request(getImage, packed, nil, window, 0, size, allPlanes)
	bgrx := c.await(reply)[32:]
	width, height := int(size&0xffff), int(size>>16)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{bgrx[i+2], bgrx[i+1], bgrx[i], 255})
	}
	return picture
}

// Drop drags files on to a window and lets go, by the XDND protocol.
func (c *Client) Drop(window uint32, paths ...string) {
	const version = 5 << 24
	// A message holds five words of 32 bits, of which the first names its sender.
	const wordFormat = 32 << 8
	message := func(kind string, data ...uint32) {
		event := append([]uint32{window, 0, clientMessage | wordFormat, window, c.atom(kind), c.Window}, data...)
		c.request(sendEvent, 0, make([]byte, 4*(4-len(data))), event...)
	}
	selection := c.atom("XdndSelection")
	uris := c.atom("text/uri-list")
	c.request(setSelectionOwner, 0, nil, c.Window, selection, 0)
	message("XdndEnter", version, uris)
	message("XdndPosition", 0, 0, 0, c.atom("XdndActionCopy"))
	status := c.await(clientMessage)
	if accepted := status[16]&1 != 0; !accepted {
		c.t.Fatal("the window refuses files")
	}
	message("XdndDrop")

	var list bytes.Buffer
	for _, path := range paths {
		uri := url.URL{Scheme: "file", Path: path}
		list.WriteString(uri.String() + "\r\n")
	}
	asked := c.await(selectionRequest)
	when := order.Uint32(asked[4:])
	asker := order.Uint32(asked[12:])
	property := order.Uint32(asked[24:])
	c.request(changeProperty, 0, list.Bytes(), asker, property, uris, 8, uint32(list.Len()))
	c.request(sendEvent, 0, nil, asker, 0, selectionNotify, when, asker, selection, uris, property, 0, 0)
	// The window answers with XdndFinished.
	c.await(clientMessage)
}
