package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"voxelcade/world/guard"
)

// copyJob describes a compact copy of a world.
type copyJob struct {
	to, part string // It is made at part, and then renamed.
	writer   access
	// A checked copy takes the place of nothing unless it is sound, and is of this world at notBefore or later.
	checked   bool
	notBefore time.Time
}

var errNotThisWorld = errors.New("another program replaced the file while it was being copied; try again")

// duplicate has SQLite copy the file. It takes none of the File's locks, so it can run beside commits.
func (f *File) duplicate(ctx context.Context, job copyJob) error {
	db, err := readOnly(f.file, job.writer)
	if err != nil {
		return f.readError(f.file, err)
	}
	defer db.Close()
	if job.checked {
		// A copy has pages of its own, so it would not show what is wrong with these.
		if err := verdictError(db.QueryRowContext(ctx, "PRAGMA quick_check(1)")); err != nil {
			return f.readError(f.file, err)
		}
	}
	part, err := filepath.Abs(job.part)
	if err != nil {
		return writeError(job.to, err)
	}
	// This says better than SQLite what is wrong with a path.
	if err := os.WriteFile(part, nil, 0o644); err != nil {
		return writeError(job.to, err)
	}
	defer os.Remove(part)
	defer os.Remove(part + "-journal")
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", part)
	if corrupt(err) {
		return f.readError(f.file, err)
	}
	if err != nil {
		return writeError(job.to, err)
	}
	if job.checked {
		if err := f.checkCopy(ctx, part, job.notBefore); err != nil {
			return err
		}
	}
	return writeError(job.to, install(part, job.to))
}

// checkCopy blames any flaw on the file that was copied.
func (f *File) checkCopy(ctx context.Context, path string, notBefore time.Time) error {
	r, err := openReader(path, nobody, 1)
	if err != nil {
		return f.readError(f.file, err)
	}
	defer r.close()
	if r.ID != f.ID || r.Saved.Before(notBefore) {
		return errNotThisWorld
	}
	m, err := findMaterials(r.materials, f.folder.Blocks)
	if err == nil {
		err = r.check(ctx, m)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return f.readError(f.file, err)
}

// copyOrSalvage copies the world as it was last committed. Where the file is damaged, the copy is of what can be salvaged.
func (f *File) copyOrSalvage(job copyJob) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if f.snapshot == nil {
		job.part = freePart(job.to)
		if err := f.duplicate(context.Background(), job); !errors.Is(err, ErrDamaged) {
			return err
		}
		f.repair()
	}
	return f.snapshot.saveAs(job.to)
}

// Copy writes a world that has just been opened to one file. It replaces only
// an earlier copy of the same world: anything else there gets another name.
func (f *File) Copy(to string) error {
	if h, err := peekHeader(to); exists(to) && (err != nil || h.ID != f.ID) {
		if err := robustio.Rename(to, guard.FreeName(to, nil)); err != nil {
			return writeError(to, err)
		}
	}
	return f.copyOrSalvage(copyJob{to: to, writer: f.otherWriter})
}

// Size returns about how many bytes a copy would take.
func (f *File) Size() int64 { return fileSize(f.file) + fileSize(f.file+logSuffix) }
