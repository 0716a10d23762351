package profiles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

func TestWhoIsOneChildOnTwoStations(t *testing.T) {
	for name, tc := range map[string]struct {
		a, b               []string
		children, doubtful int
	}{
		"the same name":           {[]string{"Léa Martin"}, []string{"léa MARTIN"}, 1, 0},
		"composed and decomposed": {[]string{"Léa Martin"}, []string{"Le\u0301a Martin"}, 1, 0},
		"one id and a short name": {[]string{"Tom Brook 7"}, []string{"Tom B. 7"}, 1, 0},
		"one id and a twin":       {[]string{"Tom Brook 7"}, []string{"Ella Brook 7"}, 2, 1},
		"one id, a new surname":   {[]string{"Tom Brook 7"}, []string{"Tom Kelp 7"}, 2, 1},
		"one id and two names":    {[]string{"Tom Brook 7"}, []string{"Ana Ruiz 7"}, 2, 0},
		"an id on one side":       {[]string{"Tom Brook 7"}, []string{"Tom Brook"}, 1, 0},
		"namesakes with ids":      {[]string{"Ben Ito 1", "Ben Ito 2"}, []string{"Ben Ito 2", "Ben Ito 1"}, 2, 0},
		"namesakes without":       {[]string{"Ben Ito", "Ben Ito"}, []string{"Ben Ito"}, 3, 2},
		"a shifted number":        {[]string{"Ben Ito 1"}, []string{"Ben Ito 2"}, 1, 0},
		"a short form":            {[]string{"Léa Martin"}, []string{"Lea M."}, 2, 1},
		"no last name":            {[]string{"Léa Martin"}, []string{"Léa"}, 2, 1},
		"a longer last name":      {[]string{"Léa Martin"}, []string{"Léa Martinez"}, 2, 1},
		"only the first name":     {[]string{"Léa Martin"}, []string{"Léa Dubois"}, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := newDesk(), newDesk()
			a.enrol("3a", tc.a...)
			b.enrol("3 A", tc.b...)
			both := union(a, b)
			assert.Len(t, both.Classes(), 1)
			assert.Len(t, testschool.Everyone(both.School), tc.children)
			assert.Len(t, both.Doubtful(), tc.doubtful)
		})
	}
}

func TestNamesakesInOtherClassesStayApart(t *testing.T) {
	a, b := newDesk(), newDesk()
	a.enrol("3a", "Ben Ito")
	b.enrol("3b", "Ben Ito")
	assert.Equal(t, []string{"3a:", "Ben", "3b:", "Ben"}, union(a, b).names())
}

func TestARosterImportedTwiceKeepsItsAvatarsDistinct(t *testing.T) {
	a, b := newDesk(), newDesk()
	names := testschool.Names("3a", 20)
	a.enrol("3a", names...)
	b.enrol("3a", append(names[10:], names[:10]...)...)
	avatars := map[int]bool{}
	for _, pupil := range testschool.Everyone(union(a, b).School) {
		avatars[pupil.Avatar] = true
	}
	assert.Len(t, avatars, 20)
}

func TestTheTeacherDecidesADoubt(t *testing.T) {
	a, b := newDesk(), newDesk()
	first, second := a.enrol("3a", "Léa Martin")[0].ID, b.enrol("3a", "Lea M.")[0].ID
	joined, apart := union(a, b), union(a, b)
	joined.Join(first, second)
	apart.KeepApart(first, second)
	assert.ElementsMatch(t, []profiles.ID{first, second}, joined.Identities(second))
	assert.Len(t, testschool.Everyone(apart.School), 2)
	assert.Empty(t, append(joined.Doubtful(), apart.Doubtful()...))
}

func TestAMatchThatWasBuiltOnOutlastsANamesake(t *testing.T) {
	a, b := newDesk(), newDesk()
	id := a.enrol("3a", "Ben Ito")[0].ID
	class := b.enrol("3a", "Ben Ito")[0].Class
	both := union(a, b)
	b.AddPupil(class, "Ben", "Ito", "")
	require.Len(t, union(both, b).Identities(id), 1, "he could be either")
	both.saved = append(both.saved, both.Matches()...)
	assert.Len(t, union(both, b).Identities(id), 2)
}

func TestLastYearsClassIsNotThisYears(t *testing.T) {
	a, b, c := newDesk(), newDesk(), newDesk()
	a.renameClass(a.enrol("3a", "Léa Martin", "Tom Brook")[0].Class, "4a")
	b.enrol("3a", "Ana Ruiz", "Ben Ito")
	c.enrol("3a", "Léa Martin", "Tom Brook")
	assert.Equal(t, []string{"3a:", "Ana", "Ben", "4a:", "Léa", "Tom"}, union(a, b).names())
	assert.Equal(t, []string{"4a:", "Léa", "Tom"}, union(a, c).names())
}

func TestChildrenAddedOnTwoStationsGetDifferentAvatars(t *testing.T) {
	a := newDesk()
	a.enrol("3a", "Ann Reed", "Ben Moss")
	b := union(a)
	a.enrol("3a", "Cem Kelp")
	b.enrol("3a", "Dan Tide")
	avatars := func(d *desk) (all []int) {
		for _, pupil := range testschool.Everyone(d.School) {
			all = append(all, pupil.Avatar)
		}
		return all
	}
	merged := union(a, b)
	before := avatars(merged)
	assert.ElementsMatch(t, []int{0, 1, 2, 3}, before)
	assert.Equal(t, before, avatars(union(b, a)))
	merged.enrol("3a", "Eva Sand")
	assert.Equal(t, append(before, 4), avatars(merged))
}

func TestTheOfficesListCompletesFirstNamesThatWereTypedIn(t *testing.T) {
	d := newDesk()
	class := d.AddClass("3a", profiles.DefaultSettings())
	for _, name := range [][2]string{{"Mia", ""}, {"Tom", "B."}, {"Tom", "K"}, {"Ole", ""}, {"Ida", "Berg"}} {
		d.AddPupil(class.ID, name[0], name[1], "")
	}
	d.enrol("3a", "Mia Weber", "Tom Kelp", "Tom Berg", "Ole Reed", "Ole Moss", "Ida Bergmann")
	var names []string
	for _, pupil := range d.Pupils(class.ID) {
		names = append(names, pupil.FullName())
	}
	assert.Equal(t, []string{"Ida Berg", "Ida Bergmann", "Mia Weber", "Ole", "Ole Moss", "Ole Reed", "Tom Berg", "Tom Kelp"}, names)
}

func TestANewcomerToAClassWithSecretPicturesGetsSome(t *testing.T) {
	d := newDesk()
	d.AddClass("3a", profiles.ClassSettings{PicturePasswords: true})
	assert.Len(t, d.enrol("3a", "Mia Weber")[0].Password, 3)
	assert.Empty(t, d.enrol("3b", "Tom Berg")[0].Password)
}
