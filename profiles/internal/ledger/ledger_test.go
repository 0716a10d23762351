package ledger_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

var histories = flag.Int("histories", 60, "how many school years the properties of merging are tried on")

func recordSet(h *holder) map[profiles.Record]bool {
	set := maps.Clone(h.runs)
	for _, r := range h.Records {
		set[r] = true
	}
	return set
}

// requireSame checks that two hold the same bytes and show the same school.
func requireSame(t *testing.T, want, got *holder, why string) {
	t.Helper()
	require.True(t, maps.Equal(recordSet(want), recordSet(got)), why)
	require.Equal(t, testschool.Describe(want.School), testschool.Describe(got.School), why)
}

// lostRun returns why a run is wrongly gone from a station, or "".
func (h *history) lostRun(s *holder) string {
	stored, shown := map[profiles.ID]bool{}, map[profiles.ID]int{}
	for run := range s.runs {
		stored[run.ID()] = true
	}
	for _, pupil := range testschool.Everyone(s.School) {
		for _, run := range s.progress(pupil.ID).Summaries() {
			shown[run.ID]++
		}
	}
	for run, ids := range h.typed {
		erased := slices.DeleteFunc(slices.Clone(ids), func(id profiles.ID) bool { return !h.confirmed[id] })
		heirErased := slices.ContainsFunc(erased, func(id profiles.ID) bool { return h.given[id] })
		switch {
		case len(erased) == len(ids):
		case !stored[run]:
			return fmt.Sprintf("run %s of %s is gone", run, ids)
		case shown[run] != 1 && !heirErased:
			return fmt.Sprintf("run %s of %s shows %d times", run, ids, shown[run])
		}
	}
	return ""
}

// requireLeaversGone checks that a leaver's name is in no byte. A namesake has it
// too, and so does an entry that a person has kept apart from them or made someone else.
func (h *history) requireLeaversGone(t *testing.T, s *holder) {
	for _, c := range h.children {
		if !c.left || slices.ContainsFunc(h.children, func(other *child) bool { return other != c && other.first == c.first }) {
			continue
		}
		for _, r := range s.all() {
			if bytes.Contains(r.Bytes(), []byte(c.first)) {
				pupil, visible := s.School.Pupil(r.Owner())
				require.True(t, visible, "%s is in a record that nobody can see", c.first)
				require.True(t, slices.ContainsFunc(s.School.Identities(pupil.ID), func(id profiles.ID) bool { return h.decided[id] }),
					"%s is still there, and nobody was asked", c.first)
			}
		}
	}
}

func TestSchoolYears(t *testing.T) {
	testschool.ForSeeds(t, *histories, func(t *testing.T, random *rand.Rand) {
		h := newHistory(random, false)

		pick := func() *holder { return testschool.Pick(random, slices.Concat(h.stations, h.sticks[:])...) }
		a, b, c := pick(), pick(), pick()
		requireSame(t, a, merged(a, a), "merging is idempotent")
		requireSame(t, merged(a, b), merged(b, a), "merging is commutative")
		requireSame(t, merged(merged(a, b), c), merged(a, merged(b, c)), "merging is associative")

		h.settle()
		for _, other := range slices.Concat(h.stations[1:], h.sticks[:]) {
			requireSame(t, h.stations[0], other, "all end the same")
		}
		require.Empty(t, h.lostRun(h.stations[0]))
		h.requireLeaversGone(t, h.stations[0])
	})
}

func TestTheOldRuleIsCaught(t *testing.T) {
	for seed := range uint64(100) {
		h := newHistory(testschool.Seed(t, seed), true)
		if h.settle(); h.lostRun(h.stations[0]) != "" {
			return
		}
	}
	t.Error("erasing lookalikes unasked lost no run, so the property cannot fail")
}
