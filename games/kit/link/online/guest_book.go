package online

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

const (
	fileVersion = 1
	// maxKnownGuests is how many a guest book remembers, besides those who are banned.
	maxKnownGuests = 1000
	maxSlugBytes   = 32
)

// guestBook is who may come in.
type guestBook struct {
	Version    int               `json:"version"`
	Secret     hexBytes          `json:"secret"`
	FriendCode invite.FriendCode `json:"friend_code"`
	// Guests has the latest first.
	Guests []knownGuest `json:"guests"`
}

type knownGuest struct {
	Key      hexBytes  `json:"key"`
	Name     string    `json:"name"`
	LastSeen time.Time `json:"last_seen"`
	Banned   bool      `json:"banned,omitempty"`
	// Welcome says that they have been in since the last Renew, so that an invite outdated by a ban still lets them in.
	Welcome bool `json:"welcome,omitempty"`
}

type hexBytes []byte

func (h hexBytes) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h), nil }

func (h *hexBytes) UnmarshalText(text []byte) (err error) {
	*h, err = hex.AppendDecode(nil, text)
	return err
}

// guestBookFile returns a file name that any system takes, whatever the book's name. The hash keeps any two apart.
func guestBookFile(name string) string {
	slug := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '-'
	}, strings.ToLower(name))
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("guests-%s-%x.json", slug[:min(len(slug), maxSlugBytes)], sum[:8])
}

// openGuestBook reads one, or else starts it.
func openGuestBook(files storage, file string) (*guestBook, error) {
	book := &guestBook{}
	err := files.update(file, func(stored []byte) ([]byte, error) {
		if stored == nil {
			book.Version = fileVersion
			book.newInvite()
			return book.encode(), nil
		}
		err := json.Unmarshal(stored, book)
		if book.Version > fileVersion {
			return nil, newerFileError(files.path(file))
		}
		if err != nil || !book.isWhole() {
			return nil, fmt.Errorf("the guest book %s is damaged; restore it, or move it away to start with a new invite and no bans",
				files.path(file))
		}
		return nil, nil
	})
	for i := range book.Guests {
		book.Guests[i].Name = link.CleanName(book.Guests[i].Name)
	}
	return book, err
}

func newerFileError(path string) error {
	return fmt.Errorf("%s was written by a newer Voxelcade; update this one", path)
}

func (b *guestBook) isWhole() bool {
	code, err := invite.Parse(string(b.FriendCode))
	hasBadKey := func(guest knownGuest) bool { return len(guest.Key) != len(link.Key{}) }
	return b.Version == fileVersion && len(b.Secret) == len(invite.Secret{}) &&
		err == nil && code.Friend == b.FriendCode && !slices.ContainsFunc(b.Guests, hasBadKey)
}

func (b *guestBook) encode() []byte { return append(must(json.MarshalIndent(b, "", "  ")), '\n') }

func (b *guestBook) newInvite() {
	secret := invite.NewSecret()
	b.Secret = secret[:]
	b.FriendCode = invite.NewFriendCode()
}

func (b *guestBook) hasSecret(offered []byte) bool {
	return len(offered) == len(b.Secret) && invite.Secret(b.Secret).Equal(invite.Secret(offered))
}

// find returns nil for a stranger.
func (b *guestBook) find(key link.Key) *knownGuest {
	for i := range b.Guests {
		if link.Key(b.Guests[i].Key) == key {
			return &b.Guests[i]
		}
	}
	return nil
}

func (b *guestBook) isBanned(key link.Key) bool {
	guest := b.find(key)
	return guest != nil && guest.Banned
}

func (b *guestBook) isWelcome(key link.Key) bool {
	guest := b.find(key)
	return guest != nil && guest.Welcome
}

// record puts a guest on the first line, and forgets the one who has stayed away longest if there are too many.
func (b *guestBook) record(guest knownGuest) {
	b.Guests = slices.DeleteFunc(b.Guests, func(other knownGuest) bool { return slices.Equal(other.Key, guest.Key) })
	b.Guests = slices.Insert(b.Guests, 0, guest)
	unbanned := 0
	b.Guests = slices.DeleteFunc(b.Guests, func(other knownGuest) bool {
		if !other.Banned {
			unbanned++
		}
		return !other.Banned && unbanned > maxKnownGuests
	})
}

func (b *guestBook) list() []link.KnownGuest {
	list := make([]link.KnownGuest, len(b.Guests))
	for i, guest := range b.Guests {
		list[i] = link.KnownGuest{Key: link.Key(guest.Key), Name: guest.Name, LastSeen: guest.LastSeen, Banned: guest.Banned}
	}
	return list
}
