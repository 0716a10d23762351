//go:build linux

// Bench runs the real keyreef beside GNU Typist, the fastest peer, on a 120x33
// pty with TERM=linux, and prints a table. From the checkout:
//
//	go run ./cmd/internal/bench
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const sentence = "the little seal swims to the red boat and asks for a fish"

func main() {
	log.SetFlags(0)
	keep := flag.String("keep", "", "a folder in which to keep the simulated classes for the next run")
	rounds := flag.Int("rounds", 21, "how often to start each program")
	idle := flag.Duration("idle", 30*time.Second, "how long to watch an idle lesson")
	flag.Parse()
	if _, err := exec.LookPath("gtypist"); err != nil {
		log.Fatal("needs GNU Typist: apt-get install gtypist")
	}
	dir := *keep
	if dir == "" {
		dir = must(os.MkdirTemp("", "keyreef-bench"))
		defer os.RemoveAll(dir)
	}
	b := prepare(dir)
	b.starts(*rounds)
	b.keys(*rounds)
	b.resting(*idle)
	b.chores()
}

// bench is the two programs and their data.
type bench struct{ dir, program, script, oneClass, tenClasses string }

func prepare(dir string) bench {
	b := bench{dir, filepath.Join(dir, "keyreef"), filepath.Join(dir, "drill.typ"), filepath.Join(dir, "one"), filepath.Join(dir, "ten")}
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", b.program, "keyreef/cmd/keyreef")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(build.Run())
	check(os.WriteFile(b.script, []byte("B:Drill\nD:"+sentence+"\nX:\n"), 0o600))
	for data, classes := range map[string]string{b.oneClass: "1", b.tenClasses: "10"} {
		if _, err := os.Stat(data); err != nil {
			log.Printf("simulating class-years: %s", classes)
			b.command("demo", "--data", data, "--classes", classes, "--pupils", "30", "--runs", "800")
		}
	}
	return b
}

func (b bench) typist() *session { return start(b.dir, "asks for a fish", "gtypist", b.script) }

func (b bench) login(data string) *session {
	return start(b.dir, "Teacher", b.program, "--data", data, "--input", "terminal")
}

// starts takes turns between the programs, so that both meet the same load.
func (b bench) starts(rounds int) {
	var typist, one, ten []time.Duration
	for range rounds {
		typist = append(typist, b.typist().end().started)
		one = append(one, b.login(b.oneClass).end().started)
		ten = append(ten, b.login(b.tenClasses).end().started)
	}
	fmt.Printf("Start to first screen, median of %d\n", rounds)
	fmt.Printf("  GNU Typist               %s\n", ms(rank(typist, 50)))
	fmt.Printf("  Keyreef, a class-year    %s  %.1fx GNU Typist\n", ms(rank(one, 50)), ratio(one, typist))
	fmt.Printf("  Keyreef, ten of them     %s  %.1fx one\n", ms(rank(ten, 50)), ratio(ten, one))
}

func (b bench) keys(rounds int) {
	var typist, own answers
	for range rounds {
		typist.add(b.typist())
		own.add(start(b.dir, "Back", b.program, "practice", "--text", sentence, "--input", "terminal"))
	}
	fmt.Printf("Key to the last byte of its frame, %d keys\n", len(own.times))
	fmt.Printf("  GNU Typist               %s\n", typist)
	fmt.Printf("  Keyreef                  %s  %.1fx GNU Typist\n", own, ratio(own.times, typist.times))
}

// answers is how a program answered keys.
type answers struct {
	times []time.Duration
	bytes int
}

func (a *answers) add(s *session) {
	defer s.end()
	// The last key would bring the result screen, which is no answer to compare.
	for _, r := range sentence[:len(sentence)-1] {
		took, bytes := s.press(string(r))
		a.times, a.bytes = append(a.times, took), a.bytes+bytes
	}
}

func (a answers) String() string {
	return fmt.Sprintf("median %s  p99 %s  %4d bytes a key", ms(rank(a.times, 50)), ms(rank(a.times, 99)), a.bytes/len(a.times))
}

func (b bench) resting(length time.Duration) {
	typist, own := b.typist(), b.login(b.oneClass)
	defer typist.end()
	defer own.end()
	own.send("\r", "Skip")
	own.send("fj", "Bye")        // the check of the bumps
	own.send("\x1b[H\r", "Back") // the first lesson, for which the guide has no more steps
	time.Sleep(15 * time.Second) // until its help has stopped growing
	before := [...]time.Duration{typist.processorTime(), own.processorTime()}
	time.Sleep(length)
	fmt.Printf("In a lesson, with a class-year stored, idle for %s\n", length)
	for i, s := range []*session{typist, own} {
		share := float64(s.processorTime()-before[i]) / float64(length)
		fmt.Printf("  %-24s peak %.1f MiB resident  %.3f %% of a core\n", [...]string{"GNU Typist", "Keyreef"}[i], s.peakMiB(), 100*share)
	}
}

// chores times the teacher's long jobs. The JSON report is the overview's analysis.
func (b bench) chores() {
	fmt.Println("Commands                   one class-year           ten")
	scratch := must(os.MkdirTemp(b.dir, "chores"))
	defer os.RemoveAll(scratch)
	in := func(data, name string) string {
		path := filepath.Join(scratch, filepath.Base(data)+name)
		check(os.MkdirAll(path, 0o700))
		return path
	}
	report := func(format string) func(string) []string {
		return func(data string) []string {
			class, _, _ := strings.Cut(b.command("class", "list", "--data", data).output, "\n")
			return []string{"report", "--data", data, "--class", class, "--format", format}
		}
	}
	toStick := func(data string) []string { return []string{"sync", "--data", data, in(data, "stick")} }
	for _, chore := range []struct {
		name string
		args func(data string) []string
	}{
		{"report of a class, JSON", report("json")},
		{"report of a class, PDF", report("pdf")},
		{"sync to an empty stick", toStick},
		{"sync, nothing new", toStick},
		{"sync to a blank station", func(data string) []string { return []string{"sync", "--data", in(data, "blank"), in(data, "stick")} }},
	} {
		one, ten := b.command(chore.args(b.oneClass)...), b.command(chore.args(b.tenClasses)...)
		fmt.Printf("  %-24s %5.2f s %5.0f MiB    %5.2f s %5.0f MiB\n", chore.name, one.took.Seconds(), one.peakMiB, ten.took.Seconds(), ten.peakMiB)
	}
}

func rank(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*percent/100]
}

func ratio(a, b []time.Duration) float64 { return float64(rank(a, 50)) / float64(rank(b, 50)) }

func ms(d time.Duration) string { return fmt.Sprintf("%6.3f ms", d.Seconds()*1000) }

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
