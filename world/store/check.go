package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"strings"
)

// Check reads the whole of a world, and returns its header if nothing is wrong with it. It repairs nothing.
func (d Folder) Check(name string) (Header, error) {
	f, err := d.Read(name)
	if err != nil {
		return Header{}, err
	}
	defer f.Close()
	if err := f.reader.check(context.Background(), f.materials.Load()); err != nil {
		return f.Header, f.repairableError(err)
	}
	return f.Header, nil
}

// check returns the first thing that is wrong with the file.
func (r *reader) check(ctx context.Context, m *materialList) error {
	if r.damage != nil {
		return r.damage
	}
	var edited int64
	for t := range tables {
		err := r.scan(walk{table: table(t)}, func(found row) error {
			if !r.sound(found, m) {
				return garbledRow(found.key)
			}
			if found.key.isBlocks() && len(found.blob) > 0 {
				edited++
			}
			return ctx.Err()
		})
		if err != nil {
			return err
		}
	}
	if edited != r.Chunks {
		return flaw(fmt.Sprintf("it holds %d of its %d chunks", edited, r.Chunks))
	}
	if _, _, err := r.lookUp(recordKey(Player)); err != nil {
		return err
	}
	return r.checkStructure(ctx)
}

// checkStructure has SQLite check its pages, the order of the keys, and each index against its table.
func (r *reader) checkStructure(ctx context.Context) error {
	c := <-r.idle
	defer func() { r.idle <- c }()
	return verdictError(c.QueryRowContext(ctx, "PRAGMA integrity_check(1)"))
}

// verdictError turns the answer to one of SQLite's checks into an error, or nil.
func verdictError(answer *sql.Row) error {
	var verdict string
	if err := answer.Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		lastLine := verdict[strings.LastIndex(verdict, "\n")+1:]
		return flaw(lastLine)
	}
	return nil
}

// forbidsWriting reports whether a file asks for a version of SQLite that does not exist. One flipped
// bit can do that, and SQLite then reads the file well, but answers every write as a read-only disk would.
func forbidsWriting(path string) bool {
	const writeVersionAt, newestWriteVersion = 18, 2
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var version [1]byte
	_, err = file.ReadAt(version[:], writeVersionAt)
	return err == nil && version[0] > newestWriteVersion
}
