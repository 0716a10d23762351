package profiles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
)

func TestChildrenCanBeJoinedAcrossClassesPartedAndJoinedAgain(t *testing.T) {
	d := newDesk()
	mia, maja := d.enrol("4a", "Mia Weber")[0], d.enrol("3a", "Maja Webb")[0]
	runs := []profiles.Record{d.types(mia.ID), d.types(maja.ID)}
	counts := func() []int {
		return []int{d.Progress(mia.ID, runs).RunCount(), d.Progress(maja.ID, runs).RunCount()}
	}
	_, canPart := d.Halves(mia.ID)
	require.False(t, canPart)

	d.Join(mia.ID, maja.ID)
	runs = append(runs, d.types(mia.ID), d.types(mia.ID))
	assert.Equal(t, []string{"3a:", "4a:", "Mia"}, d.names())
	assert.Equal(t, []int{4, 4}, counts())
	assert.Equal(t, 2, d.JointRuns(d.Progress(mia.ID, runs)))
	halves, _ := d.Halves(maja.ID)
	assert.Equal(t, profiles.Pair{A: mia, B: maja}, halves)

	d.Part(mia.ID, maja.ID)
	assert.Equal(t, []string{"3a:", "Maja", "4a:", "Mia"}, d.names())
	assert.Equal(t, []int{1, 3}, counts())

	d.Join(maja.ID, mia.ID)
	assert.Equal(t, []string{"3a:", "Maja", "4a:"}, d.names())
	assert.Equal(t, []int{4, 4}, counts())

	d.Part(mia.ID, mia.ID)
	assert.Equal(t, []int{3, 1}, counts(), "the latest parting says whose they are")
	assert.Empty(t, d.asked())
}

func TestApartWinsATie(t *testing.T) {
	a, b := newDesk(), newDesk()
	first, second := a.enrol("3a", "Léa Martin")[0].ID, b.enrol("3a", "Lea M.")[0].ID
	joined, apart := union(a, b), union(a, b)
	joined.Join(first, second)
	apart.KeepApart(first, second)
	assert.Len(t, union(joined, apart).Identities(first), 1)
}

func TestAMatchOfTheProgramsCanBePartedForGood(t *testing.T) {
	a, b := newDesk(), newDesk()
	first, second := a.enrol("3a", "Emma")[0].ID, b.enrol("3a", "Emma")[0].ID
	both := union(a, b)
	run := both.types(first)
	both.Part(first, second)
	all := union(a, b, both)
	assert.Equal(t, []string{"3a:", "Emma", "Emma"}, all.names())
	assert.Equal(t, 1, all.Progress(second, []profiles.Record{run}).RunCount())
	assert.Empty(t, all.asked())
}

func TestAChildEnteredInTwoClassesIsOneAndAPersonSaysWhichClass(t *testing.T) {
	a, b := newDesk(), newDesk()
	a.enrol("3a", "Mia Weber 4711")
	b.enrol("4a", "Mia Weber 4711")
	for yes, want := range map[bool][]string{true: {"3a:", "4a:", "Mia"}, false: {"3a:", "Mia", "4a:"}} {
		both := union(a, b)
		require.Equal(t, []string{"class Mia"}, both.asked())
		both.answerAll(t, yes)
		assert.Equal(t, want, both.names())
	}
}

func TestAChildWhoIsMovedNextToANamesakeIsAQuestion(t *testing.T) {
	d := newDesk()
	mia, next := d.enrol("3a", "Mia Weber")[0], d.enrol("4a", "Mia Weber")[0].Class
	d.edit(mia.ID, func(p *profiles.Pupil) { p.Class = next })
	assert.Equal(t, []string{"double MiaMia"}, d.asked())
	d.answerAll(t, false)
	assert.Equal(t, []string{"3a:", "4a:", "Mia", "Mia"}, d.names())
}
