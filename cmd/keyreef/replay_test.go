package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryRecordedRunGetsItsGrade(t *testing.T) { replayCases(t, "runs.jsonl") }

func TestEveryRecordedTimedTestGetsItsFigures(t *testing.T) { replayCases(t, "timed-tests.jsonl") }

func TestBackspaceAfterADeadKeyRemovesNoCharacter(t *testing.T) {
	const a, acute, backspace = 30, 13, 14
	s := newShell(t)
	file := s.file("test.evemu", recordingOf([][3]int{{1, a, 1}, {2, a, 1}, {3, acute, 1}, {4, backspace, 1}, {5, backspace, 2}}))
	assert.Contains(t, s.run("replay", file, "--layout", "de", "--text", "aaa", "--minutes", "1", "--json"), `"aa"`)
}

func recordingOf(events [][3]int) string {
	recording := "# EVEMU 1.3\nN: A made-up keyboard\n"
	for _, e := range events {
		stamp := fmt.Sprintf("E: %d.%06d", e[0]/1000, e[0]%1000*1000)
		recording += fmt.Sprintf("%s 0001 %04x %04d\t# EV_KEY\n%s 0000 0000 0000\n", stamp, e[1], e[2], stamp)
	}
	return recording
}

func replayCases(t *testing.T, name string) {
	t.Helper()
	cases, err := os.ReadFile("../../input/testdata/" + name)
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	for line := range strings.Lines(string(cases)) {
		c := decode[struct {
			Name, Layout, Text string
			Minutes            int
			Want               map[string]json.RawMessage
			Events             [][3]int
		}](t, line)
		t.Run(c.Name, func(t *testing.T) {
			s := newShell(t)
			args := []string{"replay", s.file("run.evemu", recordingOf(c.Events)), "--layout", c.Layout, "--text", c.Text, "--json"}
			if c.Minutes > 0 {
				args = append(args, "--minutes", strconv.Itoa(c.Minutes))
			}
			got := decode[map[string]json.RawMessage](t, s.run(args...))
			require.Len(t, got, len(c.Want))
			for field, want := range c.Want {
				if number, err := strconv.ParseFloat(string(want), 64); err == nil {
					assert.InDelta(t, number, decode[float64](t, string(got[field])), 1e-9, field)
				} else {
					assert.JSONEq(t, string(want), string(got[field]), field)
				}
			}
		})
	}
}

func TestAReplayedTextIsTurnedIntoKeys(t *testing.T) {
	const o, e, apostrophe = 24, 18, 40
	s := newShell(t)
	file := s.file("run.evemu", recordingOf([][3]int{{100, o, 1}, {200, e, 1}, {300, apostrophe, 1}}))
	got := decode[replayJSON](t, s.run("replay", file, "--layout", "us", "--text", "œ’", "--json"))
	assert.True(t, got.Finished)
	assert.Equal(t, 3, got.Characters)
	_, warning, _ := s.try("replay", file, "--layout", "us", "--text", "oł")
	assert.Contains(t, warning, "cannot type 'ł'")
}
