// Package challenger runs another program's mesher, and checks its quads. docs/meshing.md describes the protocol.
package challenger

import (
	"fmt"
	"regexp"
	"time"

	"voxelcade/world/vox"
)

// greeting is a challenger's first line: the version of the protocol, a name, and the shading that it does.
var greeting = regexp.MustCompile(`^challenger 1 ([\w.+-]{1,32}) (plain|smooth)$`)

// Challenger is a running program that speaks the protocol. After an error, it can only be closed.
type Challenger struct {
	// Name is one word, which is fit to be part of a benchmark's name.
	Name string
	// Shading is "plain", or "smooth" if the mesher works out ambient occlusion or light.
	Shading string

	command string
	process *process
	// timeout is how long an answer may take, beyond any time that was asked for.
	timeout time.Duration
}

// Start runs a command in the system's shell, and waits for its greeting.
func Start(command string, timeout time.Duration) (*Challenger, error) {
	process, err := startProcess(command)
	if err != nil {
		return nil, fmt.Errorf("cannot start the challenger %q: %w", command, err)
	}
	c := &Challenger{command: command, process: process, timeout: timeout}
	if err := process.exchange(nil, timeout, c.readGreeting); err != nil {
		c.Close()
		return nil, c.failure("at its start", err)
	}
	return c, nil
}

// Close ends the program, and all that it started.
func (c *Challenger) Close() { c.process.close() }

func (c *Challenger) failure(when string, cause error) error {
	return fmt.Errorf("the challenger %q loses %s: %w", c.command, when, cause)
}

func (c *Challenger) readGreeting() error {
	const wanted = `"challenger 1 NAME plain"`
	line, err := c.process.readLine()
	if err != nil {
		return err
	}
	match := greeting.FindSubmatch(line)
	if match == nil {
		return unexpected(line, wanted)
	}
	c.Name = string(match[1])
	c.Shading = string(match[2])
	return nil
}

// Entry is a volume that a challenger has meshed correctly. It can be timed until the challenger is given another.
type Entry struct {
	// Quads is how many the challenger made.
	Quads int

	challenger *Challenger
	volumeName string
}

// Enter hands over a volume, and checks that the quads which come back cover each visible face once, in its material.
func (c *Challenger) Enter(name string, volume *vox.Volume) (*Entry, error) {
	coverage := newCoverage(volume)
	header := fmt.Appendf(nil, "volume %d %d %d\n", volume.X, volume.Y, volume.Z)
	err := c.process.exchange([][]byte{header, volume.Voxels}, c.timeout, func() error { return c.readQuads(coverage) })
	if err == nil {
		err = coverage.verdict()
	}
	if err != nil {
		return nil, c.failure("on "+name, err)
	}
	return &Entry{Quads: coverage.quads, challenger: c, volumeName: name}, nil
}

func (c *Challenger) readQuads(coverage *coverage) error {
	for {
		line, err := c.process.readLine()
		if err != nil {
			return err
		}
		if string(line) == "end" {
			return nil
		}
		quad, ok := parseQuad(line)
		if !ok {
			return unexpected(line, `"quad FACE X Y Z DX DY DZ MATERIAL" or "end"`)
		}
		if err := coverage.add(quad); err != nil {
			return err
		}
	}
}

// Time has the challenger mesh the volume over and over, for at least some time, and returns what its own clock says.
// From is "chunks", "cubes" or "bytes", and says where each pass starts.
func (e *Entry) Time(from string, least time.Duration) (passes int, elapsed time.Duration, err error) {
	c := e.challenger
	request := fmt.Appendf(nil, "time %s %d\n", from, least.Nanoseconds())
	var answer timing
	start := time.Now()
	err = c.process.exchange([][]byte{request}, least+c.timeout, func() error {
		line, err := c.process.readLine()
		if err != nil {
			return err
		}
		answer, err = parseTiming(line)
		return err
	})
	if err == nil {
		err = answer.check(e.Quads, least, time.Since(start))
	}
	if err != nil {
		return 0, 0, c.failure("on "+e.volumeName, err)
	}
	return answer.passes, answer.elapsed, nil
}
