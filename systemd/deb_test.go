package systemd

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd/internal/debtest"
)

func goodPackage(t *testing.T, version string) []byte {
	return debtest.Package(t, "keyreef", version, debianArchitecture(), []byte("program"))
}

func stickWith(t *testing.T, files map[string][]byte) string {
	stick := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(stick, name), content, 0o644))
	}
	return stick
}

func TestFindUpdateTakesTheHighestGoodVersion(t *testing.T) {
	stick := stickWith(t, map[string][]byte{
		"a.deb":         goodPackage(t, "1.9"),
		"B (1).DEB":     goodPackage(t, "1.10"),
		"c.deb":         goodPackage(t, "1.10~rc1"),
		"keyreef_3.deb": goodPackage(t, "3")[:400],
		"keyreef_4.deb": debtest.Package(t, "keyreef", "4", "m68k", nil),
	})
	update, err := FindUpdate(stick)
	require.NoError(t, err)
	assert.Equal(t, Update{Version: "1.10", File: filepath.Join(stick, "B (1).DEB")}, update)
}

func TestFindUpdateExplainsTheClosestMiss(t *testing.T) {
	files := map[string][]byte{}
	for _, step := range []struct {
		name    string
		content []byte
		want    string
	}{
		{"._keyreef.deb", []byte("a Mac's twin"), "there is no Keyreef package"},
		{"paint.deb", debtest.Package(t, "paint", "1", debianArchitecture(), nil), "paint.deb is not a Keyreef package"},
		{"old.deb", debtest.Package(t, "keyreef", "1", "m68k", nil), "old.deb is for m68k, and this station needs " + debianArchitecture()},
		{"keyreef_2.deb", nil, "keyreef_2.deb is damaged"},
		{"keyreef_1.deb", goodPackage(t, "1/2"), `keyreef_1.deb is damaged, so copy it to the stick again: "1/2" is not a version`},
	} {
		files[step.name] = step.content
		_, err := FindUpdate(stickWith(t, files))
		assert.ErrorContains(t, err, step.want)
	}
}

func TestDamageNeverYieldsAnotherProgram(t *testing.T) {
	good, file := goodPackage(t, "1.0"), filepath.Join(t.TempDir(), "keyreef.deb")
	for at := range good {
		flipped := slices.Clone(good)
		flipped[at] ^= 1 << (at % 8)
		for _, damaged := range [][]byte{flipped, good[:at]} {
			require.NoError(t, os.WriteFile(file, damaged, 0o644))
			var program bytes.Buffer
			if update, err := readPackage(file, &program); err != nil {
				require.ErrorContains(t, err, "is damaged", "byte %d", at)
			} else { // the damage hit padding or a timestamp
				require.Equal(t, "1.0 program", update.Version+" "+program.String(), "byte %d", at)
			}
		}
	}
}

func TestVersionsAreInDpkgsOrder(t *testing.T) {
	ascending := []string{"0.0.9", "0.0.10", "1", "1.0~~", "1.0~rc1", "1.0~rc2", "1.0", "1.0a", "1.0+2", "1.0+14", "1.0.0", "1.9", "1.10", "99999999999999999999"}
	for i, a := range ascending {
		for j, b := range ascending {
			assert.Equal(t, cmp.Compare(i, j), compareVersions(a, b), "%s and %s", a, b)
		}
	}
	assert.Zero(t, compareVersions("1.02", "1.2"))
}
