package importer

import (
	"strconv"
	"strings"
)

// Problem is why a file was refused, why a row was skipped, or a warning.
// Detail may hold a child's name, so a log should have only the Reason.
type Problem struct {
	Reason Reason
	Line   int    // in the file, from 1; 0 if the problem has no line
	Count  int    // a limit, an amount or a second line
	Detail string // text from the file, safe to show
}

// MessageID names the problem's message in the kiosk's catalogue.
func (p Problem) MessageID() string { return "importer." + string(p.Reason) }

// Placeholders returns the message's arguments as pairs of name and value.
func (p Problem) Placeholders() []string {
	return []string{"Line", strconv.Itoa(p.Line), "Count", strconv.Itoa(p.Count), "Detail", p.Detail}
}

// Error returns the message in English.
func (p Problem) Error() string {
	pairs := p.Placeholders()
	for i := 0; i < len(pairs); i += 2 {
		pairs[i] = "{{." + pairs[i] + "}}"
	}
	return strings.NewReplacer(pairs...).Replace(english()[p.Reason])
}

// Reason is the kind of a Problem.
type Reason string

// Why a file is refused.
const (
	NotFound         Reason = "not-found"
	Unreadable       Reason = "unreadable"
	TooLarge         Reason = "too-large"
	TooLargeUnzipped Reason = "too-large-unzipped"
	TooManyRows      Reason = "too-many-rows"
	TooManyCells     Reason = "too-many-cells"
	TooManyLists     Reason = "too-many-lists"
	Empty            Reason = "empty"
	NotATable        Reason = "not-a-table"
	NotAList         Reason = "not-a-list"
	NotText          Reason = "not-text"
	Locked           Reason = "locked"
	Damaged          Reason = "damaged"
	UnknownEncoding  Reason = "unknown-encoding"
	OpenQuote        Reason = "open-quote"
	NoNameColumn     Reason = "no-name-column"
	NoSuchClass      Reason = "no-such-class"
	NoPupils         Reason = "no-pupils"
	AllAlike         Reason = "all-alike"
	UnknownFormat    Reason = "unknown-format"
	WrongFormat      Reason = "wrong-format"
	NoWords          Reason = "no-words"
	NothingTypable   Reason = "nothing-typable"
	ClassUnclear     Reason = "class-unclear"
	NoClasses        Reason = "no-classes"
	PassageTooLong   Reason = "passage-too-long"
)

// Why a row of a roster is skipped.
const (
	OtherClass    Reason = "other-class"
	NoClass       Reason = "no-class"
	NotAPupil     Reason = "not-a-pupil"
	HasLeft       Reason = "has-left"
	Repeated      Reason = "repeated"
	NoName        Reason = "no-name"
	NotAName      Reason = "not-a-name"
	UnknownRole   Reason = "unknown-role"
	UnknownStatus Reason = "unknown-status"
	NotAWord      Reason = "not-a-word"
)

// Warnings.
const (
	GuessedEncoding Reason = "guessed-encoding"
	OtherSheets     Reason = "other-sheets"
	HeadingTwice    Reason = "heading-twice"
	LostLetters     Reason = "lost-letters"
	NoFirstName     Reason = "no-first-name"
	SameName        Reason = "same-name"
	SameID          Reason = "same-id"
	LeavingDate     Reason = "leaving-date"
	HiddenRow       Reason = "hidden-row"
	Classless       Reason = "classless"
	LargeClass      Reason = "large-class"
	CannotType      Reason = "cannot-type"
	RudeWords       Reason = "rude-words"
	ReplacesLists   Reason = "replaces-lists"
	UnknownLeftOut  Reason = "unknown-left-out"
	UnknownTaken    Reason = "unknown-taken"
	SeveralGroups   Reason = "several-groups"
	OddRow          Reason = "odd-row"
	SheetLeftOut    Reason = "sheet-left-out"
	AccentsDropped  Reason = "accents-dropped"
	OtherCourse     Reason = "other-course"
	SameInitial     Reason = "same-initial"
)

// english repeats the kiosk's English catalogue, which this package cannot
// import. A test keeps the two alike.
func english() map[Reason]string {
	return map[Reason]string{
		NotFound:         "There is no file {{.Detail}}.",
		Unreadable:       "This file cannot be read: {{.Detail}}.",
		TooLarge:         "The file is too large: the limit is {{.Count}} MB. Save only what the class needs.",
		TooLargeUnzipped: "The file is too large once unpacked. Save only what the class needs.",
		TooManyRows:      "The file has too many lines: the limit is {{.Count}}. Save only what the class needs.",
		TooManyCells:     "The table has too many cells: the limit is {{.Count}}. Save only the names and classes.",
		TooManyLists:     "The course has too many lessons: the limit is {{.Count}}.",
		Empty:            "The file is empty.",
		NotATable:        "Names cannot be read from this kind of file ({{.Detail}}). Save it as xlsx or CSV.",
		NotAList:         "Words cannot be read from this kind of file ({{.Detail}}). Save it as docx, xlsx or plain text (.txt).",
		NotText:          "The file holds no text. Choose another file.",
		Locked:           "The file has a password. Save a copy without one.",
		Damaged:          "The file is damaged or cut short. Save or copy it again.",
		UnknownEncoding:  "The file uses an old encoding for another alphabet. Save it as UTF-8.",
		OpenQuote:        "A quotation mark in line {{.Line}} is never closed. Remove it and save again.",
		NoNameColumn:     "No column of first names was found among: {{.Detail}}. Head the columns 'First name' and 'Last name', or export again with names.",
		NoSuchClass:      "The file does not have this class. Choose one that it has: {{.Detail}}.",
		NoPupils:         "The file has no names of current pupils for this class.",
		AllAlike:         "Over {{.Count}} children would be called '{{.Detail}}'. Check that the column holds names.",
		UnknownFormat:    "There is no format '{{.Detail}}'. Choose plain, passage, lines, tuxtype, ktouch or gtypist.",
		WrongFormat:      "Line {{.Line}} does not fit the format {{.Detail}}. Mend it, or choose another format.",
		NoWords:          "There are no words to type. Write one word or sentence on each line.",
		NothingTypable:   "Every line needs a character that the class's keyboard cannot type: {{.Detail}}",
		ClassUnclear:     "The file seems to hold several classes, and it is not clear which column has them: {{.Detail}}.",
		NoClasses:        "The file does not say which class each child is in. Import it as one class, or export it again with classes.",
		PassageTooLong:   "The text is too long for a passage: the limit is about {{.Count}} characters. Save a part of it.",

		OtherClass:    "in another class ({{.Detail}})",
		NoClass:       "no class given",
		NotAPupil:     "not a pupil ({{.Detail}})",
		HasLeft:       "has left the school",
		Repeated:      "the same child as in line {{.Count}}",
		NoName:        "no name",
		NotAName:      "a title or a note, not a name",
		UnknownRole:   "unknown role ({{.Detail}})",
		UnknownStatus: "unknown status ({{.Detail}})",
		NotAWord:      "a heading or a note ({{.Detail}})",

		GuessedEncoding: "The file was read as {{.Detail}}. Check the accented letters.",
		OtherSheets:     "Only the sheet '{{.Detail}}' was read, though others have names too.",
		HeadingTwice:    "Several columns are headed '{{.Detail}}'. Only one was read.",
		LostLetters:     "Line {{.Line}}: '{{.Detail}}' seems to have lost a letter. Rename the child, or save the file as xlsx.",
		NoFirstName:     "Line {{.Line}}: '{{.Detail}}' has no first name.",
		SameName:        "Lines {{.Count}} and {{.Line}} both say '{{.Detail}}'. They count as two children.",
		SameID:          "Lines {{.Count}} and {{.Line}} have one id but different names. They count as two children.",
		LeavingDate:     "Line {{.Line}}: '{{.Detail}}' has a leaving date. Check that the child is still in the class.",
		HiddenRow:       "Line {{.Line}}: '{{.Detail}}' is in a hidden row, and was read all the same.",
		Classless:       "Line {{.Line}}: '{{.Detail}}' has no class and was left out.",
		LargeClass:      "That makes {{.Count}} children in one class. Check that the file is not the whole school.",
		CannotType:      "Lines left out: {{.Count}}, the first being line {{.Line}}. The class's keyboard cannot type: {{.Detail}}",
		RudeWords:       "Some words may not suit children: {{.Detail}}.",
		ReplacesLists:   "This replaces the class's lists with the same title: {{.Detail}}.",
		UnknownLeftOut:  "The role or status '{{.Detail}}' is unknown. Lines left out for it: {{.Count}}.",
		UnknownTaken:    "The role or status '{{.Detail}}' is unknown. Lines taken for pupils all the same: {{.Count}}.",
		SeveralGroups:   "The file has several groups ({{.Detail}}). All were taken for one class.",
		OddRow:          "Line {{.Line}}: '{{.Detail}}' lacks what the other lines have. Check that it is a child.",
		SheetLeftOut:    "'{{.Detail}}' was not read: the sheet has no class of its own.",
		SameInitial:     "With initials, several children are called: {{.Detail}}",
		OtherCourse:     "These children move to a class with another language, where their lessons so far do not count: {{.Detail}}",
		AccentsDropped:  "The class's keyboard cannot type these letters, so they lost their accents: {{.Detail}}",
	}
}
