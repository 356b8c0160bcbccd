package online

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"voxelcade/assets"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/message"
)

func TestProgramsThatStartAtOnceAgreeOnOneKey(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	keys := make([]link.Key, 8)
	var programs sync.WaitGroup
	for i := range keys {
		network := New(Config{Folder: folder})
		if _, err := os.Stat(folder); i == 0 && err == nil {
			t.Error("the folder was made before it was needed")
		}
		programs.Go(func() { keys[i] = must(network.Key()) })
	}
	programs.Wait()
	if distinct := slices.Compact(keys); len(distinct) != 1 {
		t.Errorf("the keys are %v", distinct)
	}
}

func TestADamagedFileIsNamedAndLeftAsItIs(t *testing.T) {
	folder := t.TempDir()
	use := func() error {
		network := New(Config{Folder: folder})
		h, err := network.Host(link.HostConfig{Listen: ":0", GuestBook: "home"})
		if err != nil {
			return err
		}
		defer h.Close(link.HostLeft)
		return network.remember(link.Server{Code: h.Status().Invite})
	}
	check(t, use())
	for _, name := range []string{keyFile, guestBookFile("home"), serversFile} {
		path := filepath.Join(folder, subfolder, name)
		whole := must(os.ReadFile(path))
		changed := bytes.Replace(whole, []byte(`"version": 1`), []byte(`"version": 2`), 1)
		if name == keyFile {
			changed[len(changed)-len("abcde\n-----END PRIVATE KEY-----\n")] ^= 1
		}
		for _, damaged := range [][]byte{{}, whole[:len(whole)/2], changed} {
			check(t, os.WriteFile(path, damaged, 0o600))
			if err := use(); err == nil || !strings.Contains(err.Error(), path) || !bytes.Equal(must(os.ReadFile(path)), damaged) {
				t.Errorf("%q gave %v", damaged, err)
			}
		}
		check(t, os.WriteFile(path, bytes.ReplaceAll(whole, []byte("\n"), []byte("\r\n")), 0o600))
		check(t, use())
	}

	check(t, os.WriteFile(filepath.Join(folder, subfolder, keyFile), nil, 0o600))
	_, err := New(Config{Folder: folder}).Join(string(invite.NewFriendCode()), link.JoinConfig{})
	if failure, ok := errors.AsType[*link.Failure](err); !ok || failure.Lines[0].Key != "link.failure.damaged-key" {
		t.Errorf("joining gave %v", err)
	}
}

func TestEveryFileIsItsOwnersAloneAndStaysInItsFolder(t *testing.T) {
	root := t.TempDir()
	ada := newPlayer(t, "Ada", Config{Folder: filepath.Join(root, "data")})
	books := []string{"../../up", "Home", "home", "con", "a\x00/\\:", strings.Repeat("名", 300)}
	for _, name := range books {
		ada.host(onFreePort, func(c *link.HostConfig) { c.GuestBook = name }).Close(link.HostLeft)
	}
	check(t, ada.remember(link.Server{}))

	const others = 3 // The key, the servers and the lock.
	files := must(os.ReadDir(filepath.Join(root, "data", subfolder)))
	if len(files) != len(books)+others || len(must(os.ReadDir(root))) != 1 {
		t.Errorf("the files are %v", files)
	}
	for _, file := range files {
		if mode := must(file.Info()).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", file.Name(), mode)
		}
	}
}

func TestAGuestBookForgetsOldGuestsButNoBan(t *testing.T) {
	book := guestBook{Guests: slices.Repeat([]knownGuest{{Key: make([]byte, len(link.Key{}))}}, maxKnownGuests)}
	banned, newcomer := link.Key{1}, link.Key{2}
	book.Guests = append(book.Guests, knownGuest{Key: banned[:], Banned: true})
	book.record(knownGuest{Key: newcomer[:]})
	if len(book.Guests) != maxKnownGuests+1 || !book.isBanned(banned) || book.list()[0].Key != newcomer {
		t.Errorf("the book has %d lines", len(book.Guests))
	}
}

func TestEverythingThatTheLinkSaysHasAWordingAndEveryWordingAUse(t *testing.T) {
	var used []string
	for why := range link.Reasons {
		used = append(used, why.Message().Key)
	}
	for mistake := range invite.Mistakes {
		used = append(used, mistake.Message().Key)
	}
	for _, quoted := range strings.Split(string(must(os.ReadFile("failure.go"))), `"`) {
		if strings.HasPrefix(quoted, "link.") {
			used = append(used, quoted)
		}
	}
	slices.Sort(used)
	catalogue := must(message.Load([]fs.FS{assets.Base}, nil))
	worded := slices.DeleteFunc(catalogue.Keys(), func(key string) bool { return !strings.HasPrefix(key, "link.") })
	if !slices.Equal(used, worded) {
		t.Errorf("the link says\n%v\nand the catalogue words\n%v", used, worded)
	}
}

// The sample's key was made for it, and is nobody's.
func TestAReleasedFolderGivesTheSamePlayerInviteAndBans(t *testing.T) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS("testdata/released")))
	inTown(t, func(town *town) {
		ada := town.player("Ada", func(c *Config) { c.Folder = folder })
		h := ada.host()
		remembered := must(ada.Servers())[0]
		if ada.publicKey().String() != "788a933c" || h.Status().FriendCode != "J44-TK2-Z9K" || h.Status().Invite != remembered.Code {
			town.Errorf("%v hosts as %+v, and remembers %+v", ada.publicKey(), h.Status(), remembered)
		}
		if book := h.GuestBook(); len(book) != 3 || book[0].Name != "Bob" || book[0].Banned || !book[2].Banned {
			town.Errorf("the guest book is %+v", book)
		}
	})
}
