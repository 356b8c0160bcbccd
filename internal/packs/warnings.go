package packs

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"voxelcade/games/kit/text"
	"voxelcade/shaders"
	"voxelcade/shaders/manifest"
)

// maxWarnings keeps a folder of some other kind from filling the screen.
const maxWarnings = 8

// Warnings returns the likely slips in a pack that need no driver to find. It takes a function that names every scene's materials.
func (s Source) Warnings(pack *shaders.Pack, materials func() []string) (warnings []string) {
	if len(pack.Problems()) > 0 {
		return nil
	}
	warnings = s.unusedFileWarnings(pack)
	for _, set := range pack.Manifest.MaterialSets {
		for _, pattern := range set.Patterns {
			if len(warnings) >= maxWarnings {
				break
			}
			if message := describeUnknownMaterial(pattern.Name, materials()); message != "" {
				warnings = append(warnings, Warning(pack.ManifestProblem(pattern.Line, message)))
			}
		}
	}
	for i, warning := range warnings {
		warnings[i] = text.EscapeControls(warning)
	}
	return warnings
}

// Warning words a problem that leaves a pack working.
func Warning(p shaders.Problem) string {
	p.Message = "warning: " + p.Message
	return text.EscapeControls(p.String())
}

func describeUnknownMaterial(pattern string, known []string) string {
	if len(known) == 0 || slices.ContainsFunc(known, func(name string) bool { return manifest.Matches(pattern, name) }) {
		return ""
	}
	distance := func(name string) int { return levenshtein.ComputeDistance(pattern, manifest.Normalise(name)) }
	nearest := slices.MinFunc(known, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	nearest = manifest.Normalise(nearest)
	return fmt.Sprintf("no game has a material %.40q; the nearest is %q, and `voxelcade shaders materials` lists them", pattern, nearest)
}

// unusedFileWarnings has one for each shader or manifest that the pack does not use, which is mostly a slip in its name or its place.
// It looks into subfolders only if nothing at all is used.
func (s Source) unusedFileWarnings(pack *shaders.Pack) (warnings []string) {
	const maxVisits = 2000
	opened, _ := s.open() // The pack would have had a problem.
	defer opened.close()
	if opened.files == nil {
		return nil
	}
	used := pack.Paths()
	pathOf := func(name string) string { return filepath.Join(s.Dir, filepath.FromSlash(name)) }
	var unused, unusedAtTop []string
	usesAny := false
	visits := 0
	// What cannot be read is passed over, so the walk has no error.
	_ = fs.WalkDir(opened.files, ".", func(name string, entry fs.DirEntry, _ error) error {
		visits++
		switch {
		case entry == nil || visits > maxVisits:
			return fs.SkipAll
		case entry.IsDir() && name != "." && isHidden(entry.Name()):
			return fs.SkipDir
		case slices.Contains(used, pathOf(name)):
			usesAny = true
		case !entry.IsDir() && looksLikePackFile(entry.Name()):
			unused = append(unused, name)
			if slices.ContainsFunc(opened.folders, func(f shaders.Folder) bool { return f.Path == pathOf(path.Dir(name)) }) {
				unusedAtTop = append(unusedAtTop, name)
			}
		}
		return nil
	})
	if usesAny {
		unused = unusedAtTop
	}
	for _, name := range unused[:min(len(unused), maxWarnings)] {
		warnings = append(warnings, pathOf(name)+" is not used: "+whyUnused(name, slices.Contains(unusedAtTop, name)))
	}
	return warnings
}

// looksLikePackFile allows for the .txt that Notepad adds, and for the names of Minecraft's shaders.
func looksLikePackFile(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	return !isHidden(name) && (isShader(name) || slices.Contains([]string{".toml", ".fsh", ".vsh"}, path.Ext(name)))
}

func whyUnused(name string, isAtTop bool) string {
	switch extension := strings.ToLower(path.Ext(name)); {
	case !isAtTop:
		return "name the folder of one pack"
	case extension == ".txt":
		return "take the .txt off its name"
	case extension == ".toml":
		return "a pack's manifest is named " + manifest.FileName
	case extension == ".fsh" || extension == ".vsh":
		return "Minecraft's packs do not run here"
	}
	return "no program or pass has that name, and nothing includes it"
}
