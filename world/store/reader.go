package store

import (
	"database/sql"
	"errors"
	"runtime"
	"sync"

	"voxelcade/world"
	"voxelcade/world/live"
)

// reader reads one database, from any number of goroutines.
type reader struct {
	db                  *sql.DB
	has, voxels, record *sql.Stmt
	// A snapshot is one transaction, which holds still a database that another program writes. Its users take turns.
	snapshot *sql.Tx
	turn     sync.Mutex
}

// access is who else may write a database while it is read.
type access uint8

const (
	nobody access = iota
	thisProgram
	anotherProgram
)

func openReader(path string, writer access) (r *reader, h Header, err error) {
	r = new(reader)
	if r.db, err = readOnly(path, writer != nobody); err != nil {
		return nil, h, err
	}
	// There is a connection for every goroutine that asks, so the game's never waits for a worker's.
	r.db.SetMaxIdleConns(min(runtime.NumCPU()+2, 8))
	if writer == anotherProgram {
		r.snapshot, err = r.db.Begin()
	}
	if err == nil {
		h, err = readHeader(r.querier())
	}
	for statement, query := range map[**sql.Stmt]string{
		&r.has:    "SELECT 1 FROM chunks WHERE level = ? AND x = ? AND z = ? AND y = ?",
		&r.voxels: "SELECT voxels FROM chunks WHERE level = ? AND x = ? AND z = ? AND y = ?",
		&r.record: "SELECT data FROM records WHERE name = ? AND x = ? AND z = ? AND y = ?",
	} {
		if err == nil {
			*statement, err = r.querier().Prepare(query)
		}
	}
	if err != nil {
		r.close()
		return nil, h, err
	}
	return r, h, nil
}

func (r *reader) querier() querier {
	if r.snapshot != nil {
		return r.snapshot
	}
	return r.db
}

// blob returns the one value that a statement finds, and whether there is one.
func (r *reader) blob(statement *sql.Stmt, key ...any) (blob []byte, found bool, err error) {
	if r.snapshot != nil {
		r.turn.Lock()
		defer r.turn.Unlock()
	}
	if err = statement.QueryRow(key...).Scan(&blob); errors.Is(err, sql.ErrNoRows) {
		return nil, false, nil
	}
	return blob, err == nil, err
}

func (r *reader) chunk(statement *sql.Stmt, k world.Key) ([]byte, bool, error) {
	return r.blob(statement, k.Level, k.X, k.Z, k.Y)
}

func (r *reader) data(key live.RecordKey) ([]byte, error) {
	blob, found, err := r.blob(r.record, key.Name, key.At.X, key.At.Z, key.At.Y)
	if !found {
		return nil, err
	}
	return expand(blob)
}

func (r *reader) close() {
	if r.snapshot != nil {
		_ = r.snapshot.Rollback() // it wrote nothing
	}
	r.db.Close()
}
