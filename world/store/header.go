package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"github.com/google/uuid"

	"voxelcade/world"
	"voxelcade/world/terrain/versions"
)

// ID tells one world from every other, whatever it is called. Its backups have the same one.
type ID = uuid.UUID

// Header is what a world says of itself.
type Header struct {
	ID       ID
	Format   int
	Seed     int64
	Creative bool
	// Generator is the version of the terrain under the edits.
	Generator int
	Created   time.Time
	Saved     time.Time // No two commits to a world have the same.
	// Ticks is how many have been played, and Chunks how many of level 0 have been edited.
	Ticks, Chunks int64
	// Centre is where the player was last.
	Centre world.Pos
}

// headerCopies is how often a file holds its header, without which nothing else in it could be read.
const headerCopies = 2

// headerRow is the header as the file has it.
type headerRow struct {
	id                                                string
	seed, creative, generator                         int64
	created, saved, ticks, chunks, x, y, z, statedSum int64
	materials                                         string
}

func (r *headerRow) checksum() int64 {
	text := fmt.Appendln(nil, r.id, r.seed, r.creative, r.generator, r.created, r.saved, r.ticks, r.chunks, r.x, r.y, r.z, r.materials)
	return int64(crc32.Checksum(text, castagnoli))
}

func (r *headerRow) header(id ID, format int) Header {
	return Header{
		ID: id, Format: format, Seed: r.seed, Creative: r.creative != 0, Generator: int(r.generator),
		Created: time.UnixMilli(r.created), Saved: time.UnixMilli(r.saved),
		Ticks: r.ticks, Chunks: r.chunks, Centre: world.Pos{X: r.x, Y: r.y, Z: r.z},
	}
}

func writeHeader(tx *sql.Tx, h Header, materials []string) error {
	names, err := json.Marshal(materials)
	if err != nil {
		return err
	}
	r := headerRow{
		id: h.ID.String(), seed: h.Seed, generator: int64(h.Generator), created: h.Created.UnixMilli(), saved: h.Saved.UnixMilli(),
		ticks: h.Ticks, chunks: h.Chunks, x: h.Centre.X, y: h.Centre.Y, z: h.Centre.Z, materials: string(names),
	}
	if h.Creative {
		r.creative = 1
	}
	for n := range headerCopies {
		_, err := tx.Exec("REPLACE INTO world VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
			n+1, r.id, r.seed, r.creative, r.generator, r.created, r.saved, r.ticks, r.chunks, r.x, r.y, r.z, r.materials, r.checksum())
		if err != nil {
			return err
		}
	}
	return nil
}

// storedHeader is all that has to be read before a row can be.
type storedHeader struct {
	Header
	materials []string
	// damage is set if one copy of the header is garbled and the other was used.
	damage error
}

// readHeader also checks that this release understands the file.
func readHeader(c *sql.Conn) (h storedHeader, err error) {
	var kind int64
	var format int
	row := c.QueryRowContext(context.Background(), "SELECT * FROM pragma_application_id, pragma_user_version")
	if err := row.Scan(&kind, &format); err != nil {
		return h, err
	}
	switch {
	case kind != application || format < 1:
		return h, flaw("it is not a world")
	case format > Format:
		return h, newerFeature(fmt.Sprintf("its format is %d, and this one reads up to %d", format, Format))
	case format == 1:
		h, err = readFormat1Header(c)
	default:
		h, err = readCheckedHeader(c)
	}
	switch {
	case err != nil:
		return h, err
	case h.Generator < 1:
		return h, flaw("its terrain has no version")
	case h.Generator > versions.Latest:
		return h, newerFeature(fmt.Sprintf("its terrain is version %d, and this one makes up to %d", h.Generator, versions.Latest))
	}
	return h, nil
}

// readCheckedHeader takes the latest copy whose checksum is right.
func readCheckedHeader(c *sql.Conn) (h storedHeader, err error) {
	const garbled = flaw("its header is garbled")
	const query = "SELECT copy, id, seed, creative, generator, created, saved, ticks, chunks, x, y, z, materials, sum FROM world"
	rows, err := c.QueryContext(context.Background(), query)
	if err != nil {
		return h, err
	}
	defer rows.Close()
	var sound []headerRow
	expected := 1
	for ; rows.Next(); expected++ {
		var r headerRow
		var number int
		err := rows.Scan(&number, &r.id, &r.seed, &r.creative, &r.generator,
			&r.created, &r.saved, &r.ticks, &r.chunks, &r.x, &r.y, &r.z, &r.materials, &r.statedSum)
		if err == nil && r.statedSum == r.checksum() {
			sound = append(sound, r)
		}
		if number != expected {
			h.damage = garbled
		}
	}
	if len(sound) == 0 {
		return h, garbled
	}
	latest := sound[0]
	for _, r := range sound {
		if r.saved > latest.saved {
			latest = r
		}
	}
	if rows.Err() != nil || len(sound) != headerCopies || sound[0] != sound[1] {
		h.damage = garbled
	}
	id, err := uuid.Parse(latest.id)
	if err != nil || json.Unmarshal([]byte(latest.materials), &h.materials) != nil {
		return h, garbled
	}
	h.Header = latest.header(id, Format)
	return h, nil
}

// readFormat1Header derives an identity from what never changes in a world, so that its backups get the same one.
func readFormat1Header(c *sql.Conn) (h storedHeader, err error) {
	var r headerRow
	err = c.QueryRowContext(context.Background(), "SELECT seed, creative, generator, created, saved, ticks, chunks, x, y, z FROM world").
		Scan(&r.seed, &r.creative, &r.generator, &r.created, &r.saved, &r.ticks, &r.chunks, &r.x, &r.y, &r.z)
	if errors.Is(err, sql.ErrNoRows) {
		return h, flaw("its seed is missing")
	}
	if err != nil {
		return h, err
	}
	id := uuid.NewSHA1(uuid.Nil, fmt.Appendf(nil, "%d %d", r.seed, r.created))
	h.Header = r.header(id, 1)

	rows, err := c.QueryContext(context.Background(), "SELECT id, name FROM materials ORDER BY id")
	if err != nil {
		return h, err
	}
	defer rows.Close()
	for rows.Next() {
		var number int
		var name string
		if err := rows.Scan(&number, &name); err != nil {
			return h, err
		}
		if number != len(h.materials) {
			return h, flaw("its list of materials is out of order")
		}
		h.materials = append(h.materials, name)
	}
	return h, rows.Err()
}

// peekHeader returns the header of a file that nobody is writing.
func peekHeader(path string) (Header, error) {
	r, err := openReader(path, nobody, 1)
	if err != nil {
		return Header{}, err
	}
	defer r.close()
	return r.Header, nil
}
