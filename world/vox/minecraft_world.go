package vox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"voxelcade/world"
)

// maxWorldChunks is twenty full regions. At the usual height of the ground they about fill maxChunks.
const maxWorldChunks = 20 * regionEdge * regionEdge

// regionFolders lists where in a world's folder the regions may be. A server keeps each dimension as a world of its own.
var regionFolders = []string{"region", "dimensions/minecraft/overworld/region", ".", "DIM-1/region", "DIM1/region"}

// worldReader puts the chunks of one or more regions into a model.
type worldReader struct {
	options *Options
	files   []*regionFile
	voxels  *builder
	blocks  *blockPalette
	buffer  bytes.Buffer
	// wanted counts the chunks in the box. Of those, done have been read, and old are from before 1.13.
	wanted, done, old int64
	// extent is the columns of all the chunks that have been surveyed, in the box or not.
	extent box
	// measured is set once the whole of the box is known to fit.
	measured bool
}

func readRegionFile(in source, options *Options) (*Model, error) {
	file := &regionFile{path: in.path, alone: in.SectionReader}
	file.x, file.z = locateRegion(in)
	return readRegions("Minecraft region", []*regionFile{file}, options)
}

// locateRegion finds where one lies: by its name, as Minecraft does, or else by its first chunk.
// Any damage that it meets is reported when the region is read.
func locateRegion(in source) (x, z int64) {
	const regionShift = 5
	if x, z, named := parseRegionName(in.path); named {
		return x, z
	}
	r := &region{source: in}
	slots, _ := r.slots()
	if len(slots) == 0 {
		return 0, 0
	}
	chunk, err := r.readChunk(slots[0], new(bytes.Buffer))
	if err != nil {
		return 0, 0
	}
	return int64(chunk.X >> regionShift), int64(chunk.Z >> regionShift)
}

func readWorldFolder(folder string, options *Options) (*Model, error) {
	files, err := findRegionFiles(folder)
	if err != nil {
		return nil, err
	}
	return readRegions("Minecraft world", files, options)
}

func readRegions(format string, files []*regionFile, options *Options) (*Model, error) {
	w := &worldReader{
		options: options,
		files:   files,
		voxels:  newBuilder(options.Box.bounds()),
		blocks:  newBlockPalette(options),
		extent:  emptyBox,
	}
	// Every header is read first, so that too wide a world is refused at once.
	for _, file := range files {
		if err := w.survey(file); err != nil {
			return nil, err
		}
	}
	if err := w.checkSurvey(); err != nil {
		return nil, err
	}
	if err := w.eachChunk(w.keepChunk); err != nil {
		return nil, err
	}
	// Minecraft upgrades a chunk only when a player comes near, so a world may hold old ones among the new.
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

// survey finds the chunks of a region that lie in the box. It opens no file of a folder that lies outside, so damage there does not matter.
func (w *worldReader) survey(file *regionFile) error {
	place := region{x: file.x, z: file.z}
	whole := place.column(chunkSlot{})
	whole.includeBox(place.column(chunkSlot{x: regionEdge - 1, z: regionEdge - 1}))
	if file.alone == nil && !w.voxels.within.overlaps(whole) {
		w.extent.includeBox(whole)
		return nil
	}
	return file.with(func(r *region) error {
		slots, err := r.slots()
		for _, slot := range slots {
			column := r.column(slot)
			w.extent.includeBox(column)
			if !w.voxels.within.overlaps(column) {
				continue
			}
			w.wanted++
			// Those past the limit will never be read, and a server's world may have millions.
			if w.wanted <= maxWorldChunks {
				file.slots = append(file.slots, slot)
			}
		}
		return err
	})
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

// chunkUser is given the sections of a chunk, or is told that it is from before 1.13.
type chunkUser func(sections []section, isOld bool) error

// eachChunk decodes every chunk that is wanted.
func (w *worldReader) eachChunk(use chunkUser) error {
	for _, file := range w.files {
		if len(file.slots) == 0 {
			continue
		}
		err := file.with(func(r *region) error {
			for _, slot := range file.slots {
				if err := w.useChunk(r, slot, use); err != nil {
					return chunkError(r, slot, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// chunkError names the chunk in an error, unless that is about the whole of the file.
func chunkError(r *region, slot chunkSlot, err error) error {
	if slices.Contains([]error{errMcRegion, errNoBlocks, errRegionTooLarge, errTooManyChunks}, err) {
		return err
	}
	x, z := r.firstBlock(slot)
	return fmt.Errorf("has a chunk at x %d, z %d that %w", x, z, err)
}

func (w *worldReader) useChunk(r *region, slot chunkSlot, use chunkUser) error {
	chunk, err := r.readChunk(slot, &w.buffer)
	if err != nil {
		return err
	}
	x, z := r.firstBlock(slot)
	sections, err := chunk.sections(x, z, w.voxels.within, w.blocks)
	if err != nil {
		return err
	}
	return use(sections, chunk.isOld())
}

func (w *worldReader) keepChunk(sections []section, isOld bool) error {
	if isOld {
		w.old++
	}
	for i := range sections {
		if err := sections[i].fill(w.voxels); err != nil {
			return err
		}
	}
	w.done++
	w.options.report(w.done, w.wanted)

	// The first few chunks say little about the rest.
	const leastArraysToJudgeBy = 1024
	mayNotFit := w.voxels.arrays >= leastArraysToJudgeBy && int64(w.voxels.arrays)*w.wanted/w.done > maxChunks
	if mayNotFit && !w.measured {
		w.measured = true
		if !w.fits() {
			return errTooManyChunks
		}
	}
	return w.voxels.err
}

// fits goes through the box without keeping its blocks, so that one which is too large is refused in little memory.
// It stops at any damage, which is reported when its turn comes.
func (w *worldReader) fits() bool {
	keys := map[world.Key]bool{}
	_ = w.eachChunk(func(sections []section, _ bool) error {
		for _, section := range sections {
			keys[section.origin.Key(0)] = true
		}
		if len(keys) > maxChunks {
			return errTooManyChunks
		}
		return nil
	})
	return len(keys) <= maxChunks
}
