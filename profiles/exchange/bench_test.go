package exchange_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/profiles/internal/teststore"
)

func BenchmarkSync(b *testing.B) {
	for _, classes := range []int{1, 10} {
		b.Run(fmt.Sprint(classes), func(b *testing.B) {
			s, stick := teststore.ClassYears(b, classes), b.TempDir()
			sync(b, s, stick)
			b.Run("as usual", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					sync(b, s, stick)
				}
			})
			b.Run("to a blank station", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					require.Equal(b, classes*30*800, sync(b, teststore.New(b), stick).RunsIn)
				}
			})
		})
	}
}
