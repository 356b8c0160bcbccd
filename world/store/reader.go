package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
)

// access is who else may write a database while it is read.
type access uint8

const (
	nobody access = iota
	thisProgram
	anotherProgram
)

// manyConnections lets the game's goroutine read without waiting for a worker's.
var manyConnections = min(runtime.NumCPU()+2, 8)

// reader reads one database, from any number of goroutines. It makes all its connections
// at the start, so it goes on reading the same file even if that is replaced or deleted.
type reader struct {
	// storedHeader is as it was when the file was opened.
	storedHeader
	db   *sql.DB
	all  []*connection
	idle chan *connection
}

type connection struct {
	*sql.Conn
	lookUp [len(tables)]*sql.Stmt
}

// readOnly opens a database that it cannot change. Unless someone may be writing it, it does not so much as create a file beside it.
func readOnly(path string, writer access) (*sql.DB, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, flaw("it is missing")
	case err != nil:
		return nil, err
	case info.Size() == 0: // SQLite would take it for a new database.
		return nil, flaw("it is empty")
	case !info.Mode().IsRegular():
		return nil, flaw("it is not a file")
	case writer != nobody:
		return connect(path, "mode=ro&_pragma=busy_timeout(5000)")
	case fileSize(path+logSuffix) > 0:
		// A kill has left a commit in the log. In exclusive mode SQLite indexes the log in memory,
		// and with no locks it can enter that mode on a disk that cannot be written.
		return connect(path, "mode=ro&vfs="+locklessVFS()+"&_pragma=locking_mode(EXCLUSIVE)")
	}
	return connect(path, "mode=ro&immutable=1")
}

func locklessVFS() string {
	if runtime.GOOS == "windows" {
		return "win32-none"
	}
	return "unix-none"
}

func openReader(path string, writer access, connections int) (*reader, error) {
	db, err := readOnly(path, writer)
	if err != nil {
		return nil, err
	}
	if writer == anotherProgram {
		connections = 1
	}
	r := &reader{db: db, idle: make(chan *connection, connections)}
	for range connections {
		if err := r.addConnection(writer); err != nil {
			r.close()
			return nil, err
		}
	}
	return r, nil
}

func (r *reader) addConnection(writer access) error {
	ctx := context.Background()
	conn, err := r.db.Conn(ctx)
	if err != nil {
		return err
	}
	c := &connection{Conn: conn}
	r.all = append(r.all, c)
	if writer == anotherProgram {
		// One long transaction holds still what the other program goes on writing.
		if _, err := c.ExecContext(ctx, "BEGIN"); err != nil {
			return err
		}
	}
	if len(r.all) == 1 {
		r.storedHeader, err = readHeader(conn)
	} else {
		// The first read is what opens the log.
		_, err = c.ExecContext(ctx, "PRAGMA user_version")
	}
	if err != nil {
		return err
	}
	for t := range c.lookUp {
		c.lookUp[t], err = c.PrepareContext(ctx, r.lookUpQuery(table(t)))
		if err != nil {
			return err
		}
	}
	r.idle <- c
	return nil
}

// checksummed reports whether the file has checksums and the indexes that repeat them.
func (r *reader) checksummed() bool { return r.Format >= 2 }

// lookUpQuery finds a key in a table, and then in its index. The first column says which of them answered.
func (r *reader) lookUpQuery(t table) string {
	names := tables[t]
	where := fmt.Sprintf("WHERE %s = ?1 AND x = ?2 AND z = ?3 AND y = ?4", names.first)
	if !r.checksummed() {
		return fmt.Sprintf("SELECT false, 0, %s FROM %s %s", names.blob, names.name, where)
	}
	inTable := fmt.Sprintf("SELECT false, sum, %s FROM %s %s", names.blob, names.name, where)
	inIndex := fmt.Sprintf("SELECT true, sum, NULL FROM %[1]s INDEXED BY %[1]s_sums %s", names.name, where)
	return inTable + " UNION ALL " + inIndex
}

// row is a chunk or a record as a table holds it, or as an index does, with no blob.
type row struct {
	key  rowKey
	sum  int64
	blob []byte
}

// find returns what a table and its index have under a key, unchecked.
func (r *reader) find(key rowKey) (stored, listed []row, err error) {
	c := <-r.idle
	defer func() { r.idle <- c }()
	rows, err := c.lookUp[key.table].Query(key.columns()...)
	if err != nil {
		return nil, nil, err
	}
	defer rows.Close()
	for rows.Next() {
		found := row{key: key}
		var inIndex bool
		if err := rows.Scan(&inIndex, &found.sum, &found.blob); err != nil {
			return stored, listed, garbledRow(key)
		}
		if inIndex {
			listed = append(listed, found)
		} else {
			stored = append(stored, found)
		}
	}
	return stored, listed, rows.Err()
}

// lookUp returns a row's blob, and whether there is such a row. It fails unless it can be sure of both.
func (r *reader) lookUp(key rowKey) (blob []byte, found bool, err error) {
	stored, listed, err := r.find(key)
	switch {
	case err != nil:
		return nil, false, err
	case len(stored) == 0 && len(listed) > 0:
		return nil, false, flaw(key.String() + " is missing")
	case len(stored) == 0 && key == recordKey(Player) && r.Ticks > 0:
		return nil, false, errNoPlayer
	case len(stored) == 0:
		return nil, false, nil
	case !r.checksummed():
		return stored[0].blob, true, nil
	}
	sum := checksum(r.ID, key, stored[0].blob)
	if len(listed) != 1 || listed[0].sum != sum || stored[0].sum != sum {
		return nil, false, garbledRow(key)
	}
	return stored[0].blob, true, nil
}

// sound reports whether a row of a table has the right checksum, and can be decoded.
func (r *reader) sound(found row, m *materialList) bool {
	if r.checksummed() && found.sum != checksum(r.ID, found.key, found.blob) {
		return false
	}
	var err error
	if found.key.table == chunksTable {
		_, err = m.decode(found.blob)
	} else {
		_, err = expand(found.blob)
	}
	return err == nil
}

// walk says what a scan goes through.
type walk struct {
	table     table
	index     bool
	backwards bool
}

func (r *reader) scanQuery(w walk) string {
	names := tables[w.table]
	values := "sum, " + names.blob
	source := names.name
	if w.index {
		values = "sum, NULL"
		source += " INDEXED BY " + names.name + "_sums"
	} else if !r.checksummed() {
		values = "0, " + names.blob
	}
	direction := "ASC"
	if w.backwards {
		direction = "DESC"
	}
	order := fmt.Sprintf("%s %[2]s, x %[2]s, z %[2]s, y %[2]s", names.first, direction)
	return fmt.Sprintf("SELECT %s, x, y, z, %s FROM %s ORDER BY %s", names.levelAndName, values, source, order)
}

// scan visits rows, unchecked, until visit fails or the file does. It passes over one whose
// columns have the wrong types, and reports that at the end. Visit must not use the reader.
func (r *reader) scan(w walk, visit func(row) error) error {
	c := <-r.idle
	defer func() { r.idle <- c }()
	rows, err := c.QueryContext(context.Background(), r.scanQuery(w))
	if err != nil {
		return err
	}
	defer rows.Close()
	var skipped error
	for rows.Next() {
		found := row{key: rowKey{table: w.table}}
		key := &found.key
		if rows.Scan(&key.level, &key.name, &key.x, &key.y, &key.z, &found.sum, &found.blob) != nil {
			skipped = flaw("a row of its " + tables[w.table].name + " is garbled")
			continue
		}
		if err := visit(found); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	return skipped
}

// close is for when nobody is reading any more.
func (r *reader) close() {
	for _, c := range r.all {
		for _, statement := range c.lookUp {
			if statement != nil {
				statement.Close()
			}
		}
		c.Close()
	}
	r.db.Close()
}
