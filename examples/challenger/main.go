// Challenger is a small mesher that speaks the protocol of bench mesh --against, which docs/meshing.md describes.
// It merges faces along one axis only, so it is easy to beat. Copy it, and put your own mesher in its place.
//
//	voxelcade bench mesh --against "go run ./examples/challenger"
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"
)

func main() {
	if err := serve(bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)); !errors.Is(err, io.EOF) {
		log.Fatal(err)
	}
}

// serve answers requests until the input ends.
func serve(in *bufio.Reader, out *bufio.Writer) error {
	fmt.Fprintln(out, "challenger 1 strips plain")
	var m mesher
	for {
		if err := out.Flush(); err != nil {
			return err
		}
		request, err := in.ReadString('\n')
		if err != nil {
			return err
		}
		if strings.HasPrefix(request, "volume ") {
			err = answerVolume(&m, request, in, out)
		} else {
			err = answerTime(&m, request, out)
		}
		if err != nil {
			return err
		}
	}
}

func answerVolume(m *mesher, request string, in io.Reader, out io.Writer) error {
	if _, err := fmt.Sscanf(request, "volume %d %d %d", &m.nx, &m.ny, &m.nz); err != nil {
		return err
	}
	m.voxels = make([]byte, m.nx*m.ny*m.nz)
	if _, err := io.ReadFull(in, m.voxels); err != nil {
		return err
	}
	m.prepare()
	m.mesh()
	for _, q := range m.quads {
		fmt.Fprintln(out, "quad", faceNames[q.face], q.x, q.y, q.z, q.length, 1, 1, q.material)
	}
	fmt.Fprintln(out, "end")
	return nil
}

func answerTime(m *mesher, request string, out io.Writer) error {
	var from string
	var least time.Duration
	if _, err := fmt.Sscanf(request, "time %s %d", &from, &least); err != nil {
		return err
	}
	passes := 0
	start := time.Now()
	for passes == 0 || time.Since(start) <= least {
		if from == "bytes" {
			m.prepare()
		}
		m.mesh()
		passes++
	}
	fmt.Fprintln(out, "timed", passes, time.Since(start).Nanoseconds(), len(m.quads))
	return nil
}

var faceNames = [6]string{"+x", "-x", "+y", "-y", "+z", "-z"}

// quad is a strip of faces along x.
type quad struct {
	x, y, z, length uint16
	face, material  byte
}

type mesher struct {
	nx, ny, nz int
	// In voxels, x runs fastest, then z, then y. Padded is the same with a shell of air around it.
	voxels, padded []byte
	quads          []quad
}

// prepare puts the voxels in the form that the mesher likes. It is timed only from bytes.
func (m *mesher) prepare() {
	m.padded = make([]byte, (m.nx+2)*(m.ny+2)*(m.nz+2))
	for y := range m.ny {
		for z := range m.nz {
			copy(m.padded[m.index(0, y, z):], m.voxels[(y*m.nz+z)*m.nx:][:m.nx])
		}
	}
}

func (m *mesher) index(x, y, z int) int { return ((y+1)*(m.nz+2)+z+1)*(m.nx+2) + x + 1 }

// mesh makes the quads of the whole volume. It is always timed.
func (m *mesher) mesh() {
	m.quads = m.quads[:0]
	stepZ := m.nx + 2
	stepY := stepZ * (m.nz + 2)
	for face, toNeighbour := range [6]int{1, -1, stepY, -stepY, stepZ, -stepZ} {
		for y := range m.ny {
			for z := range m.nz {
				m.meshRow(byte(face), toNeighbour, y, z)
			}
		}
	}
}

// meshRow merges the faces of one row along x. Those that look along x never touch, so they stay single.
func (m *mesher) meshRow(face byte, toNeighbour, y, z int) {
	row := m.index(0, y, z)
	var previous byte
	for x := range m.nx {
		material := m.padded[row+x]
		switch {
		case material == 0 || m.padded[row+x+toNeighbour] != 0:
			material = 0
		case material == previous:
			m.quads[len(m.quads)-1].length++
		default:
			m.quads = append(m.quads, quad{x: uint16(x), y: uint16(y), z: uint16(z), length: 1, face: face, material: material})
		}
		previous = material
	}
}
