package systemd

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// An update is the Debian package itself: an ar archive of two tar files.
// build-deb packs them with gzip, which Go reads unaided, and puts the
// program's checksum in the control file, so one file is all an admin copies.
const (
	arMagic        = "!<arch>\n"
	programInDeb   = "usr/bin/keyreef"
	checksumField  = "Program-Sha256"
	largestControl = 64 << 10
	largestProgram = 256 << 20
)

// readPackage checks the package in file and copies its program to w.
func readPackage(file string, w io.Writer) (Update, error) {
	fail := func(reason Reason, cause error) error {
		return &Error{Reason: reason, File: printable(filepath.Base(file)), Cause: cause}
	}
	deb, err := os.Open(file)
	if err != nil {
		return Update{}, fail(DamagedUpdate, err)
	}
	defer deb.Close()

	control, err := readControl(deb)
	if err != nil && claimsToBeKeyreef(file) {
		return Update{}, fail(DamagedUpdate, err)
	}
	if control["Package"] != "keyreef" {
		return Update{}, fail(NotKeyreef, nil)
	}
	if found, needed := control["Architecture"], debianArchitecture(); found != needed {
		return Update{}, &Error{Reason: WrongArchitecture, File: printable(filepath.Base(file)), Found: printable(found), Needed: needed}
	}
	version := control["Version"]
	if !isVersion(version) {
		return Update{}, fail(DamagedUpdate, fmt.Errorf("%q is not a version", version))
	}
	sum := sha256.New()
	if err := extract(io.MultiWriter(w, sum), deb, "data.tar.gz", programInDeb, largestProgram); err != nil {
		return Update{}, fail(DamagedUpdate, err)
	}
	if hex.EncodeToString(sum.Sum(nil)) != control[checksumField] {
		return Update{}, fail(DamagedUpdate, errors.New("the program does not match its checksum"))
	}
	return Update{Version: version, File: file}, nil
}

func claimsToBeKeyreef(file string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(file)), "keyreef")
}

func debianArchitecture() string {
	if runtime.GOARCH == "arm" {
		return "armhf"
	}
	return runtime.GOARCH
}

func readControl(deb io.ReaderAt) (map[string]string, error) {
	var text strings.Builder
	if err := extract(&text, deb, "control.tar.gz", "control", largestControl); err != nil {
		return nil, err
	}
	control := map[string]string{}
	for line := range strings.Lines(text.String()) {
		if name, value, found := strings.Cut(line, ":"); found {
			control[name] = strings.TrimSpace(value)
		}
	}
	return control, nil
}

// extract copies one file out of one of the package's tar files.
func extract(w io.Writer, deb io.ReaderAt, member, name string, limit int64) error {
	packed, err := arMember(deb, member)
	if err != nil {
		return err
	}
	unpacked, err := gzip.NewReader(packed)
	if err != nil {
		return err
	}
	for files := tar.NewReader(unpacked); ; {
		file, err := files.Next()
		if err != nil {
			return fmt.Errorf("looking for %s: %w", name, err)
		}
		if path.Clean(file.Name) != name || file.Size > limit {
			continue
		}
		if _, err := io.Copy(w, files); err != nil {
			return err
		}
		_, err = io.Copy(io.Discard, unpacked) // gzip checks its sum at the end
		return err
	}
}

func arMember(archive io.ReaderAt, name string) (io.Reader, error) {
	var header [60]byte // the name is in the first 16 bytes, the size in 48 to 58
	if _, err := archive.ReadAt(header[:], 0); err != nil || !strings.HasPrefix(string(header[:]), arMagic) {
		return nil, errors.New("not a Debian package")
	}
	for offset := int64(len(arMagic)); ; {
		if _, err := archive.ReadAt(header[:], offset); err != nil {
			return nil, fmt.Errorf("looking for %s: %w", name, err)
		}
		size, err := strconv.ParseUint(strings.TrimSpace(string(header[48:58])), 10, 40)
		if err != nil {
			return nil, fmt.Errorf("looking for %s: %w", name, err)
		}
		offset += int64(len(header))
		if strings.TrimRight(string(header[:16]), " /") == name {
			return io.NewSectionReader(archive, offset, int64(size)), nil
		}
		offset += int64(size + size%2)
	}
}
