package story

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
)

// GuideStep is seen while one of the guide's steps shows.
const GuideStep = "guide-step"

// PassGuide skips the check of the bumps and the steps for new keys, if any show.
func (s *Story) PassGuide() {
	s.T.Helper()
	for tries := 0; s.Shows(GuideStep); tries++ {
		require.Less(s.T, tries, 30, "Enter does not lead past the guide:\n%s", s.Grid)
		s.Now += time.Second
		s.Send(input.Event{At: s.Now, Code: input.KeyEnter, Action: input.Down}, input.Event{At: s.Now, Code: input.KeyEnter, Action: input.Up})
	}
}

// Lit returns the keys that are lit on the picture of the keyboard.
func (s *Story) Lit() (codes []input.Code) {
	for _, label := range s.labels() {
		if number, isLit := strings.CutPrefix(label.Text, "lit-code:"); isLit {
			code, err := strconv.Atoi(number)
			require.NoError(s.T, err)
			codes = append(codes, input.Code(code))
		}
	}
	return slices.Compact(codes) // a tall Enter is two caps
}
