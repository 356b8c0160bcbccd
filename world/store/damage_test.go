package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
)

// closedAndCutOff returns the files of a world that was closed, and then of one that was cut off with one more block still in the log.
func closedAndCutOff(t *testing.T, blocks int) (closed, cutOff map[string]string) {
	source := newFolder(t)
	makeWorld(t, source, "w", blocks)
	closed = files(source.Dir)
	g := play(source.Open("w"))
	check(t, g.save())
	g.awaitSpare(t)
	holding := must(source.Read("w")) // A reader keeps the log from being emptied.
	g.build()
	check(t, g.save())
	cutOff = files(source.Dir)
	check(t, errors.Join(holding.Close(), g.Close()))
	if cutOff[filepath.Join("worlds", "w", mainFile+logSuffix)] == "" {
		t.Fatal("the log is empty")
	}
	return closed, cutOff
}

func layOut(t *testing.T, state map[string]string) Folder {
	d := newFolder(t)
	for path, data := range state {
		path = filepath.Join(d.Dir, path)
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, []byte(data), 0o644))
	}
	return d
}

func TestEachFileEmptiedHalvedAndZeroed(t *testing.T) {
	t.Parallel()
	const blocks = 150
	closed, cutOff := closedAndCutOff(t, blocks)
	harms := map[string]func(string) string{
		"emptied": func(string) string { return "" },
		"halved":  func(s string) string { return s[:len(s)/2] },
		"zeroed":  func(s string) string { return string(make([]byte, len(s))) },
	}
	for _, state := range []map[string]string{closed, cutOff} {
		for victim, sound := range state {
			for how, harm := range harms {
				if sound != "" {
					surviveHarm(t, state, victim, how, harm(sound), blocks)
				}
			}
		}
	}
}

func surviveHarm(t *testing.T, state map[string]string, victim, how, harmed string, blocks int) {
	state = maps.Clone(state)
	state[victim] = harmed
	d := layOut(t, state)
	isWorld := filepath.Base(victim) == mainFile
	if isWorld {
		expectWarnings(&d)
	}
	f, err := d.Open("w")
	switch {
	case err == nil:
		g := play(f, nil)
		check(t, errors.Join(g.save(), g.Close()))
	case isWorld && errors.Is(err, ErrDamaged) && strings.Contains(err.Error(), filepath.Join(d.Dir, victim)):
		must(d.Restore("w", ""))
	default:
		t.Fatalf("%s %s: %v", victim, how, err)
	}
	if _, err := d.Check("w"); err != nil {
		t.Errorf("%s %s: the world is not sound again: %v", victim, how, err)
	}
	// The spare has all but the last block, which may be lost with the file.
	g := play(d.Read("w"))
	for i := range int64(blocks) {
		if g.w.At(sky.Add(world.Pos{X: 40 * i})) != bricks {
			t.Fatalf("%s %s: block %d is lost", victim, how, i)
		}
	}
	check(t, g.Close())
	if isWorld && !slices.Contains(slices.Collect(maps.Values(files(d.Dir))), harmed) {
		t.Errorf("%s %s: the damaged copy is gone", victim, how)
	}
}

// A read-only disk lets nobody make or repair the log's index. A folder in its place does the same even to root.
func TestAWorldKilledInASaveIsReadWithoutWritingAnything(t *testing.T) {
	t.Parallel()
	_, cutOff := closedAndCutOff(t, 3)
	index := filepath.Join("worlds", "w", mainFile+indexSuffix)
	delete(cutOff, index)
	d := layOut(t, cutOff)
	check(t, os.Mkdir(filepath.Join(d.Dir, index), 0o555))
	for _, open := range []func(string) (*File, error){d.Read, d.Open} {
		g := play(open("w"))
		if n := g.built(t); n != 4 {
			t.Errorf("it has %d blocks", n)
		}
		check(t, g.Close())
	}
	if must(d.Check("w")).Chunks != 4 || must(d.List())[0].Err != nil || !maps.Equal(files(d.Dir), cutOff) {
		t.Error("it is miscounted, or a file has changed")
	}
	path := must(d.Backup("w", filepath.Join(t.TempDir(), "copy.db")))
	if h := must(peekHeader(path)); h.Chunks != 4 {
		t.Errorf("its backup has %d chunks", h.Chunks)
	}
}

// garbleSecondBlock changes the chunk that holds the second block that build makes.
const garbleSecondBlock = "UPDATE chunks SET voxels = zeroblob(length(voxels)) WHERE level = 0 AND x = 1 AND voxels NOT NULL"

func TestAGarbledChunkComesBackFromTheSpareOrABackup(t *testing.T) {
	t.Parallel()
	for _, from := range []string{"spare", "backup"} {
		d := newFolder(t)
		makeWorld(t, d, "w", 3)
		if from == "backup" {
			must(d.Backup("w", ""))
			check(t, os.Remove(d.pathOf("w", spareFile)))
		}
		tamper(t, d.pathOf("w", mainFile), garbleSecondBlock)
		garbled := must(os.ReadFile(d.pathOf("w", mainFile)))
		if _, err := d.Check("w"); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "is damaged (the chunk 1,187,0") {
			t.Errorf("check: %v", err)
		}

		warned := expectWarnings(&d)
		g := play(d.Open("w"))
		if n := g.built(t); n != 3 || !strings.Contains(warned.take(), "nothing was lost") {
			t.Errorf("from the %s: %d blocks", from, n)
		}
		g.build()
		check(t, errors.Join(g.save(), g.Close()))
		must(d.Check("w"))
		kept := setAside(d, damagedPrefix)
		if builtIn(t, d, "w") != 4 || len(kept) != 1 || !slices.Equal(must(os.ReadFile(kept[0])), garbled) || warned.take() != "" {
			t.Errorf("from the %s: play is lost, or the damaged file is: %v", from, kept)
		}
	}
}

func TestAChunkWithNoOtherCopyIsAsGeneratedAtEveryLevel(t *testing.T) {
	t.Parallel()
	d := newFolder(t)
	g := play(d.Create("w", 1, false))
	lost := sky.Key(0).Offset(1, 0, 0).Origin()
	kept := sky.Key(0).Origin()
	for i := range int64(8) {
		g.w.Set(lost.Add(world.Pos{Y: i}), bricks, 0)
		g.w.Set(kept.Add(world.Pos{Y: i}), bricks, 0)
	}
	check(t, errors.Join(g.save(), g.Close()))
	check(t, os.Remove(d.pathOf("w", spareFile)))
	tamper(t, d.pathOf("w", mainFile), garbleSecondBlock)

	warned := expectWarnings(&d)
	g = play(d.Open("w"))
	if g.w.At(lost) != world.Air || g.w.At(kept) != bricks || !strings.Contains(warned.take(), "1 chunk had no other copy") {
		t.Error("the wrong chunk is gone, or nobody was told")
	}
	check(t, errors.Join(g.save(), g.Close()))
	f := must(d.Read("w"))
	defer f.Close()
	if afar := f.Voxels(kept.Key(1)); len(afar) != 4 || must(d.Check("w")).Chunks != 1 {
		t.Errorf("from afar there are the voxels %v", afar)
	}
}

func TestDamageWhereNobodyGoesIsRepairedOnceAndStopsNoBackup(t *testing.T) {
	t.Parallel()
	d := newFolder(t)
	makeWorld(t, d, "w", 3)
	tamper(t, d.pathOf("w", mainFile), garbleSecondBlock)
	warned := expectWarnings(&d)
	elsewhere := newFolder(t)
	must(elsewhere.Restore("w", must(d.Backup("w", ""))))
	if builtIn(t, elsewhere, "w") != 3 || warned.take() == "" {
		t.Error("the backup is not whole, or nobody was told")
	}

	for run := range 3 {
		buildMore(t, d, "w", 1)
		if told := warned.take(); (told != "") != (run == 0) {
			t.Errorf("run %d: told %q", run, told)
		}
	}
	spare := must(peekHeader(d.pathOf("w", spareFile)))
	if spare.Chunks != 6 || builtIn(t, d, "w") != 6 || len(setAside(d, damagedPrefix)) != 1 {
		t.Errorf("the spare has %d chunks, and these were set aside: %v", spare.Chunks, setAside(d, ""))
	}
}

func TestAWorldThatHasLostItsPlayerGetsThemBack(t *testing.T) {
	t.Parallel()
	for _, change := range []string{
		"UPDATE records SET name = 'playes' WHERE name = 'player'",
		"DELETE FROM records WHERE name = 'player'",
	} {
		for _, source := range []string{format1World, format2World} {
			d := newFolder(t)
			must(d.Restore("w", source))
			check(t, copyFile(source, d.pathOf("w", spareFile)))
			sound := must(d.Read("w"))
			want := sound.Record(Player)
			check(t, sound.Close())
			tamper(t, d.pathOf("w", mainFile), change)
			if _, err := d.Check("w"); !errors.Is(err, ErrDamaged) {
				t.Errorf("%s, %s: the check says %v", source, change, err)
			}

			warned := expectWarnings(&d)
			g := play(d.Open("w"))
			if got := g.Record(Player); len(want) == 0 || !slices.Equal(got, want) || warned.take() == "" {
				t.Errorf("%s, %s: the player is %.40q", source, change, got)
			}
			check(t, errors.Join(g.save(), g.Close()))
			must(d.Check("w"))
		}
	}
}

func TestASpareWithLaterPlayThanTheWorldIsKept(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 1)
	old := must(d.Backup("w", ""))
	buildMore(t, d, "w", 4)
	check(t, copyFile(old, d.pathOf("w", mainFile)))
	buildMore(t, d, "w", 1)
	if kept := setAside(d, foundPrefix); len(kept) != 1 || must(peekHeader(kept[0])).Chunks != 5 {
		t.Errorf("set aside: %v", kept)
	}
}
