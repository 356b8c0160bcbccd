package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"voxelcade/games/kit/text"
	"voxelcade/internal/files"
	"voxelcade/world/guard"
)

const defaultFolder = "voxelcade-doctor"

// folder is where an examination leaves its report and pictures.
type folder string

func (f folder) reportPath() string { return filepath.Join(string(f), "report.txt") }

func (f folder) picturePath(s shot) string { return filepath.Join(string(f), s.String()+".png") }

func (f folder) differencesPath(s shot) string {
	return filepath.Join(string(f), s.String()+"-differences.png")
}

// openFolder makes a folder ready for some pictures. It replaces files only if the folder holds an earlier report.
func openFolder(path string, shots []shot) (folder, error) {
	if path == "" {
		path = guard.FreeName(defaultFolder, nil)
	}
	f := folder(path)
	if err := os.MkdirAll(path, 0o755); err != nil {
		return f, files.WriteError(path, err)
	}
	paths := []string{f.reportPath()}
	for _, s := range shots {
		paths = append(paths, f.picturePath(s), f.differencesPath(s))
	}
	ours := f.holdsReport()
	for _, file := range paths {
		if _, err := os.Lstat(file); err == nil && !ours {
			return f, fmt.Errorf("%s is there already, and is not from an earlier report; choose another folder", file)
		}
		if err := guard.Replaceable(file); err != nil {
			return f, files.WriteError(file, err)
		}
	}
	// An earlier picture must not pass for one of this report.
	for _, file := range paths {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return f, files.WriteError(file, err)
		}
	}
	return f, nil
}

func (f folder) holdsReport() bool {
	const maxReportBytes = 16 << 20
	content, err := text.ReadFile(f.reportPath(), maxReportBytes)
	return err == nil && strings.HasPrefix(content, reportHeading)
}
