// Package debtest makes small Debian packages for tests of updates.
package debtest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

// Package returns a package, laid out as build-deb's are, that holds program.
func Package(t testing.TB, name, version, architecture string, program []byte) []byte {
	control := fmt.Appendf(nil, "Package: %s\nVersion: %s\nArchitecture: %s\nProgram-Sha256: %x\n",
		name, version, architecture, sha256.Sum256(program))
	deb := []byte("!<arch>\n")
	deb = appendMember(deb, "debian-binary", []byte("2.0\n"))
	deb = appendMember(deb, "control.tar.gz", tarball(t, "./control", control))
	return appendMember(deb, "data.tar.gz", tarball(t, "./usr/bin/keyreef", program))
}

func appendMember(archive []byte, name string, content []byte) []byte {
	archive = fmt.Appendf(archive, "%-16s%-12d%-6d%-6d%-8d%-10d`\n%s", name, 0, 0, 0, 644, len(content), content)
	return append(archive, "\n"[:len(content)%2]...)
}

func tarball(t testing.TB, name string, content []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	files := tar.NewWriter(packer)
	require.NoError(t, files.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(content))}))
	_, err := files.Write(content)
	require.NoError(t, err)
	require.NoError(t, files.Close())
	require.NoError(t, packer.Close())
	return packed.Bytes()
}
