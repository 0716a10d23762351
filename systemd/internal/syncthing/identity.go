package syncthing

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base32"
	"encoding/pem"
	"slices"
	"strings"
	"time"
)

// Identity is the content of cert.pem and key.pem.
type Identity struct{ Certificate, Key []byte }

// NewIdentity returns an identity that no other device has.
func NewIdentity() (Identity, error) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return Identity{}, err
	}
	const name = "syncthing" // which the other side checks
	form := &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, DNSNames: []string{name},
		// A station's clock may say anything.
		NotBefore: time.Unix(0, 0), NotAfter: time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC),
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}
	certificate, err := x509.CreateCertificate(rand.Reader, form, form, public, private)
	if err != nil {
		return Identity{}, err
	}
	key, err := x509.MarshalPKCS8PrivateKey(private)
	return Identity{
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	}, err
}

// ID returns the text that other devices know this one by. It fails if a file is damaged.
func (i Identity) ID() (string, error) {
	pair, err := tls.X509KeyPair(i.Certificate, i.Key)
	if err != nil {
		return "", err
	}
	hash := sha256.Sum256(pair.Certificate[0])
	return formatID(hash[:]), nil
}

// An id is the certificate's hash in base 32, with a check character after every
// 13, written in groups of seven.
const (
	alphabet         = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	checked, grouped = 13, 7
)

var encoding = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

func formatID(hash []byte) string {
	var plain []byte
	for part := range slices.Chunk([]byte(encoding.EncodeToString(hash)), checked) {
		plain = append(append(plain, part...), checkCharacter(part))
	}
	var groups []string
	for group := range slices.Chunk(plain, grouped) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// checkCharacter is Luhn's, but counted from the left, as Syncthing has it.
func checkCharacter(part []byte) byte {
	const base = len(alphabet)
	sum := 0
	for at, character := range part {
		value := strings.IndexByte(alphabet, character) * (1 + at%2)
		sum += value/base + value%base
	}
	return alphabet[(base-sum%base)%base]
}

// IsID reports whether text is a device's id, exactly as Syncthing writes it.
func IsID(text string) bool {
	var plain []byte
	for part := range slices.Chunk([]byte(strings.ReplaceAll(text, "-", "")), checked+1) {
		plain = append(plain, part[:len(part)-1]...)
	}
	hash, err := encoding.DecodeString(string(plain))
	// Syncthing takes a hash of zeros for a missing id.
	return err == nil && len(hash) == sha256.Size && [sha256.Size]byte(hash) != [sha256.Size]byte{} && formatID(hash) == text
}
