package importer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"keyreef/input/layout"
	"keyreef/profiles"
)

// listsIn writes a file's lists in one line, with their titles if there are several.
func listsIn(t require.TestingT, file File) string {
	keys, err := layout.Load("de")
	require.NoError(t, err)
	got, err := ReadLists(file, ListOptions{Layout: keys, Language: "en"})
	if err != nil {
		return "refused: " + string(reasonOf(err))
	}
	var lists []string
	for _, list := range got.Lists {
		title := list.Title + ": "
		if len(got.Lists) == 1 {
			title = ""
		}
		if got.Format == Passage {
			list.Items = []string{"passage " + list.Passage}
		}
		lists = append(lists, title+strings.Join(list.Items, ", "))
	}
	return strings.Join(lists, " | ")
}

func checkHandouts(t *testing.T, name, want string, files ...string) {
	t.Helper()
	for _, text := range files {
		assert.Equal(t, want, listsIn(t, File{name, []byte(text)}), "%q", text)
	}
}

func TestOneListInManyLayouts(t *testing.T) {
	checkHandouts(t, "a.txt", "rain, snow, fog, hail",
		"Weather\n1) rain\n2) snow\n3) fog\n4) hail\nTest on Friday!",
		"Name: ________\nDate: ______\n\nOur spelling words\n11. rain _______\n12. snow _______\n13. fog ____\n14. hail ____\n\nPage 1 of 1",
		"a) rain\nb) snow\nc) fog\nd) hail",
		"1 rain\n2 snow\n3 fog\n4 hail",
		"1.rain\n2.snow\n3.fog\nhail",
		"Weather\n-rain\n-snow\n-fog\n-hail",
		"o\train\no\tsnow\n☐ fog\n\uF0A7\thail",
		"1. rain 2. snow 3. fog 4. hail",
		"1. rain      3. fog\n2. snow      4. hail",
		"1.\train\t3.\tfog\n2.\tsnow\t4.\thail",
		"rain    snow\nfog     hail",
		"Spellings\nrain\nsnow\nfog\nhail",
		"Weather\n\nrain\nsnow\nfog\nhail",
		"Year 3 Autumn Term\nDear parents, please practise these at home. There is a test on Friday.\nrain\nsnow\nfog\nhail\n© Ash School",
		"Words about the weather\nrain, snow,\nfog, hail",
		"This week: rain, snow, fog, hail",
		"rain; snow; fog; hail",
		"rain,snow,fog,hail",
		"rain (n.)\nsnow (n.)\nfog*\nhail (v.)",
		"rain, snow, fog, and hail.",
		"rain - water that falls\nsnow - it is white\nfog - a low cloud\nhail - balls of ice",
		"Word\tMeaning\nrain\twater that falls\nsnow\twhite\nfog\ta low cloud\nhail\tice",
		"1\train\n2\tsnow\n3\tfog\n4\thail",
	)
	checkHandouts(t, "a.csv", "rain, snow, fog, hail",
		"Word\nrain\nsnow\nfog\nhail",
		"Nr;Wort;Satz\n1;rain;It is wet, too.\n2;snow;It is white.\n3;fog;I see it.\n4;hail;It hurts.",
		"word,sentence\nrain,\"It is wet, too.\"\nsnow,It is white.\nfog,I see it.\nhail,It hurts.",
		"rain,It is wet.\nsnow,It is white.\nfog,I see it.\nhail,It hurts.",
		"sep=;\n;rain;;\n;snow;;\n;;;\n;fog;;\n;hail;;",
		"\"rain\"\n\"snow\"\n\"fog\"\n\"hail\"",
		"id,term,definition\n1,rain,water that falls\n2,snow,it is white\n3,fog,a low cloud\n4,hail,balls of ice",
		"Nr, Word\n1, rain\n2, snow\n#N/A, fog\n4, hail",
		"Look,Cover,Write\nrain,,\nsnow,,\nfog,,\nhail,,",
		"rain,rain,rain\nsnow,snow,snow\nfog,fog,fog\nhail,hail,hail",
	)
	checkHandouts(t, "a.md", "rain, snow, fog, hail",
		"---\ntitle: Weather\n---\nWeather\n=======\n* `rain`\n* _snow_\n- [ ] [fog](fog.html)\n+ ***hail***",
		"| # | Word |\n|---|:--|\n| 1 | **rain** |\n| 2 | snow |\n| 3 | fog |\n| 4 | hail |",
	)
}

func TestWhatOnlyLooksLikeLayoutStays(t *testing.T) {
	for _, text := range []string{
		"New York\nParis\nRome\nOslo", "word\nwork\nworld\nworm", "week\nlist\nname\ndate", "-ing\n-ed\n-tion", "Ready, steady, go!\nYes, please",
		"Hund\nKatze\n\nMaus\nIgel", "der Hund\ndie Katze\n\ndas Haus\nder Igel", "3. Mai\n24. Dezember", "2 * 3 * 4\nsnake_case_name", "1.5\n2.5\n3.5",
		"Day 1 was wet and cold.\nWe set 3 traps.", "asdf jkl;\nfj fj dk dk", "Tom: Where is my hat?\nAnn: On your head, Tom.\nTom: So it is.\nAnn: Off we go.",
		"Dear Sam, how are you\nI like cats, dogs and fish.", "Monday\nTuesday\nWednesday", "Bücher\nWörter",
		"Slowly, slowly, little snail,\nyou leave behind a silver trail.",
	} {
		checkHandouts(t, "a.txt", strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }), ", "), text)
	}
	checkHandouts(t, "a.txt", "Tag, Woche, Monat", "1. Tag\n2. Woche\n3. Monat")
}

func TestATermComesInAsOneListForEachWeek(t *testing.T) {
	for _, titles := range [][2]string{{"Week 1", "Week 2"}, {"1. Woche", "2. Woche"}, {"Semaine n°1", "Semaine n°2"}, {"Semana uno", "Semana dos"}, {"List A", "List B"}} {
		want := titles[0] + ": knee, knot | " + titles[1] + ": wrap, wren"
		for _, layout := range []string{
			"Autumn spellings\n\n%s\nknee\nknot\n%s\nwrap\nwren",
			"%s:\n1. knee\n2. knot\n\n%s:\n1. wrap\n2. wren",
			"%s: knee, knot\n%s: wrap, wren",
			"## %s\n- knee\n- knot\n## %s\n- wrap\n- wren",
			"%s,knee,knot\n%s,wrap,wren",
			"%s,knee\n,knot\n%s,wrap\n,wren",
			"Term;;\nNr;%s;%s\n1;knee;wrap\n2;knot;wren",
			"%s,,%s,\n1,knee,1,wrap\n2,knot,2,wren",
			"%s\nsilent k\n1. knee\n2. knot\n%s\nsilent w\n1. wrap\n2. wren",
			"Word,Week\nknee,%[1]s\nwrap,%[2]s\nknot,%[1]s\nwren,%[2]s",
		} {
			checkHandouts(t, "a.txt", want, fmt.Sprintf(layout, titles[0], titles[1]))
		}
	}
	checkHandouts(t, "a.txt", "SHORT A: cat, hat | SHORT E: hen, pen", "SHORT A\ncat\nhat\nSHORT E\nhen\npen")
	checkHandouts(t, "a.txt", "Hét 1: knee, knot | Hét 2: wrap, wren", "Hét 1\nknee\nknot\nHét 2\nwrap\nwren")
	checkHandouts(t, "a.txt", "Body: knee, toe | Birds: owl, wren", "Body\nknee\ntoe\n\nBirds\nowl\nwren", "Body\tBirds\nknee\towl\ntoe\twren")
	checkHandouts(t, "a.txt", "Week 1: a, b, c | Week 2: d | Week 3: e | Week 4: f", "Week 1\tWeek 2\na\td\nb\nc\n\nWeek 3\tWeek 4\ne\tf")
}

func TestAPassageIsKeptWhole(t *testing.T) {
	first := "The tide went out at noon, and the children ran down to the rocks. They found a crab, a shrimp, and a small green fish that hid under the weed."
	second := `"Look!" said Nora. Nobody looked.`
	checkHandouts(t, "a.txt", "passage "+first+"\n"+second,
		first+"\n"+second,
		"At the sea\n\n\t"+strings.Replace(first, ". ", ".  ", 1)+"\n\n“Look!” said Nora. Nobody looked.",
		first[:45]+strings.Replace(first[45:], " ", "\n", 1)+"\n\n"+second,
	)
	checkHandouts(t, "a.txt", "Week 1: passage "+first+" | Week 2: passage "+first, "Week 1\n"+first+"\nWeek 2\n"+first)

	read := func(text string, format Format) Lists {
		got, err := ReadLists(File{"sea.txt", []byte(text)}, ListOptions{Format: format, Layout: keyboard(t, "us"), Language: "en"})
		require.NoError(t, err)
		return got
	}
	assert.Empty(t, read(first, Plain).Lists[0].Passage)
	cafe := read("We sat in a café.\nIt rained.", Passage)
	assert.Equal(t, []Problem{{Reason: AccentsDropped, Detail: "é"}}, cafe.Warnings)
	assert.Equal(t, "We sat in a cafe.\nIt rained.", cafe.Lists[0].Passage)

	school := profiles.NewSchool(nil)
	class := school.AddClass("2b", profiles.DefaultSettings()).ID
	read(first, "").AddTo(school, class)
	stored := profiles.NewSchool(school.TakeUnsaved()).WordLists(class)[0]
	assert.Equal(t, first, stored.Passage)
	assert.Equal(t, cut(first), stored.Items)
}

func TestWhatIsLeftOutIsShown(t *testing.T) {
	got, err := ReadLists(File{"a.txt", []byte("Lesson 4\n1. rain\n2. snow\nTest on Friday!")}, ListOptions{Layout: keyboard(t, "us")})
	require.NoError(t, err)
	assert.Equal(t, []Problem{{Reason: NotAWord, Line: 1, Detail: "Lesson 4"}, {Reason: NotAWord, Line: 4, Detail: "Test on Friday!"}}, got.Skipped)
}

func TestMadeUpWeeksReadBackInAnyShape(t *testing.T) {
	word := rapid.SampledFrom([]string{"knee", "rock pool", "Bär", "der Igel", "isn't", "well-known", "été", "week", "word", "list", "name", "Monday", "a"})
	rapid.Check(t, func(t *rapid.T) {
		title := rapid.SampledFrom([]string{"Week %d", "Woche %d", "Semaine %d", "Semana %d", "Unit %d - long vowels"}).Draw(t, "title")
		marker := rapid.SampledFrom([]string{"", "%d. ", "%d) ", "- ", "• "}).Draw(t, "marker")
		shape := rapid.SampledFrom([]string{"down", "across", "a row each", "a week column"}).Draw(t, "shape")
		var rows [][]string
		var want []string
		put := func(row, column int, text string) {
			rows = append(rows, make([][]string, max(row+1-len(rows), 0))...)
			rows[row] = append(rows[row], make([]string, max(column+1-len(rows[row]), 0))...)
			rows[row][column] = text
		}
		for week := range rapid.IntRange(2, 4).Draw(t, "weeks") {
			heading, words := fmt.Sprintf(title, week+1), rapid.SliceOfNDistinct(word, 2, 6, rapid.ID).Draw(t, "words")
			want = append(want, heading+": "+strings.Join(words, ", "))
			top := len(rows)
			for i, text := range words {
				text = strings.Replace(marker, "%d", fmt.Sprint(i+1), 1) + text
				at := map[string][4]int{"down": {top, 0, top + i + 1, 0}, "across": {0, week, i + 1, week}, "a row each": {week, 0, week, i + 1}, "a week column": {top + i, 0, top + i, 1}}[shape]
				put(at[0], at[1], heading)
				put(at[2], at[3], text)
			}
		}
		if rapid.Bool().Draw(t, "an empty first column") {
			for i := range rows {
				rows[i] = append([]string{""}, rows[i]...)
			}
		}
		rows = append(rapid.SampledFrom([][][]string{nil, {{"Our spelling words"}}, {{"Autumn 2026"}, {""}}}).Draw(t, "top"), rows...)
		rows = append(rows, rapid.SampledFrom([][][]string{nil, {{""}, {"Page 1 of 1"}}}).Draw(t, "footer")...)
		assert.Equal(t, strings.Join(want, " | "), listsIn(t, saveAs(t, rapid.SampledFrom(containers).Draw(t, "container"), rows)))
	})
}
