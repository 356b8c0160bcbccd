package vox

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// maxWorldChunks is twenty full regions. At the usual height of the ground they about fill maxChunks.
const maxWorldChunks = 20 * regionEdge * regionEdge

// regionFolders lists where in a world's folder the regions may be. A server keeps each dimension as a world of its own.
var regionFolders = []string{"region", "dimensions/minecraft/overworld/region", ".", "DIM-1/region", "DIM1/region"}

// worldReader puts the chunks of one or more regions into a model.
type worldReader struct {
	options *Options
	voxels  *builder
	blocks  *blockPalette
	buffer  bytes.Buffer
	// wanted counts the chunks in the box. Of those, done have been read, and old are from before 1.13.
	wanted, done, old int64
	// extent is the columns of all the chunks that have been surveyed, in the box or not.
	extent box
}

func newWorldReader(options *Options) *worldReader {
	return &worldReader{options: options, voxels: newBuilder(options.Box.bounds()), blocks: newBlockPalette(options), extent: emptyBox}
}

func readRegionFile(in source, options *Options) (*Model, error) {
	reader := newWorldReader(options)
	file := &region{source: in}
	if err := reader.locate(file); err != nil {
		return nil, err
	}
	slots, err := reader.survey(file)
	if err != nil {
		return nil, err
	}
	if err := reader.checkSurvey(); err != nil {
		return nil, err
	}
	if err := reader.read(file, slots); err != nil {
		return nil, err
	}
	return reader.finish("Minecraft region")
}

// locate finds where a region lies: by its name, as Minecraft does, or else by its first chunk.
func (w *worldReader) locate(r *region) error {
	if x, z, named := parseRegionName(r.path); named {
		r.x, r.z = x, z
		return nil
	}
	slots, err := r.slots()
	if err != nil || len(slots) == 0 {
		return err
	}
	// If the chunk cannot be read, that is reported when its turn comes.
	chunk, err := r.readChunk(slots[0], &w.buffer)
	if err == nil && chunk.X != nil && chunk.Z != nil {
		const regionShift = 5
		r.x = int64(*chunk.X >> regionShift)
		r.z = int64(*chunk.Z >> regionShift)
	}
	return nil
}

// regionFile is a file in a world's folder, with the chunks of it that are wanted.
type regionFile struct {
	path  string
	x, z  int64
	slots []chunkSlot
}

// with runs a function on the open file, and names the file in an error.
func (f *regionFile) with(use func(*region) error) error {
	err := withRegion(f.path, f.x, f.z, use)
	if _, namesFile := errors.AsType[*fs.PathError](err); err == nil || namesFile {
		return err
	}
	return fmt.Errorf("has a region, %s, that %w", filepath.Base(f.path), err)
}

func readWorldFolder(folder string, options *Options) (*Model, error) {
	files, err := findRegionFiles(folder)
	if err != nil {
		return nil, err
	}
	reader := newWorldReader(options)
	// Every header is read first, so that too large a world is refused at once.
	for _, file := range files {
		if err := reader.surveyFile(file); err != nil {
			return nil, err
		}
	}
	if err := reader.checkSurvey(); err != nil {
		return nil, err
	}
	for _, file := range files {
		if len(file.slots) == 0 {
			continue
		}
		if err := file.with(func(r *region) error { return reader.read(r, file.slots) }); err != nil {
			return nil, err
		}
	}
	return reader.finish("Minecraft world")
}

// findRegionFiles returns those of the first dimension that a folder has, or why it has none.
func findRegionFiles(folder string) ([]*regionFile, error) {
	if _, err := os.ReadDir(folder); err != nil {
		return nil, err
	}
	for _, inner := range regionFolders {
		if files := listRegionFiles(filepath.Join(folder, inner), ".mca"); len(files) > 0 {
			return files, nil
		}
		if len(listRegionFiles(filepath.Join(folder, inner), ".mcr")) > 0 {
			return nil, errMcRegion
		}
	}
	if info, err := os.Stat(filepath.Join(folder, "db")); err == nil && info.IsDir() {
		return nil, errBedrock
	}
	return nil, errors.New("is a folder with no Minecraft regions in it; name a voxel file, or the folder of a world")
}

func listRegionFiles(folder, extension string) []*regionFile {
	// A folder that cannot be listed has none.
	entries, _ := os.ReadDir(folder)
	var files []*regionFile
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		x, z, named := parseRegionName(path)
		if !named || lowerExtension(path) != extension {
			continue
		}
		// Minecraft leaves empty files where it has looked for a chunk and saved none.
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			files = append(files, &regionFile{path: path, x: x, z: z})
		}
	}
	return files
}

// surveyFile does not open a region that lies outside the box, so damage there does not matter.
func (w *worldReader) surveyFile(file *regionFile) error {
	place := region{x: file.x, z: file.z}
	whole := place.column(chunkSlot{})
	whole.includeBox(place.column(chunkSlot{x: regionEdge - 1, z: regionEdge - 1}))
	if !w.voxels.within.overlaps(whole) {
		w.extent.includeBox(whole)
		return nil
	}
	return file.with(func(r *region) (err error) {
		file.slots, err = w.survey(r)
		if w.wanted > maxWorldChunks {
			// They will never be read, and a server's world may have millions.
			file.slots = nil
		}
		return err
	})
}

// survey returns the chunks of a region that lie in the box, and counts them.
func (w *worldReader) survey(r *region) ([]chunkSlot, error) {
	slots, err := r.slots()
	if err != nil {
		return nil, err
	}
	for _, slot := range slots {
		w.extent.includeBox(r.column(slot))
	}
	slots = slices.DeleteFunc(slots, func(slot chunkSlot) bool { return !w.voxels.within.overlaps(r.column(slot)) })
	w.wanted += int64(len(slots))
	return slots, nil
}

func (w *worldReader) checkSurvey() error {
	if w.extent == emptyBox {
		return errors.New("holds no chunks; name a region that somebody has been to")
	}
	lo, hi := posOf(w.extent.lo), posOf(w.extent.hi)
	extent := fmt.Sprintf("x from %d to %d and z from %d to %d", lo.X, hi.X, lo.Z, hi.Z)
	if w.wanted == 0 {
		return fmt.Errorf("has no chunks in that box; choose one within %s", extent)
	}
	if w.wanted > maxWorldChunks {
		return needsBoxf("it has %d chunks to read, more than %d, with %s", w.wanted, maxWorldChunks, extent)
	}
	return nil
}

func (w *worldReader) read(r *region, slots []chunkSlot) error {
	for _, slot := range slots {
		err := w.readChunk(r, slot)
		if errors.Is(err, errMcRegion) || errors.Is(err, errNoBlocks) {
			return err
		}
		if err != nil {
			x, z := r.firstBlock(slot)
			return fmt.Errorf("has a chunk at x %d, z %d that %w", x, z, err)
		}
		if w.voxels.err != nil {
			return w.voxels.err
		}
		w.done++
		w.options.report(w.done, w.wanted)
	}
	return nil
}

func (w *worldReader) readChunk(r *region, slot chunkSlot) error {
	chunk, err := r.readChunk(slot, &w.buffer)
	if err != nil {
		return err
	}
	if chunk.isOld() {
		w.old++
		return nil
	}
	x, z := r.firstBlock(slot)
	for i := range chunk.Sections {
		if err := chunk.Sections[i].fill(w.voxels, w.blocks, x, z); err != nil {
			return err
		}
	}
	return nil
}

// finish returns the model. Minecraft upgrades a chunk only when a player comes near, so a world may hold old ones among the new.
func (w *worldReader) finish(format string) (*Model, error) {
	if w.old > 0 && w.voxels.kept == 0 {
		return nil, errOldAnvil
	}
	model, err := w.voxels.finish(format, w.blocks.materials.list)
	if err != nil {
		return nil, err
	}
	model.note(OldChunks, w.old)
	return model, nil
}
