package store

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
)

// snapshot is a whole world in memory, with every row checked. It stands in for
// a file that is damaged, gone or not yet made, until a new one has been written.
type snapshot struct {
	header    Header
	materials *materialList
	rows      rowSet
}

func (s *snapshot) clone() *snapshot {
	return &snapshot{header: s.header, materials: s.materials.clone(), rows: maps.Clone(s.rows)}
}

// apply replaces and deletes rows.
func (s *snapshot) apply(changes rowSet) {
	for key, blob := range changes {
		if key.exists(blob) {
			s.rows[key] = blob
		} else {
			delete(s.rows, key)
		}
	}
}

func (s *snapshot) editedChunks() (n int64) {
	for key, blob := range s.rows {
		if key.isBlocks() && len(blob) > 0 {
			n++
		}
	}
	return n
}

// write makes a database in the current format, and returns its header. The file is for install to sync and name.
func (s *snapshot) write(path string) (Header, error) {
	h := s.header
	h.Format = Format
	h.Chunks = s.editedChunks()
	if s.rows[recordKey(Player)] == nil {
		// Whoever plays next starts afresh, so the file must not count as damaged for ever.
		h.Ticks = 0
	}
	// This says better than SQLite what is wrong with a path, and empties what an earlier try has left.
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		return h, err
	}
	db, err := connect(path, "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return h, err
	}
	_, err = db.Exec(schema)
	if err == nil {
		err = transact(db, func(tx *sql.Tx) error {
			if err := writeRows(tx, h.ID, s.rows); err != nil {
				return err
			}
			return writeHeader(tx, h, s.materials.names)
		})
	}
	return h, errors.Join(err, db.Close())
}

// saveAs writes the snapshot to a path, so that even a power cut leaves all of it or none.
func (s *snapshot) saveAs(path string) error {
	part := freePart(path)
	defer os.Remove(part)
	if _, err := s.write(part); err != nil {
		return writeError(path, err)
	}
	return writeError(path, install(part, path))
}

// transact keeps all that a function writes, or none of it.
func transact(db *sql.DB, write func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := write(tx); err != nil {
		_ = tx.Rollback() // SQLite has often done so already.
		return err
	}
	return tx.Commit()
}

// writeRows replaces and deletes rows. The transaction's end closes its statements.
func writeRows(tx *sql.Tx, id ID, rows rowSet) (err error) {
	var replace [len(tables)]*sql.Stmt
	for t, names := range tables {
		replace[t], err = tx.Prepare(fmt.Sprintf("REPLACE INTO %s VALUES (?, ?, ?, ?, ?, ?)", names.name))
		if err != nil {
			return err
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(rows), compareKeys) {
		blob := rows[key]
		if key.exists(blob) {
			value := sql.Null[[]byte]{V: blob, Valid: len(blob) > 0}
			_, err = replace[key.table].Exec(append(key.columns(), checksum(id, key, blob), value)...)
		} else {
			_, err = tx.Exec("DELETE FROM records WHERE name = ? AND x = ? AND z = ? AND y = ?", key.columns()...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
