package record

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func sample(text string) Record { return New(WordList, ID{1}, ID{2}, Fields{}.With(7, Value(text))) }

func salvaged(t *testing.T, file io.ReaderAt, size int) (records []Record) {
	require.NoError(t, Salvage(file, int64(size), func(_ int64, r Record) error {
		records = append(records, r)
		return nil
	}))
	return records
}

func TestARecordReadsBackAndNoFlippedBitPasses(t *testing.T) {
	encoded := sample("école").Bytes()
	r, ok := Parse(encoded)
	require.True(t, ok)
	assert.Equal(t, []any{WordList, ID{1}, ID{2}, Value("école"), Value("")}, []any{r.Kind(), r.ID(), r.Owner(), r.Field(7), r.Field(8)})
	for bit := range 8 * len(encoded) {
		flipped := bytes.Clone(encoded)
		flipped[bit/8] ^= 1 << (bit % 8)
		_, ok := Parse(flipped)
		require.False(t, ok, "bit %d", bit)
	}
}

func TestNumbersReadBackAndEndInZeros(t *testing.T) {
	numbers := []int64{0, 127, 128, -1, math.MaxInt64, math.MinInt64}
	value := Numbers(numbers...)
	for _, want := range append(numbers, 0) {
		assert.Equal(t, want, value.Next())
	}
}

func TestIDsAreText(t *testing.T) {
	id := NewID()
	var parsed ID
	require.NoError(t, parsed.UnmarshalText([]byte(" "+strings.ToUpper(id.String())+"\n")))
	assert.Equal(t, id, parsed)
	for _, bad := range []string{"", "abc", id.String() + "00", strings.Repeat("z", 24)} {
		_, err := ParseID(bad)
		assert.ErrorContains(t, err, "not an id")
	}
}

func TestSalvageFindsRecordsAcrossItsWindow(t *testing.T) {
	want := []Record{sample("short"), sample(strings.Repeat("long", windowSize)), sample("last")}
	for gap := windowSize - 60; gap <= windowSize; gap++ {
		file := slices.Concat(make([]byte, gap), want[0].Bytes(), want[0].Bytes()[:20], want[1].Bytes(), want[2].Bytes())
		require.Equal(t, want, salvaged(t, bytes.NewReader(file), len(file)))
	}
}

// badSector is a file whose second sector cannot be read.
type badSector []byte

func (f badSector) ReadAt(b []byte, at int64) (int, error) {
	if at >= 2*sectorSize {
		return bytes.NewReader(f).ReadAt(b, at)
	}
	if n := copy(b, f[min(at, sectorSize):sectorSize]); n < len(b) {
		return n, errors.New("input/output error")
	}
	return len(b), nil
}

func TestSalvageReadsOnPastABadSector(t *testing.T) {
	before, after := sample("before"), sample("after")
	file := slices.Concat(before.Bytes(), make([]byte, 2*sectorSize-before.Len()), after.Bytes())
	assert.Equal(t, []Record{before, after}, salvaged(t, badSector(file), len(file)))
}

func FuzzSalvage(f *testing.F) {
	f.Add([]byte(marker), sample("x").Bytes()[:30])
	f.Fuzz(func(t *testing.T, before, fields []byte) {
		planted := New(Run, ID{3}, ID{4}, fields)
		file := append(bytes.Clone(before), planted.Bytes()...)
		require.Contains(t, salvaged(t, bytes.NewReader(file), len(file)), planted)
		for _, value := range planted.Fields() {
			require.Contains(t, string(fields), string(value))
		}
	})
}
