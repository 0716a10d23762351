package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"
)

// partLength is six minutes of a beginner's typing. A part runs over only to
// take in what would be too short alone, and so stays below longestText.
const partLength = 120

// ListText returns one lesson-length part of a teacher's list, and how many
// parts there are. Parts count from 0 and wrap round. A long list, or one of
// sentences, keeps its order. A short list of words is shuffled, and anything
// too short for three stars is repeated. An empty list has no parts.
func ListText(items []string, part int, rng *rand.Rand) (text string, parts int) {
	all := cutIntoParts(listUnits(items))
	if len(all) == 0 {
		return "", 0
	}
	units := all[(part%len(all)+len(all))%len(all)]
	shuffle := len(all) == 1 && !slices.ContainsFunc(items, func(item string) bool { return len(strings.Fields(item)) > 1 })
	var chosen []string
	for joinedLength(chosen) < shortestText {
		if shuffle {
			units = shuffled(rng, units)
			if len(chosen) > 0 && units[0] == chosen[len(chosen)-1] {
				slices.Reverse(units)
			}
		}
		chosen = append(chosen, units...)
	}
	return strings.Join(chosen, " "), len(all)
}

// ListParts returns how many parts ListText makes of a list.
func ListParts(items []string) int { return len(cutIntoParts(listUnits(items))) }

// listUnits returns what is never cut: whole items, or the words of a long one.
func listUnits(items []string) []string {
	var units []string
	for _, item := range items {
		fields := strings.Fields(item)
		if len(fields) > 0 && joinedLength(fields) <= partLength {
			units = append(units, strings.Join(fields, " "))
			continue
		}
		for _, field := range fields {
			for chunk := range slices.Chunk([]rune(field), partLength) {
				units = append(units, string(chunk))
			}
		}
	}
	return units
}

func cutIntoParts(units []string) [][]string {
	var parts [][]string
	var part []string
	for _, unit := range units {
		if length := joinedLength(part); length >= shortestText && length+1+utf8.RuneCountInString(unit) > partLength {
			parts, part = append(parts, part), nil
		}
		part = append(part, unit)
	}
	if last := len(parts) - 1; last >= 0 && joinedLength(part) < shortestText {
		parts[last] = append(parts[last], part...)
	} else if len(part) > 0 {
		parts = append(parts, part)
	}
	return parts
}

func joinedLength(texts []string) int { return utf8.RuneCountInString(strings.Join(texts, " ")) }
