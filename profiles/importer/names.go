package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"keyreef/profiles/importer/internal/texts"
)

const (
	particles texts.Vocabulary = " von van vom zu zur de del della der den des di da do dos du la le el al ter ten bin bint st das "
	// suffixes follow a surname, and are part of it.
	suffixes texts.Vocabulary = " jr sr jnr snr jun sen ii iii iv 2nd 3rd junior júnior senior filho neto "
)

var listMarker = texts.Pattern(`^(?:\(?\d{1,3} ?[.):-]+ ?|\d{1,3} |[-*] |[•·▪●○–\x{F0B7}] ?)`)

// withoutMarker drops the number or bullet of a typed list.
func withoutMarker(line string) string {
	if hyphenedClass().MatchString(line) {
		return line
	}
	return line[len(listMarker().FindString(line)):]
}

// nameOrder is how one column writes whole names.
type nameOrder struct {
	surnameFirst bool
	capitals     bool // most surnames are in capitals, so "LI" is one too
	twoSurnames  bool // as in Spanish and Portuguese
	patronymics  bool // a word that ends like a father's name is one, and is not kept
}

// learnOrder lets the names that show their order speak for those that do not.
func learnOrder(names []string, heading string, surnameFirst bool) nameOrder {
	leading, trailing := 0, 0
	for _, name := range names {
		name, _ = cutSuffix(name)
		if words := strings.Fields(name); len(words) > 1 {
			switch first, last := inCapitals(words[0]), inCapitals(words[len(words)-1]); {
			case first && !last:
				leading++
			case last && !first:
				trailing++
			}
		}
	}
	heading = texts.Fold(heading)
	return nameOrder{
		surnameFirst: surnameFirst || 2*leading > len(names) || 2*texts.Count(names, endsInPatronymic) > len(names),
		patronymics:  surnameFirst || 2*texts.Count(names, hasPatronymic) > len(names),
		capitals:     2*(leading+trailing) > len(names),
		twoSurnames: strings.Contains(heading, "apellidos") || strings.Contains(heading, "alumn") || strings.HasPrefix(heading, "nombre") ||
			portugueseNames.Begins(heading) && mostlyLong(names),
	}
}

// inCapitals reports whether a word is all capitals, and more than initials.
func inCapitals(word string) bool {
	return texts.Count([]rune(word), unicode.IsUpper) > 1 && !strings.Contains(word, ".") &&
		!strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLower(r) && r != 'ß' })
}

func isParticle(word string) bool { return particles.Has(strings.ToLower(word)) }

// cutSuffix takes "Jr." or "III" off the end of a name that has two more words.
func cutSuffix(name string) (rest, suffix string) {
	at := strings.LastIndexAny(name, " ,")
	rest, suffix = strings.TrimRight(name[:max(at, 0)], " ,"), name[at+1:]
	word := strings.ToLower(strings.TrimSuffix(suffix, "."))
	// Jun and Sen are names, and in "Silva, João Junior" so is Junior.
	aName := (word == "jun" || word == "sen") && !strings.HasSuffix(suffix, ".") || len(word) > len("iii") && strings.Contains(name, ",")
	if !suffixes.Has(word) || aName || !strings.ContainsAny(rest, " ,") {
		return name, ""
	}
	return rest, suffix
}

func (o nameOrder) split(name string) (first, last string) {
	if o.patronymics {
		name = withoutPatronymic(name, o.surnameFirst)
	}
	name, suffix := cutSuffix(name)
	if parts := strings.Split(name, ","); len(parts) == 3 && suffixes.Has(texts.Fold(parts[1])) { // "Pike, Jr., Owen"
		name, suffix = parts[0]+","+parts[2], strings.TrimSpace(parts[1])
	}
	first, last = o.divide(name)
	return first, strings.TrimSpace(last + " " + suffix)
}

func (o nameOrder) divide(name string) (first, last string) {
	if last, first, found := strings.Cut(name, ","); found {
		return strings.Trim(first, ", "), strings.TrimSpace(last)
	}
	words := strings.Fields(name)
	if len(words) < 2 {
		return name, ""
	}
	at, surnameFirst := o.divideByCapitals(words)
	if at == 0 {
		at, surnameFirst = o.divideByPlace(words), o.surnameFirst
	}
	first, last = strings.Join(words[:at], " "), strings.Join(words[at:], " ")
	if surnameFirst {
		return last, first
	}
	return first, last
}

// divideByCapitals returns where the second part of "DE LA TOUR Anne" or
// "Anne DE LA TOUR" starts, or 0.
func (o nameOrder) divideByCapitals(words []string) (at int, surnameFirst bool) {
	shouted := func(word string) bool { return inCapitals(word) && (o.capitals || len(word) > len("AJ")) }
	if !slices.ContainsFunc(words, shouted) {
		return 0, false
	}
	ofSurname := func(word string) bool { return inCapitals(word) || isParticle(word) }
	if ofSurname(words[0]) {
		return max(0, slices.IndexFunc(words, func(word string) bool { return !ofSurname(word) })), true
	}
	return slices.IndexFunc(words, ofSurname), false
}

// divideByPlace gives the surname one word, or two in Spanish and Portuguese, with its particles.
func (o nameOrder) divideByPlace(words []string) int {
	surnames := 1
	if o.twoSurnames {
		surnames = 2
	}
	if o.surnameFirst {
		at := 0
		for ; surnames > 0 && at < len(words)-1; at++ {
			if !isParticle(words[at]) {
				surnames--
			}
		}
		if at < len(words)-1 && suffixes.Has(texts.Fold(words[at])) && strings.HasSuffix(words[at], ".") {
			at++
		}
		return at
	}
	at := len(words)
	for ; surnames > 0 && at > 1; surnames-- {
		for at--; at > 1 && isParticle(words[at-1]); {
			at--
		}
	}
	return at
}

var garbledUTF8 = texts.Pattern(`[ÃÅÄ][\x{A0}-\x{BF}ŒœŠšŸŽžƒˆ˜\x{2010}-\x{2122}]`)

// hasLostLetters knows what a wrong encoding leaves: "?ucja", "£ucja", "JÃ¶rg".
func hasLostLetters(name string) bool {
	return garbledUTF8().MatchString(name) || strings.ContainsFunc(name, func(r rune) bool {
		return r == '?' || r >= utf8.RuneSelf && r != '´' && unicode.In(r, unicode.S, unicode.No)
	})
}
