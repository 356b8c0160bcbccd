package pipeline

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns the first mistake in a pipeline, or nil if it can draw every frame.
func (p *Pipeline) Check() error {
	for i, b := range p.Buffers {
		if err := p.checkBuffer(i); err != nil {
			return fmt.Errorf("buffer %q: %w", b.Name, err)
		}
	}
	for i := range p.Passes {
		if err := p.checkPass(i); err != nil {
			return fmt.Errorf("pass %q: %w", p.Passes[i].Name, err)
		}
	}
	if !isAlwaysWritten(Output, p.Passes, &Pass{}) {
		return fmt.Errorf("in some frames no pass writes %q", Output)
	}
	return nil
}

func (p *Pipeline) checkBuffer(index int) error {
	b := p.Buffers[index]
	if b.Name == "" || b.Name == Output || b.Name == Blank {
		return errors.New("that name is reserved")
	}
	if slices.ContainsFunc(p.Buffers[:index], func(earlier Buffer) bool { return earlier.Name == b.Name }) {
		return errors.New("it is declared twice")
	}
	if inRange := b.Scale >= 0 && b.Scale <= 1; !inRange {
		return fmt.Errorf("its scale is %v, and must be from 0 to 1", b.Scale)
	}
	if b.Extent == FixedExtent && min(b.Size.X, b.Size.Y) < 1 {
		return errors.New("its size must be at least one pixel each way")
	}
	if b.History && (b.Multisampled || b.Format.IsDepth()) {
		return errors.New("only a colour buffer with one sample can keep its last frame")
	}
	return nil
}

func (p *Pipeline) checkPass(index int) error {
	pass := &p.Passes[index]
	earlier := p.Passes[:index]
	if slices.ContainsFunc(earlier, func(other Pass) bool { return other.Name == pass.Name }) {
		return errors.New("an earlier pass has that name")
	}
	if actionsOf(pass) != 1 {
		return errors.New("it needs exactly one of Draw, Program, Copy and Move")
	}
	if err := p.checkTarget(pass); err != nil {
		return err
	}
	for i, read := range pass.Reads {
		if slices.ContainsFunc(pass.Reads[:i], func(other Read) bool { return other.Sampler == read.Sampler }) {
			return fmt.Errorf("it gives two buffers to %s", read.Sampler)
		}
		if err := p.checkRead(pass, read, earlier); err != nil {
			return err
		}
	}
	if pass.Source() != "" {
		return p.checkCopy(pass, earlier, p.Passes[index+1:])
	}
	return nil
}

func actionsOf(pass *Pass) (count int) {
	for _, has := range []bool{pass.Draw != NoGeometry, pass.Program != nil, pass.Copy != "", pass.Move != ""} {
		if has {
			count++
		}
	}
	return count
}

func (p *Pipeline) find(name BufferName) (Buffer, error) {
	b, declared := p.Buffer(name)
	if !declared {
		return b, fmt.Errorf("there is no buffer named %q", name)
	}
	return b, nil
}

func (p *Pipeline) checkTarget(pass *Pass) error {
	var color, depth Buffer
	var err error
	target := pass.Writes
	if target == (Target{}) {
		return errors.New("it writes nothing")
	}
	if target.Color != "" {
		color, err = p.find(target.Color)
		if err != nil {
			return err
		}
		if color.Format.IsDepth() {
			return fmt.Errorf("it writes colour to %q, which holds depth", color.Name)
		}
	}
	if err := p.checkMore(target, color); err != nil {
		return err
	}
	if target.Depth == "" {
		if pass.Depth != IgnoreDepth || pass.Stencil != IgnoreStencil {
			return errors.New("it tests depth or stencil, and its target has none")
		}
		return nil
	}
	depth, err = p.find(target.Depth)
	if err != nil {
		return err
	}
	if !depth.Format.IsDepth() {
		return fmt.Errorf("it writes depth to %q, which holds colour", depth.Name)
	}
	if target.Color == Output {
		return fmt.Errorf("%q cannot be drawn together with %q", Output, depth.Name)
	}
	if target.Color != "" && (!sameSize(color, depth) || color.Multisampled != depth.Multisampled) {
		return fmt.Errorf("%q and %q differ in size or samples", color.Name, depth.Name)
	}
	return nil
}

// checkMore checks the colour buffers of a target that follow the first.
func (p *Pipeline) checkMore(target Target, first Buffer) error {
	for i, name := range target.More {
		if name == "" {
			continue
		}
		b, err := p.find(name)
		if err != nil {
			return err
		}
		if name == first.Name || slices.Contains(target.More[:i], name) {
			return fmt.Errorf("it writes %q twice", name)
		}
		if first.Name == "" || first.Name == Output || name == Output || b.Format.IsDepth() {
			return fmt.Errorf("%q cannot be drawn together with %q", name, first.Name)
		}
		if !sameSize(first, b) || first.Multisampled != b.Multisampled {
			return fmt.Errorf("%q and %q differ in size or samples", first.Name, name)
		}
	}
	return nil
}

func sameSize(a, b Buffer) bool {
	return a.Extent == b.Extent && a.Scale == b.Scale && a.Size == b.Size
}

func (p *Pipeline) checkRead(pass *Pass, read Read, earlier []Pass) error {
	if read.Previous {
		return p.checkHistory(read.Buffer)
	}
	if err := p.checkSampled(read.Buffer, earlier); err != nil {
		return err
	}
	if read.Otherwise == Blank {
		return nil
	}
	lastResort := read.Buffer
	if read.Otherwise != "" {
		lastResort = read.Otherwise
		if err := p.checkSampled(lastResort, earlier); err != nil {
			return err
		}
	}
	if !isAlwaysWritten(lastResort, earlier, pass) {
		return fmt.Errorf("it reads %q, which in some frames no earlier pass writes", lastResort)
	}
	return nil
}

// checkSampled checks that a shader can read a buffer.
func (p *Pipeline) checkSampled(name BufferName, earlier []Pass) error {
	if _, err := p.find(name); err != nil {
		return err
	}
	if name == Output {
		return fmt.Errorf("a shader cannot read %q", name)
	}
	if !isEverWritten(name, earlier) {
		return fmt.Errorf("it reads %q, which no earlier pass writes", name)
	}
	return nil
}

// checkHistory checks that a shader can read the last frame of a buffer.
func (p *Pipeline) checkHistory(name BufferName) error {
	b, err := p.find(name)
	if err != nil {
		return err
	}
	if !b.History {
		return fmt.Errorf("it reads the last frame of %q, which has no history", name)
	}
	if !isEverWritten(name, p.Passes) {
		return fmt.Errorf("it reads the last frame of %q, which no pass writes", name)
	}
	return nil
}

func isEverWritten(name BufferName, passes []Pass) bool {
	return slices.ContainsFunc(passes, func(pass Pass) bool { return pass.Writes.has(name) })
}

func (p *Pipeline) checkCopy(pass *Pass, earlier, later []Pass) error {
	from, err := p.find(pass.Source())
	if err != nil {
		return err
	}
	if pass.Writes.has(from.Name) {
		return fmt.Errorf("it copies %q to itself", from.Name)
	}
	if !isAlwaysWritten(from.Name, earlier, pass) {
		return fmt.Errorf("it copies %q, which in some frames no earlier pass writes", from.Name)
	}
	to, _ := p.Buffer(pass.Writes.only()) // checkTarget has found it.
	if pass.Writes.Color != "" && pass.Writes.Depth != "" || from.Format.IsDepth() != to.Format.IsDepth() {
		return fmt.Errorf("%q can be copied only to one buffer of its own kind", from.Name)
	}
	if to.Multisampled || from.Format == ShadowDepth || to.Format == ShadowDepth {
		return fmt.Errorf("%q cannot be copied to %q", from.Name, to.Name)
	}
	if from.Format.IsDepth() && (!sameSize(from, to) || from.Format != to.Format) {
		return fmt.Errorf("%q can be copied only to a buffer of its own size and format", from.Name)
	}
	if pass.Move != "" {
		return checkMove(from.Name, to.Name, later)
	}
	return nil
}

// checkMove checks that nothing would show if two buffers shared their memory.
func checkMove(from, to BufferName, later []Pass) error {
	isOfSource := func(read Read) bool { return read.Buffer == from || read.Otherwise == from }
	isReadAgain := slices.ContainsFunc(later, func(pass Pass) bool {
		return pass.Source() == from || slices.ContainsFunc(pass.Reads, isOfSource)
	})
	for i := range later {
		if later[i].Writes.has(from) || later[i].Writes.has(to) && isReadAgain {
			return fmt.Errorf("it moves %q to %q, and %q then writes one of them; use a Copy", from, to, later[i].Name)
		}
	}
	return nil
}

// isAlwaysWritten reports whether one of some passes writes a buffer in every frame in which a reader runs.
func isAlwaysWritten(name BufferName, passes []Pass, reader *Pass) bool {
	var writers []*Pass
	var deciding Conditions
	for i := range passes {
		pass := &passes[i]
		if !pass.Writes.has(name) {
			continue
		}
		if pass.When|pass.Unless == 0 {
			return true
		}
		writers = append(writers, pass)
		deciding |= pass.When | pass.Unless
	}
	// This steps through every subset of the conditions that decide whether a writer runs.
	for subset := deciding; ; subset = (subset - 1) & deciding {
		frame := subset | reader.When
		written := slices.ContainsFunc(writers, func(writer *Pass) bool { return writer.runsWith(frame) })
		if reader.runsWith(frame) && !written {
			return false
		}
		if subset == 0 {
			return true
		}
	}
}
