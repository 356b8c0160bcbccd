package online

import (
	"bytes"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"math/big"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

const (
	keyFile = "player.key"
	// applicationProtocol never changes, so that two versions always get far enough to say who must update.
	applicationProtocol = "voxelcade"
)

var (
	errDamagedKey = errors.New("restore it from a backup, or move it away to start as a new player")
	errWrongHost  = errors.New("the host's key is not the one in the invite")
)

// Key returns the player's public key. The first call on a data folder makes it.
func (n *Network) Key() (link.Key, error) {
	key, err := n.privateKey()
	if err != nil {
		return link.Key{}, err
	}
	return link.Key(publicOf(key)), nil
}

func (n *Network) privateKey() (ed25519.PrivateKey, error) {
	n.keyMu.Lock()
	defer n.keyMu.Unlock()
	var err error
	if n.key == nil {
		n.key, err = loadKey(n.files)
	}
	return n.key, err
}

func loadKey(files storage) (ed25519.PrivateKey, error) {
	stored, err := files.read(keyFile)
	if err == nil && stored == nil {
		err = files.update(keyFile, func(madeMeanwhile []byte) ([]byte, error) {
			stored = madeMeanwhile
			if stored != nil {
				return nil, nil
			}
			stored = newKeyFile()
			return stored, nil
		})
	}
	if err != nil {
		return nil, err
	}
	if block, _ := pem.Decode(stored); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(ed25519.PrivateKey); ok && bytes.Contains(stored, publicKeyLine(key)) {
			return key, nil
		}
	}
	return nil, fmt.Errorf("the player's key in %s is damaged; %w", files.path(keyFile), errDamagedKey)
}

func newKeyFile() []byte {
	seed := make([]byte, ed25519.SeedSize)
	rand.Read(seed)
	key := ed25519.NewKeyFromSeed(seed)
	block := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})
	return fmt.Appendf(nil, "Whoever has this file can play and host as you. Keep it to yourself.\n%s\n%s", publicKeyLine(key), block)
}

// publicKeyLine shows damage to the file. Any 32 bytes are a key, so a changed one would pass for another player's.
func publicKeyLine(key ed25519.PrivateKey) []byte {
	return fmt.Appendf(nil, "Public key: %x", []byte(publicOf(key)))
}

// must is for calls that fail only by a programmer's mistake.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func publicOf(key ed25519.PrivateKey) ed25519.PublicKey { return key.Public().(ed25519.PublicKey) }

// derive returns a secret that is the same in every run, and tells nothing of the key or of those for other purposes.
func derive(key ed25519.PrivateKey, purpose string) [32]byte {
	return [32]byte(must(hkdf.Key(sha256.New, key.Seed(), nil, "voxelcade "+purpose, 32)))
}

// hostKeyOf returns the key that a player hosts one guest book's game with. So a fingerprint names one game,
// even when a data folder serves two at once.
func hostKeyOf(player ed25519.PrivateKey, guestBook string) ed25519.PrivateKey {
	seed := derive(player, "host of "+guestBook)
	return ed25519.NewKeyFromSeed(seed[:])
}

// tlsConfig presents a key, and hands the other end's to check. The certificates only carry the keys: nobody vouches for them.
// TLS itself makes the other end prove that it holds its key, and a guest shows its own only after check has passed.
func tlsConfig(key ed25519.PrivateKey, check func(ed25519.PublicKey) error) *tls.Config {
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	return &tls.Config{
		MinVersion:             tls.VersionTLS13,
		NextProtos:             []string{applicationProtocol},
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		InsecureSkipVerify:     true,
		VerifyConnection: func(state tls.ConnectionState) error {
			other := keyOfOtherEnd(state)
			if other == nil {
				return errWrongHost
			}
			return check(other)
		},
	}
}

func anyKey(ed25519.PublicKey) error { return nil }

// onlyHost returns a check that passes one key.
func onlyHost(wanted invite.Fingerprint) func(ed25519.PublicKey) error {
	return func(key ed25519.PublicKey) error {
		if invite.FingerprintOf(key) != wanted {
			return errWrongHost
		}
		return nil
	}
}

// keyOfOtherEnd returns nil if the other end showed anything but one Ed25519 key.
func keyOfOtherEnd(state tls.ConnectionState) ed25519.PublicKey {
	if len(state.PeerCertificates) != 1 {
		return nil
	}
	key, _ := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
	return key
}
