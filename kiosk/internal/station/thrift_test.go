package station_test

import (
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/words"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// wasUnread reports whether asking for something is far more work the first time than the second.
func wasUnread(ask func()) bool {
	var before, between, after runtime.MemStats
	runtime.ReadMemStats(&before)
	ask()
	runtime.ReadMemStats(&between)
	ask()
	runtime.ReadMemStats(&after)
	const smallestFile = 3000 // bytes, once it is parsed
	return between.TotalAlloc-before.TotalAlloc > after.TotalAlloc-between.TotalAlloc+smallestFile
}

func TestAStartAndALessonReadOnlyTheirOwnLanguageAndLayout(t *testing.T) {
	const alone = "KEYREEF_TEST_ALONE"
	if os.Getenv(alone) == "" { // other tests have read everything in this process
		process := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		process.Env = append(os.Environ(), alone+"=1")
		output, err := process.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return
	}
	debug.SetGCPercent(-1) // a layout that was read and dropped must still show
	r := classroom.New(t)
	r.Enrol("2b", profiles.ClassSettings{Language: "en", Layout: "us"}, madeUp...)
	startFirstLesson(r, 0)
	r.Finish(0)

	for _, code := range messages.Languages() {
		for part, ask := range map[string]func(){
			"messages": func() { messages.For(code).Get("login.title") },
			"pictures": func() { art.WordPicture(code, "") },
			"words":    func() { _, _ = words.Load(code) },
		} {
			assert.Equal(t, code != "en", wasUnread(ask), "the %s of %s", part, code)
		}
	}
	for _, name := range layout.Names() {
		assert.Equal(t, name != "us", wasUnread(func() { _, _ = layout.Load(name) }), "the layout %s", name)
	}
}
