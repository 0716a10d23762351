package importer

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
	"keyreef/profiles"
)

// TestMain seeds the properties. Another -rapid.seed tries other files.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "2026"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// schoolFile is one entry of an expected.json. All its names are made up.
type schoolFile struct {
	File, Class, Layout string
	Pupils              [][2]string
	Items               []string
	Refused             *string
	Warns               bool
	NeverStored         []string `json:"never_stored"`

	content File
}

func schoolFiles(t testing.TB, folder string) (cases []schoolFile) {
	data, err := os.ReadFile(filepath.Join("testdata", folder, "expected.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for i, c := range cases {
		cases[i].content, err = Load(filepath.Join("testdata", folder, c.File))
		require.NoError(t, err)
	}
	return cases
}

func readRoster(data []byte, class string) (Roster, error) {
	tables, err := ReadTables(File{Name: "roster", Data: data})
	if err != nil {
		return Roster{}, err
	}
	return FindRoster(tables, class)
}

func namesOf(roster Roster) (names [][2]string) {
	for _, pupil := range roster.Pupils {
		names = append(names, [2]string{pupil.FirstName, pupil.LastName})
	}
	return names
}

func keyboard(t testing.TB, name string) *layout.Layout {
	keys, err := layout.Load(name)
	require.NoError(t, err)
	return keys
}

func TestRostersOfSchoolOffices(t *testing.T) {
	for _, c := range schoolFiles(t, "rosters") {
		t.Run(c.File, func(t *testing.T) {
			roster, err := readRoster(c.content.Data, c.Class)
			if c.Refused != nil {
				require.ErrorContains(t, err, *c.Refused)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, c.Pupils, namesOf(roster))
			assert.Equal(t, c.Warns, len(roster.Warnings) > 0, roster.Warnings)

			school := profiles.NewSchool(nil)
			assert.Len(t, school.ApplyImport(school.PlanImport(c.Class, roster.Pupils)), len(c.Pupils))
			for _, record := range school.TakeUnsaved() {
				for _, value := range record.Fields() {
					for _, secret := range c.NeverStored {
						assert.NotContains(t, string(value), secret)
					}
				}
			}
			school.ApplyImport(school.PlanImport(c.Class, roster.Pupils))
			assert.Empty(t, school.TakeUnsaved(), "a second import changes nothing")
		})
	}
}

func TestWordListsOfTeachers(t *testing.T) {
	for _, c := range schoolFiles(t, "words") {
		t.Run(c.File, func(t *testing.T) {
			got, err := ReadLists(c.content, ListOptions{Layout: keyboard(t, c.Layout)})
			if c.Refused != nil {
				require.ErrorContains(t, err, *c.Refused)
				return
			}
			require.NoError(t, err)
			var items []string
			for _, list := range got.Lists {
				items = append(items, list.Items...)
			}
			assert.Equal(t, c.Items, items)
			assert.Equal(t, c.Warns, len(got.Warnings) > 0, got.Warnings)
		})
	}
}
