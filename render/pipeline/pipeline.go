// Package pipeline describes how a frame is drawn, as a list of passes over named buffers.
//
// It is plain data and calls no OpenGL. quick.go and full.go have the two lists, Check finds mistakes in a list, and a Plan
// works out which passes and buffers one frame needs. Package render carries a plan out.
package pipeline

import (
	"fmt"
	"slices"
)

// Pipeline is the passes that draw the 3D picture of a frame, in order, and the buffers that they use.
// Its methods return changed copies, so a Pipeline can be shared.
type Pipeline struct {
	Buffers []Buffer
	Passes  []Pass
}

// Buffer returns the declaration of a buffer. Every pipeline has Output without declaring it.
func (p *Pipeline) Buffer(name BufferName) (b Buffer, declared bool) {
	if name == Output {
		return outputBuffer, true
	}
	i := slices.IndexFunc(p.Buffers, func(b Buffer) bool { return b.Name == name })
	if i < 0 {
		return Buffer{}, false
	}
	return p.Buffers[i], true
}

// InsertAfter returns the pipeline with more passes after the named one.
//
// Passes that take the depth slices together are parted only by others that take them in the same order. Any
// other pass goes after the last of them, where every slice has been drawn.
func (p *Pipeline) InsertAfter(name string, passes ...Pass) (*Pipeline, error) {
	at, err := p.indexOf(name)
	if err != nil {
		return nil, err
	}
	order := p.Passes[at].Slices
	end := at + 1
	if slices.ContainsFunc(passes, func(added Pass) bool { return added.Slices != order }) {
		for order != Once && end < len(p.Passes) && p.Passes[end].Slices == order {
			end++
		}
	}
	return &Pipeline{Buffers: p.Buffers, Passes: slices.Concat(p.Passes[:end], passes, p.Passes[end:])}, nil
}

// Replace returns the pipeline with another pass in place of the named one.
func (p *Pipeline) Replace(name string, pass Pass) (*Pipeline, error) {
	at, err := p.indexOf(name)
	if err != nil {
		return nil, err
	}
	passes := slices.Clone(p.Passes)
	passes[at] = pass
	return &Pipeline{Buffers: p.Buffers, Passes: passes}, nil
}

// Offers reports whether the named pass fills a sampler with a buffer.
func (p *Pipeline) Offers(pass, sampler string) bool {
	at, err := p.indexOf(pass)
	return err == nil && slices.ContainsFunc(p.Passes[at].Reads, func(read Read) bool { return read.Sampler == sampler })
}

func (p *Pipeline) indexOf(name string) (int, error) {
	at := slices.IndexFunc(p.Passes, func(pass Pass) bool { return pass.Name == name })
	if at < 0 {
		return 0, fmt.Errorf("there is no pass named %q", name)
	}
	return at, nil
}
