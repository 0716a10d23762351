//go:build image

package imagetest

import (
	"encoding/json"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestImageDownloads(t *testing.T) {
	packed, err := buildImage()
	require.NoError(t, err)
	folder := filepath.Dir(packed)
	run(t, "env", "-C", folder, "sha256sum", "--check", filepath.Base(packed)+".sha256")

	var list struct {
		Entries []struct {
			URL, Icon    string
			Size         int64  `json:"extract_size"`
			Sum          string `json:"extract_sha256"`
			DownloadSize int64  `json:"image_download_size"`
			InitFormat   string `json:"init_format"`
		} `json:"os_list"`
	}
	require.NoError(t, json.Unmarshal([]byte(run(t, "cat", filepath.Join(folder, "os_list.json"))), &list))
	require.Len(t, list.Entries, 1)
	entry := list.Entries[0]
	address, err := url.Parse(entry.URL)
	require.NoError(t, err)
	download, card := filepath.Join(folder, path.Base(address.Path)), filepath.Join(shared, "card.img")
	t.Logf("%d MB as .zst, %d MB as .xz, %d MB on the card", size(t, packed)/1e6, size(t, download)/1e6, size(t, card)/1e6)
	assert.Equal(t, size(t, download), entry.DownloadSize)
	assert.Equal(t, size(t, card), entry.Size)
	assert.Less(t, entry.Size, int64(1.9e9), "a 2 GB card")
	assert.Less(t, size(t, packed), int64(350e6))
	assert.Equal(t, entry.Sum, strings.Fields(run(t, "sha256sum", card))[0])
	run(t, "sh", "-c", `xz -dc "$0" | cmp - "$1"`, download, card)
	assert.FileExists(t, filepath.Join(folder, path.Base(entry.Icon)))
	assert.Equal(t, "none", entry.InitFormat)

	sources := run(t, "cat", filepath.Join(folder, "debian-sources.txt"))
	for _, source := range []string{"linux", "raspi-firmware", "systemd", "glibc", "espeak-ng"} {
		assert.Regexp(t, `(?m)^`+source+`=\d`, sources)
	}
}

func TestImageCarriesItsNotices(t *testing.T) {
	card := newCard(t)
	program := filepath.Join(t.TempDir(), "keyreef")
	card.system("dump /usr/bin/keyreef " + program)
	wanted := []string{"The Go Authors", "Terminus", "SIL OPEN FONT LICENSE"}
	for line := range strings.Lines(run(t, "go", "version", "-m", program)) {
		if fields := strings.Fields(line); fields[0] == "dep" {
			wanted = append(wanted, "= "+fields[1]+" "+fields[2])
		}
	}
	require.Greater(t, len(wanted), 10)
	inPackage, onBoot := card.system("cat /usr/share/doc/keyreef/copyright"), card.read("notices.txt")
	for _, notice := range wanted {
		assert.True(t, strings.Contains(inPackage, notice), "the package lacks %q", notice)
		assert.True(t, strings.Contains(onBoot, notice), "the boot partition lacks %q", notice)
	}
	assert.True(t, strings.Contains(onBoot, "fonts-noto-cjk"))
}

func size(t *testing.T, file string) int64 {
	info, err := os.Stat(file)
	require.NoError(t, err)
	return info.Size()
}
