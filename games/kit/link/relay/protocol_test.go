package relay

import (
	"bytes"
	"net/netip"
	"strings"
	"testing"

	"voxelcade/games/kit/link/invite"
)

func FuzzWhatARelayOrItsClientReads(f *testing.F) {
	for _, m := range []message{
		{Kind: register, FriendCode: invite.FriendCode(strings.Repeat("K", maxCodeBytes))},
		{Kind: call, Host: invite.Fingerprint{1, 2, 3}},
		{Kind: introduce, Address: packAddress(netip.MustParseAddrPort("203.0.113.7:24816")), Token: punchToken{9}},
	} {
		var seed bytes.Buffer
		if err := writeMessage(&seed, m); err != nil {
			f.Fatal(err)
		}
		f.Add(seed.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if guest, packet, ok := cutAddress(data); ok && !bytes.Equal(addressed(guest, packet), data) {
			t.Errorf("the datagram became %x", addressed(guest, packet))
		}
		m, err := readMessage(bytes.NewReader(data))
		if err != nil {
			return
		}
		var written bytes.Buffer
		must(t, writeMessage(&written, m))
		if again, err := readMessage(&written); again != m || err != nil {
			t.Errorf("%+v became %+v: %v", m, again, err)
		}
	})
}
