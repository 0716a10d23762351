package lock

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"filippo.io/age"
	"golang.org/x/crypto/scrypt"
)

// Key opens the files of one phrase. It follows from the phrase alone, so no file
// on the stick is needed to make it again.
type Key struct {
	Phrase   string `json:"phrase"`
	Identity string `json:"identity"` // as the age program takes it
	Serial   int    `json:"serial"`   // one above the key that it replaced; 0 until a folder tells
}

// NewKey returns the key of a phrase. It takes 32 MiB, and about a second on a Pi.
func NewKey(typed string) (Key, error) {
	phrase, err := tidy(typed)
	if err != nil {
		return Key{}, err
	}
	secret, err := scrypt.Key([]byte(phrase), []byte("keyreef lock"), 1<<15, 8, 1, 32)
	if err != nil {
		return Key{}, err
	}
	return Key{Phrase: phrase, Identity: strings.ToUpper(bech32("age-secret-key-", secret))}, nil
}

// ID names the key in file names, and tells nothing about it.
func (k Key) ID() string {
	sum := sha256.Sum256([]byte(k.Identity))
	return fmt.Sprintf("%x", sum[:4])
}

// Age returns the key as the age library takes it.
func (k Key) Age() (*age.X25519Identity, error) { return age.ParseX25519Identity(k.Identity) }

// bech32 encodes data as BIP 173 says. The age library reads a key in no other
// form, and keeps its own encoder private.
func bech32(prefix string, data []byte) string {
	var groups []byte // of five bits
	for bit := 0; bit < 8*len(data); bit += 5 {
		pair := uint16(data[bit/8]) << 8
		if bit/8+1 < len(data) {
			pair |= uint16(data[bit/8+1])
		}
		groups = append(groups, byte(pair>>(11-bit%8))&31)
	}

	sum := uint32(1)
	add := func(group byte) {
		top := sum >> 25
		sum = sum&(1<<25-1)<<5 ^ uint32(group)
		for i, generator := range []uint32{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3} {
			sum ^= generator * (top >> i & 1)
		}
	}
	for _, letter := range []byte(prefix) {
		add(letter >> 5)
	}
	add(0)
	for _, letter := range []byte(prefix) {
		add(letter & 31)
	}
	const checkGroups = 6
	for _, group := range append(groups, make([]byte, checkGroups)...) {
		add(group)
	}
	for i := range checkGroups {
		groups = append(groups, byte((sum^1)>>(5*(checkGroups-1-i)))&31)
	}

	for i, group := range groups {
		groups[i] = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"[group]
	}
	return prefix + "1" + string(groups)
}
