package store

import (
	"context"
	"fmt"
	"strings"
)

// Check reads the whole of a world, and returns its header if nothing is wrong with it.
func (d Folder) Check(name string) (Header, error) {
	f, err := d.Read(name)
	if err != nil {
		return Header{}, err
	}
	defer f.Close()
	return f.Header, f.check(context.Background())
}

// check is for a file that is only read, and has no other user.
func (f *File) check(ctx context.Context) error {
	q, m := f.reader.querier(), f.materials.Load()
	var verdict string
	if err := q.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return f.readError(f.file, err)
	}
	if verdict != "ok" {
		return f.readError(f.file, flaw(verdict[strings.LastIndex(verdict, "\n")+1:]))
	}
	rows, err := q.Query(`SELECT '', level, x, y, z, voxels FROM chunks WHERE voxels NOT NULL UNION ALL SELECT name, -1, x, y, z, data FROM records`)
	if err != nil {
		return f.readError(f.file, err)
	}
	defer rows.Close()
	var edited int64
	for rows.Next() && ctx.Err() == nil {
		var name string
		var level, x, y, z int64
		var blob []byte
		if err := rows.Scan(&name, &level, &x, &y, &z, &blob); err != nil {
			return f.readError(f.file, err)
		}
		if level == 0 {
			edited++
		}
		if level < 0 {
			if _, err := expand(blob); err != nil {
				return f.readError(f.file, flaw(fmt.Sprintf("the record %q at %d,%d,%d is garbled", name, x, y, z)))
			}
		} else if _, err := m.decode(blob); err != nil {
			return f.readError(f.file, flaw(fmt.Sprintf("the chunk %d,%d,%d of level %d is garbled", x, y, z, level)))
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case rows.Err() == nil && edited != f.Chunks:
		return f.readError(f.file, flaw(fmt.Sprintf("it holds %d of its %d chunks", edited, f.Chunks)))
	}
	return f.readError(f.file, rows.Err())
}
