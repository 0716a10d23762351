package importer

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"keyreef/input/layout"
)

// All names here are made up.

func TestUkrainianClassLists(t *testing.T) {
	const two = "Олена/Шевчук, Ігор/Мазуркевич"
	checkRosters(t, "2-Б", map[string]string{
		"№;Прізвище;Ім’я;По батькові;Клас\n1;Шевчук;Олена;Іванівна;2-Б\n2;Бойко;Лев;Ілліч;3-А\n3;Мазуркевич;Ігор;Петрович;2-Б": two,
		"Список учнів 2-Б класу\n№ з/п;Прізвище, ім’я та по батькові дитини;Стать\n1;Шевчук Олена Іванівна;ж\n" +
			"2;Мазуркевич Ігор Петрович;ч\n;Усього: 2": two,
		"П.І.Б. учня;ПІБ матері\nШевчук Олена;Шевчук Ірина\nМазуркевич Ігор;Бойко Ніна":                       two,
		"ПІБ;Статус\nШевчук Олена;навчається\nБойко Лев;вибув\nМазуркевич Ігор;навчається":                    two,
		"ПІБ;Роль\nШевчук Олена;учениця\nБойко Ніна;вчитель\nМазуркевич Ігор;учень":                           two,
		"3-А клас\nЛев Бойко\n2-Б клас\nОлена Шевчук\nІгор Мазуркевич":                                        two,
		"1. Шевчук Олена Іванівна\n2. Мазуркевич Ігор Петрович\n3. Бойко Лев":                                 two + ", Лев/Бойко",
		"Олена Іванівна Шевчук\nІгор Петрович Мазуркевич":                                                     two,
		"Олена Іванівна Шевчук\nІгор Петрович Мазуркевич\nАнна Марія Станкевич":                               two + ", Анна Марія/Станкевич",
		"Олена Шевчук\nІгор Мазуркевич\nАнна Марія Станкевич":                                                 two + ", Анна Марія/Станкевич",
		"ПІБ\nШевчук Олена\nМазуркевич Ігор\nБойко Лев Ілліч\nКоваль Анна Марія Юріївна\nГнатюк Ян\nКоць Єва": two + ", Лев/Бойко, Анна Марія/Коваль, Ян/Гнатюк, Єва/Коць",
	})
}

func TestOfTheOldEncodingsForOtherAlphabetsOnlyWindows1251IsRead(t *testing.T) {
	in := func(page *charmap.Charmap, text string) string {
		encoded, err := page.NewEncoder().String(text)
		require.NoError(t, err)
		return encoded
	}
	const names, refused = "Олена Шевчук\nТарас Бойко", "refused: unknown-encoding"
	checkRosters(t, "2b", map[string]string{
		in(charmap.Windows1251, names):       "Олена/Шевчук, Тарас/Бойко, !guessed-encoding",
		in(charmap.Windows1251, "Єва\nІлля"): "Єва/, Ілля/, !guessed-encoding",
		in(charmap.Windows1251, "Name;Email\nСофія Ґудзь;sofiia.gudz.pupil@school.example"): "Софія/Ґудзь, !guessed-encoding",
		in(charmap.KOI8U, names):       refused,
		in(charmap.CodePage866, names): refused,
		in(charmap.Windows1253, "Ελένη Παπαδάκη\nΓιώργος Νικολάου"): refused,
	})
}

func TestStressMarksAndApostrophesBecomeWhatIsTyped(t *testing.T) {
	keys, err := layout.Load("ua")
	require.NoError(t, err)
	assert.Equal(t, "м'яч сім'я замок", AsKeys("мʼяч сім’я\u0301 за\u0301мок", keys))
}
