// Package packs finds shader packs on the disk, follows their changes, writes them, and turns their options into settings.
package packs

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/shaders"
	"voxelcade/shaders/manifest"
)

// The limits of a zip file. What is in it has those of any pack.
const (
	maxZipBytes   = 64 << 20
	maxZipEntries = 4096
)

// Source is where a pack comes from. The zero value is the built-in shaders.
type Source struct {
	// Dir is a folder or a zip file, whose files stand in for the others. That of a shipped pack need not exist.
	Dir string
	// shipped is the shipped pack that lies under Dir, if there is one.
	shipped []shaders.Folder
}

// In returns the pack in a folder or a zip file.
func In(dir string) (Source, error) { return Source{Dir: dir}, checkFolder(dir) }

func checkFolder(dir string) error {
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if _, isShipped := shaders.Shipped()[dir]; isShipped {
			return fmt.Errorf("there is no folder %s; for the pack of that name use --set %s=%[1]s", dir, settings.ShadersKey)
		}
		if !hasZipName(dir) {
			return fmt.Errorf("there is no folder %s; make one with: voxelcade shaders export %[1]s", dir)
		}
	}
	if err != nil || isZip(dir) {
		return err
	}
	if !info.IsDir() {
		return fmt.Errorf("%s is a file; name the folder that holds the shaders, or a zip of it", dir)
	}
	_, err = os.ReadDir(dir)
	return err
}

func hasZipName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

func isZip(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && hasZipName(name)
}

// Name returns what the pack is called, which is empty for the built-in shaders.
func (s Source) Name() string {
	if len(s.shipped) > 0 {
		return s.shipped[0].Name
	}
	if s.Dir == "" {
		return ""
	}
	dir := s.Dir
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	name := filepath.Base(dir)
	if isZip(dir) {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

// Load reads the pack as it is now. No link leads out of its folder.
func (s Source) Load() *shaders.Pack { return s.reload(shaders.BuiltIn()) }

func (s Source) reload(earlier *shaders.Pack) *shaders.Pack {
	opened, err := s.open()
	if err != nil {
		return shaders.Unreadable(s.Name(), s.Dir, err)
	}
	defer opened.close()
	if folders := slices.Concat(opened.folders, s.shipped); len(folders) > 0 {
		return earlier.Reload(folders...)
	}
	return shaders.BuiltIn()
}

// openSource is the folders of a Source's Dir in which files are looked for, in order. There are none if it does not exist.
type openSource struct {
	folders []shaders.Folder
	// files is the whole of Dir.
	files  fs.FS
	closer io.Closer
}

func (o *openSource) close() {
	if o.closer != nil {
		_ = o.closer.Close() // Nothing was written.
	}
}

func (s Source) open() (opened openSource, err error) {
	// This asks the kind of file first, since opening a pipe waits for a writer.
	info, statErr := os.Stat(s.Dir)
	switch {
	case isZip(s.Dir):
		archive, err := openZip(s.Dir, info)
		if err != nil {
			return opened, err
		}
		opened = openSource{files: archive, closer: archive}
	case statErr == nil && info.IsDir():
		root, err := os.OpenRoot(s.Dir)
		if err != nil {
			return opened, err
		}
		opened = openSource{files: root.FS(), closer: root}
	default:
		return opened, nil
	}
	tops := findTops(opened.files, ".", 0)
	if tops == nil {
		tops = []string{"."}
	}
	for _, top := range tops {
		files, _ := fs.Sub(opened.files, top) // It fails only for a bad name.
		opened.folders = append(opened.folders, shaders.Folder{Files: files, Path: filepath.Join(s.Dir, top), Name: s.Name()})
	}
	return opened, nil
}

func openZip(name string, info fs.FileInfo) (*zip.ReadCloser, error) {
	if info == nil || info.Size() > maxZipBytes {
		return nil, fmt.Errorf("this zip is larger than the limit of %d MiB", maxZipBytes>>20)
	}
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read this zip (%w); make or download it again", err)
	}
	if err := checkEntries(archive.File); err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return archive, nil
}

func checkEntries(entries []*zip.File) error {
	const maxPathBytes = 512
	if len(entries) > maxZipEntries {
		return fmt.Errorf("this zip has %d files, and the limit is %d", len(entries), maxZipEntries)
	}
	for _, entry := range entries {
		// Windows has tools that write a backslash between folders.
		name := path.Clean(strings.ReplaceAll(entry.Name, `\`, "/"))
		if name == ".." || strings.HasPrefix(name, "../") || strings.HasPrefix(name, "/") || strings.Contains(name, ":/") {
			return fmt.Errorf("this zip has the path %.100q, which leads out of it; zip the pack's folder again", entry.Name)
		}
		if len(name) > maxPathBytes {
			return fmt.Errorf("this zip has a path longer than the limit of %d bytes", maxPathBytes)
		}
	}
	return nil
}

// findTops returns the folders in which the files of a pack lie, or nil. Unzipping often adds a folder round a pack,
// and Minecraft's packs have taught people to keep their shaders in one named shaders.
func findTops(files fs.FS, dir string, depth int) (tops []string) {
	const maxDepth, maxSubfolders = 2, 32
	entries, _ := fs.ReadDir(files, dir) // A folder that cannot be read holds no pack.
	var subfolders []string
	hasManifest := false
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isHidden(name):
		case entry.IsDir():
			subfolders = append(subfolders, path.Join(dir, name))
		case isShader(name):
			return []string{dir}
		case name == manifest.FileName:
			hasManifest = true
		}
	}
	if i := slices.IndexFunc(subfolders, func(name string) bool { return strings.EqualFold(path.Base(name), "shaders") }); i >= 0 {
		return []string{subfolders[i], dir}
	}
	if hasManifest {
		return []string{dir}
	}
	if depth == maxDepth || len(subfolders) > maxSubfolders {
		return nil
	}
	for _, subfolder := range subfolders {
		found := findTops(files, subfolder, depth+1)
		if found != nil && tops != nil {
			return nil
		}
		tops = append(tops, found...)
	}
	return tops
}

func isShader(name string) bool {
	return slices.Contains([]string{".vert", ".frag", ".glsl"}, strings.ToLower(filepath.Ext(name)))
}

// isHidden also covers what macOS adds to a zip.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }
