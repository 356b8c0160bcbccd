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

// The requests and events of the X protocol that a Client uses.
const (
	createWindow      = 1
	mapWindow         = 8
	getGeometry       = 14
	internAtom        = 16
	changeProperty    = 18
	setSelectionOwner = 22
	sendEvent         = 25
	getImage          = 73

	failure, reply                                   = 0, 1
	selectionRequest, selectionNotify, clientMessage = 30, 31, 33
)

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
	c.write([]byte{'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0})
	head := c.read(8)
	setup := c.read(4 * int(order.Uint16(head[6:])))
	if head[0] != reply {
		t.Fatalf("the display refused a client: %q", setup)
	}
	vendor := int(order.Uint16(setup[16:]))
	formats := int(setup[21])
	root := order.Uint32(setup[32+(vendor+3)&^3+8*formats:])
	c.Window = order.Uint32(setup[4:]) + 1
	c.request(createWindow, 0, nil, c.Window, root, 0, 40<<16|40, 1<<16, 0, 0)
	return c
}

func (c *Client) write(data []byte) {
	if _, err := c.conn.Write(data); err != nil {
		c.t.Fatal(err)
	}
}

func (c *Client) read(n int) []byte {
	data := make([]byte, n)
	err := c.conn.SetReadDeadline(time.Now().Add(2 * time.Minute))
	if err == nil {
		_, err = io.ReadFull(c.conn, data)
	}
	if err != nil {
		c.t.Fatal(err)
	}
	return data
}

// request sends words, and then any bytes.
func (c *Client) request(code, detail byte, tail []byte, words ...uint32) {
	data := order.AppendUint16([]byte{code, detail}, uint16(1+len(words)+(len(tail)+3)/4))
	for _, word := range words {
		data = order.AppendUint32(data, word)
	}
	c.write(append(append(data, tail...), make([]byte, -len(tail)&3)...))
}

// await returns the next reply or event of a kind.
func (c *Client) await(kind byte) []byte {
	for {
		data := c.read(32)
		switch data[0] &= 0x7f; data[0] {
		case failure:
			c.t.Fatalf("X error %d in request %d", data[1], data[10])
		case reply:
			data = append(data, c.read(4*int(order.Uint32(data[4:])))...)
		}
		if data[0] == kind {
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
	picture := image.NewRGBA(image.Rect(0, 0, int(size&0xffff), int(size>>16)))
	for i, data := 0, c.await(reply)[32:]; i < len(picture.Pix); i += 4 {
		picture.Pix[i], picture.Pix[i+1], picture.Pix[i+2], picture.Pix[i+3] = data[i+2], data[i+1], data[i], 255
	}
	return picture
}

// Drop drags files on to a window and lets go, by the XDND protocol.
func (c *Client) Drop(window uint32, paths ...string) {
	const version, wordFormat = 5 << 24, 32 << 8
	message := func(kind string, data ...uint32) {
		event := append([]uint32{window, 0, clientMessage | wordFormat, window, c.atom(kind), c.Window}, data...)
		c.request(sendEvent, 0, make([]byte, 4*(4-len(data))), event...)
	}
	selection := c.atom("XdndSelection")
	uris := c.atom("text/uri-list")
	c.request(setSelectionOwner, 0, nil, c.Window, selection, 0)
	message("XdndEnter", version, uris)
	message("XdndPosition", 0, 0, 0, c.atom("XdndActionCopy"))
	if status := c.await(clientMessage); status[16]&1 == 0 {
		c.t.Fatal("the window refuses files")
	}
	message("XdndDrop")

	var list bytes.Buffer
	for _, path := range paths {
		list.WriteString((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	}
	asked := c.await(selectionRequest)
	when := order.Uint32(asked[4:])
	asker := order.Uint32(asked[12:])
	property := order.Uint32(asked[24:])
	c.request(changeProperty, 0, list.Bytes(), asker, property, uris, 8, uint32(list.Len()))
	c.request(sendEvent, 0, nil, asker, 0, selectionNotify, when, asker, selection, uris, property, 0, 0)
	c.await(clientMessage) // XdndFinished
}
