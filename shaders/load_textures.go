package shaders

import (
	"errors"
	"fmt"
	"hash/maphash"
	"image"
	"io/fs"
	"math"
	"slices"

	"voxelcade/shaders/manifest"
	"voxelcade/shaders/texels"
)

// The limits of a pack's textures and buffers.
const (
	maxTextureFileBytes = 32 << 20
	maxVideoBytes       = 512 << 20
)

// budgetPicture is the size at which the buffers that follow the picture count towards maxVideoBytes.
var budgetPicture = image.Pt(1920, 1080)

// Texture is an image or a lookup table of a pack.
type Texture struct {
	manifest.Texture
	// One of these is set, unless the pack has problems. They are shared by the loads of a file that has not changed.
	Image *texels.Image
	Table *texels.Table

	stamp  fileStamp
	folder Folder
	// saved is the file. It is read only if the stamp is new.
	saved  []byte
	digest uint64
	bytes  int
	err    error
}

// fileStamp changes when a file does.
type fileStamp struct {
	path                string
	bytes, modifiedNano int64
}

var digestSeed = maphash.MakeSeed()

// readTextures measures all the textures before it decodes an image, so that a pack past its limit is refused quickly.
func (l *loader) readTextures(earlier *Pack) {
	p := l.pack
	budget := videoBudget{pack: p}
	for _, b := range p.Manifest.Buffers {
		budget.spend(b.Entry, bufferBytes(b))
	}
	for _, declared := range p.Manifest.Textures {
		if budget.isOverdrawn() {
			return
		}
		t := l.openTexture(declared, earlier)
		p.Textures = append(p.Textures, t)
		budget.spend(t.Entry, withMipmaps(t.bytes, t.Filter))
	}
	for i := range p.Textures {
		t := &p.Textures[i]
		if t.err == nil && !t.IsTable && t.Image == nil && !budget.isOverdrawn() {
			t.Image, t.err = texels.ReadImage(t.saved)
		}
		if bad, hasLine := errors.AsType[*texels.LineError](t.err); hasLine {
			p.problems = append(p.problems, Problem{File: t.stamp.path, Line: bad.Line, Message: bad.Cause, Text: printable(bad.Text)})
		} else if t.err != nil {
			p.refuse(t.Line, "cannot read %s: %v", t.File, causeOf(t.err))
		}
	}
}

// openTexture finds a file and measures it. It takes over from an earlier pack what that has decoded.
func (l *loader) openTexture(declared manifest.Texture, earlier *Pack) Texture {
	t := Texture{Texture: declared}
	t.err = t.locate(l.folders)
	if t.err != nil {
		return t
	}
	i := slices.IndexFunc(earlier.Textures, func(old Texture) bool {
		return old.saved != nil && old.stamp == t.stamp && old.IsTable == t.IsTable && old.Layout == t.Layout
	})
	if i >= 0 {
		t = earlier.Textures[i]
		t.Texture = declared
		return t
	}
	saved, err := readPlainFile(t.folder.Files, t.File, maxTextureFileBytes)
	if err != nil {
		t.err = err
		return t
	}
	t.saved = saved
	t.digest = maphash.Bytes(digestSeed, saved)
	t.err = t.measure()
	return t
}

func (t *Texture) locate(folders []Folder) error {
	for _, folder := range folders {
		info, err := statPlainFile(folder.Files, t.File, maxTextureFileBytes)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			t.folder = folder
			t.stamp = fileStamp{path: folder.pathOf(t.File), bytes: info.Size(), modifiedNano: info.ModTime().UnixNano()}
		}
		return err
	}
	return errors.New("the pack has no such file")
}

// measure decodes a lookup table, whose size has a low limit of its own, and reads the header of an image.
func (t *Texture) measure() (err error) {
	if t.IsTable {
		t.Table, err = texels.ReadTable(t.File, t.saved, t.Layout)
		if err == nil {
			t.bytes = t.Table.Bytes()
		}
		return err
	}
	header, err := texels.ReadHeader(t.saved)
	if err == nil {
		t.bytes = header.Bytes()
	}
	return err
}

func (t *Texture) isSameFileAs(other *Texture) bool {
	return t.stamp.path == other.stamp.path && t.digest == other.digest && fmt.Sprint(t.err) == fmt.Sprint(other.err)
}

func bufferBytes(b manifest.Buffer) int {
	pixels := b.Size.X * b.Size.Y
	if b.Scale > 0 {
		pixels = int(float64(budgetPicture.X*budgetPicture.Y) * b.Scale * b.Scale)
	}
	if b.History {
		pixels *= 2
	}
	return withMipmaps(pixels*b.Format.PixelBytes(), b.Filter)
}

// MaxPicturePixels returns how large a picture may be before the buffers that follow its size take more than some bytes.
func (p *Pack) MaxPicturePixels(bytes int) float64 {
	budgeted := 0
	for _, b := range p.Manifest.Buffers {
		if b.Scale > 0 {
			budgeted += bufferBytes(b)
		}
	}
	if budgeted == 0 {
		return math.Inf(1)
	}
	return float64(budgetPicture.X*budgetPicture.Y) * float64(bytes) / float64(budgeted)
}

func withMipmaps(bytes int, filter manifest.Filter) int {
	if filter == manifest.Mipmap {
		return bytes + bytes/3
	}
	return bytes
}

// videoBudget refuses a pack at the entry that takes it past the limit.
type videoBudget struct {
	pack  *Pack
	spent int
}

func (b *videoBudget) isOverdrawn() bool { return b.spent > maxVideoBytes }

func (b *videoBudget) spend(e manifest.Entry, bytes int) {
	if b.isOverdrawn() {
		return
	}
	b.spent += bytes
	if b.isOverdrawn() {
		const message = "with %s, the buffers and textures take %d MiB at %dx%d, and the limit is %d MiB; make some smaller"
		b.pack.refuse(e.Line, message, e.Name, b.spent>>20, budgetPicture.X, budgetPicture.Y, maxVideoBytes>>20)
	}
}
