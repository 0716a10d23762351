package importer

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

const (
	teacherStems texts.Stems = " teach lehr enseignant profess profesor docent maestr insegnant leerkracht leraar larare nauczyciel instituteur institutrice" +
		" вчител учител керівник виховател wychowawc "
	adultStems = teacherStems + "staff faculty admin assist principal parent guardian direct direkt rektor schulleit sekret secret" +
		" erzieh personal personnel employ volunt librar counsel coordina genitor dirigent segreter collaborator educator educatric" +
		" rodzic opiekun dyrektor pracownik "
	adultWords texts.Vocabulary = " aide proctor relative contact mother father carer head governor ta eltern mutter vater responsable mere pere" +
		" atsem aesh tutor tutora madre padre tutore tutrice ata" +
		" pai responsavel encarregado encarregada diretor diretora coordenador coordenadora funcionario funcionaria" +
		" батько батька батьки батьків мати матері опікун опікуна директор асистент matka matki ojciec ojca "

	yesWords texts.Vocabulary = " yes y true ja j wahr oui o vrai si s verdadero vero sim verdadeiro" +
		" так tak "
	noWords texts.Vocabulary = " no n false nein falsch non faux falso nao" +
		" ні nie "

	currentStems texts.Stems = " activ aktiv actif attiv ativ actief enrol current inscri matricul regist angemeld eingeschr scolaris frequent" +
		" iscritt cursando" +
		" навчаєт зарахован активн aktywn uczeszcza "
	currentWords = texts.Vocabulary(" a c onroll new neu neuaufnahme alta present admis admise admitted definitive vigente ok" +
		" externe interne demipensionnaire ")
	leftStems texts.Stems = " inactiv inaktiv inactif inativ withdr transfer traslad graduat unenrol disenrol deregist archiv abgang abgemeld" +
		" abschluss entlass ausgetret ausgeschied ausgeschult verzogen radie anulad retirad egresad tobedeleted deleted disabled exited dropped" +
		" inattiv trasferit ritirat cessat remanejad desistent abandon evadid cancelad anulou falecid" +
		" вибу відрахован випущен неактивн архів nieaktywn skreslon wykreslon przeniesion wypisan absolwen "
	leftWords texts.Vocabulary = " left leaver former past alumni offroll moved ehemalig ehemalige sorti sortie parti partie baja "
)

func isAdultWord(word string) bool { return adultWords.Has(word) || adultStems.Within(word) }

func isTeacher(value string) bool {
	return len(value) < 40 && len(strings.Fields(value)) < 3 && slices.ContainsFunc(texts.FoldedWords(value), teacherStems.Within)
}

// verdict is what a role or a status says of a person.
type verdict int

const (
	unheardOf verdict = iota
	belongs
	doesNotBelong
)

func judgeRole(value string) verdict {
	switch words := headingWords(value); {
	case slices.ContainsFunc(words, isAdultWord): // also a "Student teacher"
		return doesNotBelong
	case slices.ContainsFunc(words, pupilWords.Has) && !slices.ContainsFunc(words, isNoPupilWord):
		return belongs
	}
	return unheardOf
}

func isNoPupilWord(word string) bool { return !pupilWords.Has(word) && !smallWords.Has(word) }

func judgeStatus(value string) verdict {
	words := headingWords(value)
	isLeft := func(word string) bool { return leftWords.Has(word) || leftStems.Begins(word) }
	// Only the start counts, or "not enrolled" and "pre-registered" would be pupils.
	switch whole := strings.Join(words, ""); {
	case len(words) > 1 && words[len(words)-1] == "in": // "Transferred in"
		return unheardOf
	case slices.ContainsFunc(words, isLeft) || isLeft(whole) || noWords.Has(whole):
		return doesNotBelong
	case currentStems.Begins(whole) || currentWords.Has(whole) || yesWords.Has(whole) || pupilWords.Has(whole):
		return belongs
	}
	return unheardOf
}

// verdicts judges each value of a column of roles or statuses.
type verdicts struct {
	column          Column
	known           map[string]verdict
	usual           string // an unknown value that is taken for the pupils'
	refusal, unsure Reason
}

// newVerdicts takes the commonest value for the pupils' own, if no value is
// known to be. Any other unknown value then marks somebody as different.
func newVerdicts(rows []Row, column Column, judge func(string) verdict) verdicts {
	s, sizes := verdicts{column: column, known: map[string]verdict{"": belongs}}, map[string]int{}
	anyBelongs := false
	for _, row := range rows {
		value := filledIn(row.Cell(column))
		if _, seen := s.known[value]; !seen {
			s.known[value] = judge(value)
		}
		anyBelongs = anyBelongs || value != "" && s.known[value] == belongs
		if sizes[value]++; s.known[value] != doesNotBelong && sizes[value] > sizes[s.usual] {
			s.usual = value
		}
	}
	if anyBelongs {
		s.usual = ""
	}
	return s
}

func roles(rows []Row, h header) verdicts {
	s := newVerdicts(rows, h.columns[role], judgeRole)
	s.refusal, s.unsure = NotAPupil, UnknownRole
	return s
}

func statuses(rows []Row, h header, heading string) verdicts {
	asksIfGone := judgeStatus(heading) == doesNotBelong // "Withdrawn: yes"
	s := newVerdicts(rows, h.columns[status], func(value string) verdict {
		switch word := texts.Fold(plainID(value)); {
		case word == "8" || word == "9": // SchILD's leavers
			return doesNotBelong
		case asksIfGone && (yesWords.Has(word) || word == "x" || word == "1"):
			return doesNotBelong
		case asksIfGone && (noWords.Has(word) || value == "0"):
			return belongs
		}
		return judgeStatus(value)
	})
	// Each system has its own numbers, so the usual one is nothing to ask about.
	if texts.IsNumber(texts.Fold(s.usual)) {
		s.known[s.usual] = belongs
	}
	s.refusal, s.unsure = HasLeft, UnknownStatus
	return s
}

// judge returns why a row is left out, and whether that rests on an unknown value.
func (s verdicts) judge(row Row, answers map[string]bool) (skip, unsure Problem) {
	value := filledIn(row.Cell(s.column))
	switch s.known[value] {
	case belongs:
		return skip, unsure
	case doesNotBelong:
		if skip.Reason = s.refusal; s.refusal == NotAPupil {
			skip.Detail = value
		}
		return skip, unsure
	}
	unsure = Problem{Reason: s.unsure, Detail: value}
	if take, answered := answers[value]; take || !answered && value == s.usual {
		return skip, unsure
	}
	return unsure, unsure
}

// findByValues gives roles and statuses their columns, where no heading did.
func (h *header) findByValues(rows []Row) {
	const enough = 200
	body := rows[h.row+1:]
	body = body[:min(len(body), enough)]
	for i, heading := range rows[h.row].Cells[:min(len(rows[h.row].Cells), widestTable)] {
		column := Column(i + 1)
		if means, _ := readHeading(heading); means != unknown && means != notAName || slices.ContainsFunc(headingWords(heading), isAdultWord) {
			continue
		}
		var values []string
		for _, row := range body {
			if value := row.Cell(column); len(texts.Fold(value)) > len("yes") && !isSexOrAnswer(value) {
				values = append(values, value)
			}
		}
		with := func(judge func(string) verdict, s verdict) int {
			return texts.Count(values, func(value string) bool { return len(value) < 40 && judge(value) == s })
		}
		switch pupils := with(judgeRole, belongs); {
		case h.columns[role] == 0 && pupils > 0 && 2*(pupils+with(judgeRole, doesNotBelong)) > len(values):
			h.columns[role] = column
		case h.columns[role] == 0 && 2*len(values) < len(body) && 2*texts.Count(values, isTeacher) > len(values): // pupils have none
			h.columns[role] = column
		case h.columns[status] == 0 && !slices.ContainsFunc(headingWords(heading), otherStatusWords.Has) &&
			2*with(judgeStatus, unheardOf) < len(values) &&
			(with(judgeStatus, doesNotBelong) > 0 || 2*with(judgeStatus, belongs) > len(body)):
			h.columns[status] = column
		}
	}
}

// otherStatusWords mark a column whose "Exited" or "Left" is not about the school.
const otherStatusWords texts.Vocabulary = " el ell esl eal lep sen sped iep lunch meal meals bus transport hand handed handedness" +
	" dominant writing program programme portal library club cantine comedor "
