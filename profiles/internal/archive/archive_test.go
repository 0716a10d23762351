package archive

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/internal/record"
)

func sample(owner byte) record.Record {
	return record.New(record.Pupil, record.ID{owner}, record.ID{owner}, record.Fields{}.With(1, "name"))
}

func encoded(t testing.TB, records ...record.Record) []byte {
	var file bytes.Buffer
	require.NoError(t, Encode(&file, singleFile, Of(records...)))
	return file.Bytes()
}

func decoded(file []byte) (records []record.Record, err error) {
	err = Decode(bytes.NewReader(file), int64(len(file)), func(r record.Record) error {
		records = append(records, r)
		return nil
	})
	return records, err
}

func TestEveryCutAndEveryFlippedBitIsDamage(t *testing.T) {
	file := encoded(t, sample(1), sample(2))
	records, err := decoded(file)
	require.NoError(t, err)
	require.Equal(t, []record.Record{sample(1), sample(2)}, records)
	for at := range file {
		_, err := decoded(file[:at])
		require.ErrorIs(t, err, ErrDamaged, "cut at %d", at)
		for bit := range 8 {
			flipped := bytes.Clone(file)
			flipped[at] ^= 1 << bit
			records, err := decoded(flipped)
			require.ErrorIs(t, err, ErrDamaged, "flipped at %d", at)
			require.NotEmpty(t, records, "one bit costs one record at most")
		}
	}
}

func TestAMissingSwappedOrExtraRecordIsDamage(t *testing.T) {
	file, one := encoded(t, sample(1), sample(2)), sample(1).Bytes()
	for _, spoiled := range [][]byte{
		bytes.Replace(file, one, nil, 1), bytes.Replace(file, one, sample(3).Bytes(), 1),
		slices.Concat(file, one), slices.Concat(file, []byte("\n")),
	} {
		_, err := decoded(spoiled)
		assert.ErrorIs(t, err, ErrDamaged)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNoOther(t *testing.T) {
	dir, stop := t.TempDir(), errors.New("stop")
	path := filepath.Join(dir, "export")
	require.NoError(t, Write(path, Of(sample(1))))
	require.ErrorIs(t, Write(path, Of(sample(2)).Then(func(Visit) error { return stop })), stop)

	// A device that drops what it is given.
	err := Write(path, func(Visit) error { return os.WriteFile(path+".part", make([]byte, 999), 0o600) })
	require.ErrorContains(t, err, "does not read back")

	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, encoded(t, sample(1)), content)
	assert.NoFileExists(t, path+".part")
}

func FuzzDecode(f *testing.F) {
	f.Add(encoded(f, sample(1), sample(2)))
	f.Add([]byte(FirstLine(Format + 1)))
	f.Fuzz(func(t *testing.T, file []byte) {
		if records, err := decoded(file); err == nil {
			line := len(FirstLine(Format))
			require.Equal(t, file[line:], encoded(t, records...)[line:], "only what Write could have made is whole")
		}
	})
}
