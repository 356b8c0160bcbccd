package pipeline

import (
	"slices"
	"strings"

	"voxelcade/shaders"
	"voxelcade/shaders/manifest"
)

// PackPrefix starts the names of a shader pack's buffers and passes, so that none is a built-in one's.
const PackPrefix = "pack/"

// TextureRead gives a pass's sampler a texture that no pass draws.
type TextureRead struct {
	Sampler string
	// Texture is the uniform of one of the pack's textures, ChannelNoise, or empty for zeros.
	Texture string
}

// ChannelNoise is random texels, for a shader from Shadertoy.
const ChannelNoise = "noise"

// stageEnds names the built-in pass before which those of each stage go.
var stageEnds = [...]string{manifest.AfterOpaque: "untinted color", manifest.AfterTranslucent: "temporal", manifest.AfterTone: "effect"}

var (
	packFormats = [...]Format{
		manifest.RGBA16F: Color16F, manifest.RGBA32F: Color32F, manifest.RGBA8: Color8, manifest.RGBA16: Color16,
		manifest.R8: Red8, manifest.R16F: Red16F, manifest.R32F: Red32F,
	}
	packBlends = [...]Blend{manifest.Replace: Overwrite, manifest.Over: Over, manifest.Add: Add, manifest.Multiply: Multiply}
)

// FilterOf returns the filter that a manifest asks for.
func FilterOf(declared manifest.Filter) Filter {
	return [...]Filter{manifest.Linear: Linear, manifest.Nearest: Nearest, manifest.Mipmap: Mipmapped}[declared]
}

// PassSet has a bit for each pass of a manifest.
type PassSet uint32

// EveryPass has them all.
const EveryPass = ^PassSet(0)

// WithPack returns a built-in pipeline with what a shader pack adds to it. Of the pack's passes, it has only some.
// It returns nil for the quick pipeline if a pass needs the linear light that there is only in the full one.
func (k Kind) WithPack(pack *shaders.Pack, running PassSet) *Pipeline {
	declared := pack.Manifest
	if k == Quick && len(declared.Passes) > 0 && declared.Passes[0].After != manifest.AfterTone {
		return nil
	}
	builtIn := k.Pipeline()
	b := packBuilder{pack: pack, running: running, Pipeline: Pipeline{Buffers: slices.Clone(builtIn.Buffers)}}
	for i := range declared.Buffers {
		b.addBuffer(&declared.Buffers[i])
	}
	for _, pass := range builtIn.Passes {
		if stage := slices.Index(stageEnds[:], pass.Name); stage >= 0 {
			b.addStage(manifest.Stage(stage), pass)
		}
		if k == Quick {
			b.adaptQuickPass(&pass)
		}
		b.addBuiltInPass(pass)
	}
	return &b.Pipeline
}

// packBuilder is the state of WithPack.
type packBuilder struct {
	Pipeline
	pack    *shaders.Pack
	running PassSet
}

func packBuffer(name string) BufferName { return BufferName(PackPrefix + name) }

// IsPacks reports whether a shader pack declares the buffer.
func (name BufferName) IsPacks() bool { return strings.HasPrefix(string(name), PackPrefix) }

func (b *packBuilder) addBuffer(declared *manifest.Buffer) {
	added := Buffer{
		Name:    packBuffer(declared.Name),
		Format:  packFormats[declared.Format],
		Scale:   declared.Scale,
		Size:    declared.Size,
		History: declared.History,
		Filter:  FilterOf(declared.Filter),
		Wrap:    declared.Wrap,
	}
	if declared.Scale == 0 {
		added.Extent = FixedExtent
	} else if b.pack.Manifest.FollowsOutput(declared) {
		added.Extent = OutputExtent
	}
	b.Buffers = append(b.Buffers, added)
}

func (b *packBuilder) runs(pass int) bool { return b.running>>pass&1 == 1 }

// isEverDrawn reports whether a pass that runs writes one of the pack's buffers.
func (b *packBuilder) isEverDrawn(name string) bool {
	for i, pass := range b.pack.Manifest.Passes {
		if b.runs(i) && slices.Contains(pass.Writes, name) {
			return true
		}
	}
	return false
}

// ownReads offers the pack's buffers to the next pass: those that have been drawn, and the last frames that are kept.
// One whose passes are turned off reads as zeros.
func (b *packBuilder) ownReads() (reads []Read) {
	for _, declared := range b.pack.Manifest.Buffers {
		name := packBuffer(declared.Name)
		if isEverWritten(name, b.Passes) {
			reads = append(reads, Read{Sampler: b.pack.Uniform(declared.Uniform()), Buffer: name})
		}
		if declared.History && b.isEverDrawn(declared.Name) {
			reads = append(reads, Read{Sampler: b.pack.Uniform(declared.LastUniform()), Buffer: name, Previous: true})
		}
	}
	return reads
}

// addStage adds the passes of a stage, given the built-in pass that follows them.
func (b *packBuilder) addStage(stage manifest.Stage, next Pass) {
	reads, picture := next.Reads, Picture
	switch stage {
	case manifest.AfterOpaque:
		reads, picture = afterOpaque(), SceneColor
	case manifest.AfterTranslucent:
		reads, picture = afterTranslucent(), SceneColor
	case manifest.AfterTone:
		b.addScenery()
	}
	for i, declared := range b.pack.Manifest.Passes {
		if declared.After != stage || !b.runs(i) {
			continue
		}
		pass := Pass{
			Name: PackPrefix + declared.Name, Phase: EffectPhase, Program: b.pack.PassProgram(i),
			Reads: reads, Writes: targetOf(declared.Writes, picture), Blend: packBlends[declared.Blend],
		}
		b.addOwnPass(pass, picture, declared.Channels)
	}
}

// addScenery puts the canvas's scenery into the picture, so that the pack restyles that too.
func (b *packBuilder) addScenery() {
	if len(b.pack.OwnPrograms()) > 0 {
		b.Passes = append(b.Passes, Pass{Name: "scenery", Phase: CanvasPhase, Draw: Scenery, Writes: Target{Color: Picture}, Blend: Over})
	}
}

func targetOf(buffers []string, picture BufferName) Target {
	if len(buffers) == 0 {
		return Target{Color: picture}
	}
	target := Target{Color: packBuffer(buffers[0])}
	for i, name := range buffers[1:] {
		target.More[i] = packBuffer(name)
	}
	return target
}

// addOwnPass adds one of the pack's passes or its effect, with the pack's buffers and Shadertoy's channels among its inputs.
func (b *packBuilder) addOwnPass(pass Pass, picture BufferName, channels []manifest.Channel) {
	if isShadertoy, readsMipmaps := b.pack.IsShadertoy(pass.Program); isShadertoy {
		picture = b.addChannelCopy(picture, pass.Name, readsMipmaps)
	}
	pass.Reads = slices.Concat(pass.Reads, b.ownReads())
	for i := range manifest.Channels {
		channel := manifest.Channel{Kind: manifest.NoiseChannel}
		if i < len(channels) {
			channel = channels[i]
		} else if i == 0 {
			channel.Kind = manifest.PictureChannel
		}
		b.connect(&pass, shaders.ChannelSampler(i), channel, picture)
	}
	b.Passes = append(b.Passes, pass)
}

// addChannelCopy copies the picture for a shader from Shadertoy. A channel there may repeat or not, and mirroring suits
// both the shaders that tile it and those that only stray past its edge.
func (b *packBuilder) addChannelCopy(picture BufferName, reader string, hasMipmaps bool) BufferName {
	channel, _ := b.Buffer(picture) // It is built in.
	channel.Name += "_channel"
	channel.Multisampled = false
	channel.Wrap = manifest.Mirror
	if hasMipmaps {
		channel.Name += "_mipmaps"
		channel.Filter = Mipmapped
	}
	if _, isDeclared := b.Buffer(channel.Name); !isDeclared {
		b.Buffers = append(b.Buffers, channel)
	}
	b.Passes = append(b.Passes, Pass{Name: reader + ": copy", Phase: EffectPhase, Copy: picture, Writes: Target{Color: channel.Name}})
	return channel.Name
}

func (b *packBuilder) connect(pass *Pass, sampler string, channel manifest.Channel, picture BufferName) {
	texture := TextureRead{Sampler: sampler}
	switch channel.Kind {
	case manifest.PictureChannel:
		pass.Reads = append(pass.Reads, Read{Sampler: sampler, Buffer: picture})
		return
	case manifest.BufferChannel:
		name := packBuffer(channel.Name)
		if b.isEverDrawn(channel.Name) {
			isDrawnLater := !isEverWritten(name, b.Passes)
			pass.Reads = append(pass.Reads, Read{Sampler: sampler, Buffer: name, Previous: isDrawnLater})
			b.keepIf(isDrawnLater, name)
			return
		}
	case manifest.NoiseChannel:
		texture.Texture = ChannelNoise
	case manifest.TextureChannel:
		texture.Texture = b.pack.Uniform(manifest.Entry{Name: channel.Name}.Uniform())
	}
	pass.Textures = append(pass.Textures, texture)
}

// keepIf gives a buffer history. The manifest has done so too, unless an earlier pass that writes it is turned off.
func (b *packBuilder) keepIf(isNeeded bool, name BufferName) {
	i := slices.IndexFunc(b.Buffers, func(declared Buffer) bool { return declared.Name == name })
	b.Buffers[i].History = b.Buffers[i].History || isNeeded
}

// translucentExtras is what only a pack's water may read. Each costs a copy, or passes that would otherwise be left out.
var translucentExtras = append([]Read{readDepth}, lastFrame...)

// addBuiltInPass offers it those of the pack's buffers, and of the extras, that the pack's own versions of built-in files name.
func (b *packBuilder) addBuiltInPass(pass Pass) {
	if pass.Program == shaders.Effect {
		b.addOwnPass(pass, Picture, nil)
		return
	}
	if runsShaders := pass.Source() == "" && pass.Draw != Clear; runsShaders {
		unnamed := func(read Read) bool { return !b.pack.StandInsMention(shaders.WrittenName(read.Sampler)) }
		offered := b.ownReads()
		if pass.Name == "translucent" && pass.Writes == sceneWithSurfaces {
			offered = append(offered, translucentExtras...)
		}
		pass.Reads = slices.Concat(pass.Reads, slices.DeleteFunc(offered, unnamed))
	}
	b.Passes = append(b.Passes, pass)
}

// adaptQuickPass adds to the quick pipeline what only a pack has a use for.
func (b *packBuilder) adaptQuickPass(pass *Pass) {
	if pass.Name == "translucent depth" && len(b.pack.Manifest.Passes) > 0 {
		pass.When &^= HasEffect
	}
	if pass.Name != "translucent" || !b.pack.StandInsMention("uSource") && !b.pack.StandInsMention("uSceneDepth") {
		return
	}
	water, _ := b.pack.Expand(shaders.Voxel.Fragment, shaders.Quick|shaders.Translucent|shaders.Textured|shaders.Shaded)
	uses := water.UsedNames()
	if uses["uSource"] > 1 {
		b.Buffers = append(b.Buffers, Buffer{Name: OpaqueColor, Format: Color8})
		copied := Pass{Name: "opaque color", Phase: TranslucentPhase, Copy: SceneColor, Writes: Target{Color: OpaqueColor}}
		b.Passes = append(b.Passes, copied)
		pass.Reads = slices.Concat(pass.Reads, []Read{readSource(OpaqueColor)})
	}
	if uses["uSceneDepth"] > 1 {
		pass.Reads = slices.Concat(pass.Reads, []Read{readDepth})
	}
}
