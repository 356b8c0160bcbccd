package invite

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func at(address string) Address { return Address{AddrPort: netip.MustParseAddrPort(address)} }

var (
	atHome = Invite{Host: Fingerprint{1, 2, 3, 15: 0xff}, Secret: Secret{9, 8, 7, 7: 0xee}, Addresses: []Address{at("192.168.1.7:24816")}}
	abroad = Invite{
		Host:      atHome.Host,
		Secret:    atHome.Secret,
		Addresses: []Address{{AddrPort: at("203.0.113.9:40123").AddrPort, Mapped: true}, at("10.0.0.2:24816"), at("[2001:db8::7]:5")},
		Name:      "play.example.org:24816",
		Relay:     "relay.example.org",
	}
)

// manglings are what chat programs, mail and people do to a code.
var manglings = map[string]func(string) string{
	"as it is":    func(code string) string { return code },
	"capitals":    strings.ToUpper,
	"small":       strings.ToLower,
	"no dashes":   func(code string) string { return strings.ReplaceAll(code, "-", "") },
	"long dashes": func(code string) string { return strings.ReplaceAll(code, "-", " \u2013 ") },
	"spelt out":   func(code string) string { return strings.Join(strings.Split(code, ""), " ") },
	"invisible":   func(code string) string { return "\ufeff" + strings.Join(strings.Split(code, ""), "\u200b\u00ad") },
	"quoted mail": func(code string) string { return "> " + code[:5] + "\r\n> " + code[5:] + "\r\n" },
	"quotes":      func(code string) string { return "\u201c`" + code + "`\u201d" },
	"printed":     func(code string) string { return "invite: " + code + "\n" },
	"chat": func(code string) string {
		return "[20:15] Zoë: join my Voxelcade world at 8, it's " + code + ". see you there!"
	},
	"look-alikes":  strings.NewReplacer("0", "O", "1", "l", "o", "0").Replace,
	"capital i":    strings.NewReplacer("1", "I").Replace,
	"cyrillic":     strings.NewReplacer("a", "\u0430", "K", "\u041a", "X", "\u0425").Replace,
	"full width":   func(code string) string { return strings.Map(func(r rune) rune { return r + 0xfee0 }, code) },
	"broken bytes": func(code string) string { return "\xff" + code + "\x00" },
}

func TestACodeIsReadHoweverItWasPasted(t *testing.T) {
	for name, mangle := range manglings {
		for _, want := range []Invite{atHome, abroad} {
			if got, err := Parse(mangle(want.String())); err != nil || !reflect.DeepEqual(got, Code{Invite: &want}) {
				t.Errorf("%s: got %+v and %v", name, got.Invite, err)
			}
		}
		for range 20 {
			want := NewFriendCode()
			if got, err := Parse(mangle(string(want))); err != nil || got != (Code{Friend: want}) {
				t.Errorf("%s: %s was read as %+v and %v", name, want, got, err)
			}
		}
	}
}

func TestAnInviteKeepsItsSpellingAndIsOneShortWord(t *testing.T) {
	const released = "vox304eg20g30000000000000000000fy2880w000000xr0c1a010yp55eg"
	if got := atHome.String(); got != released {
		t.Errorf("the invite is now %s", got)
	}
	longest := Invite{Name: strings.Repeat("n", MaxNameBytes), Relay: strings.Repeat("r", MaxNameBytes)}
	longest.Addresses = slices.Repeat([]Address{at("[2001:db8::7]:5")}, 2*MaxAddresses)
	text := longest.String()
	if got, err := Parse(text); err != nil || got.Invite.Relay != longest.Relay || !regexp.MustCompile(`^[a-z0-9]+$`).MatchString(text) {
		t.Errorf("%s was read as %+v and %v", text, got.Invite, err)
	}
}

func TestEveryTypoInAnInviteShows(t *testing.T) {
	text := abroad.String()
	// Some bits of the last letter are padding.
	for i := range len(text) - 1 {
		for _, typo := range []string{"", "z", "7", "qq"} {
			damaged := text[:i] + typo + text[i+1:]
			if _, err := Parse(damaged); damaged != text && !errors.Is(err, MistypedInvite) && !errors.Is(err, CutOff) {
				t.Errorf("%q for letter %d gave %v", typo, i, err)
			}
		}
		if _, err := Parse(text[:i+1]); i >= len(marker) && !errors.Is(err, CutOff) {
			t.Errorf("the first %d letters gave %v", i+1, err)
		}
	}
}

func TestEveryWrongOrSwappedLetterInAFriendCodeShows(t *testing.T) {
	code := strings.ToLower(strings.ReplaceAll(string(NewFriendCode()), "-", ""))
	for i := range codeLength {
		var typos []string
		for _, letter := range alphabet {
			typos = append(typos, code[:i]+string(letter)+code[i+1:])
		}
		for j := range i {
			swapped := []byte(code)
			swapped[i], swapped[j] = swapped[j], swapped[i]
			typos = append(typos, string(swapped))
		}
		for _, typo := range typos {
			typed := typo[:3] + "-" + typo[3:6] + "-" + typo[6:]
			if _, err := Parse(typed); typo != code && !strings.Contains(typo, "v0x3") && !errors.Is(err, MistypedCode) {
				t.Errorf("%s for %s gave %v", typed, code, err)
			}
		}
	}
}

func TestWhatIsNoCodeSaysWhatItIs(t *testing.T) {
	for text, want := range map[string]Mistake{
		" \n":                                    Empty,
		"join me now in Voxelcade":               NoCode,
		"192.168.1.27":                           NoCode,
		"K7M-2QX-9T":                             MistypedCode,
		atHome.String()[10:]:                     MistypedInvite,
		seal(version+1, []byte("anything")):      NewerInvite,
		seal(version, []byte("too short")):       MistypedInvite,
		strings.Repeat("vox3", MaxTextBytes/4+1): NoCode,
	} {
		if _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%.40q gave %q, not %q", text, err, want)
		}
	}
}

func TestAnInviteIsFoundAfterADamagedOneAndBeforeAFriendCode(t *testing.T) {
	text := "code " + string(NewFriendCode()) + " or " + abroad.String()[:30] + " oops: " + atHome.String()
	if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, Code{Invite: &atHome}) {
		t.Errorf("got %+v and %v", got, err)
	}
}

func checkParse(t *testing.T, text string) {
	code, err := Parse(text)
	if mistake, ok := errors.AsType[Mistake](err); ok && mistake < Mistakes {
		return
	}
	shown := string(code.Friend)
	if code.Invite != nil {
		shown = code.Invite.String()
	}
	if again, err := Parse(shown); err != nil || !reflect.DeepEqual(again, code) {
		t.Errorf("%q was read as %+v, and that as %+v and %v", text, code, again, err)
	}
}

// FuzzParse also seals its input, since no fuzzer guesses a checksum.
func FuzzParse(f *testing.F) {
	for _, mangle := range manglings {
		f.Add(mangle(abroad.String()))
	}
	f.Add(string(NewFriendCode()))
	random := rand.NewChaCha8([32]byte{})
	for entry := range byte(relayEntry + 2) {
		body := make([]byte, 31)
		_, _ = random.Read(body)
		body[24] = entry
		f.Add(string(body))
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkParse(t, text)
		checkParse(t, seal(version, []byte(text[:min(len(text), maxBodyBytes)])))
	})
}
