// Package art holds the kiosk's pictures and its big letters.
//
// All of it is embedded text that any editor can change. A picture is a file
// under pictures/ with one palette letter for each pixel (see canvas.ColourOf),
// '.' where the background shows through, and '#' before a comment line. The
// letters are in font.txt and the order of the avatars in avatars.txt.
//
// Nothing is parsed until it is first asked for, and then only once. Drawing
// allocates nothing, and everything is safe for concurrent use. Positions are a
// column and a pixel row, as in canvas.Canvas.Pixel.
package art

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"keyreef/kiosk/internal/canvas"
)

//go:embed pictures
var pictureFiles embed.FS

const (
	pictureFolder = "pictures"
	pictureSuffix = ".txt"
)

var pictures cache[string]

// Picture returns a picture by its name, such as "icons/star". A name without
// a well-formed file gives an empty sprite that marks the canvas with
// "missing:" and the name: a child's screen carries on, and a test can fail.
func Picture(name string) *Sprite {
	return pictures.get(name, func() *Sprite {
		sprite, err := parseSprite(name, pictureRows(name))
		if err != nil {
			return &Sprite{name: "missing:" + name}
		}
		return sprite
	})
}

// Names returns the sorted names of the pictures in a folder and below it, as
// Picture takes them. The folder "" holds them all.
func Names(folder string) []string {
	var names []string
	// The only possible error is a folder that does not exist, which has no names.
	_ = fs.WalkDir(pictureFiles, path.Join(pictureFolder, folder), func(file string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(file, pictureSuffix); ok && err == nil {
			names = append(names, strings.TrimPrefix(name, pictureFolder+"/"))
		}
		return err
	})
	slices.Sort(names)
	return names
}

// pictureRows returns no rows for a file that does not exist.
func pictureRows(name string) []string {
	text, err := pictureFiles.ReadFile(pictureFolder + "/" + name + pictureSuffix)
	if err != nil {
		return nil
	}
	return contentLines(string(text))
}

// contentLines returns the lines that are neither blank nor comments.
func contentLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func parseSprite(name string, rows []string) (*Sprite, error) {
	if len(rows) == 0 {
		return nil, fmt.Errorf("picture %s has no rows", name)
	}
	s := &Sprite{name: name, Width: len(rows[0]), Height: len(rows)}
	s.pixels = make([]canvas.Colour, 0, s.Width*s.Height)
	for y, row := range rows {
		if len(row) != s.Width {
			return nil, fmt.Errorf("picture %s: row %d is %d wide, not %d", name, y+1, len(row), s.Width)
		}
		for _, letter := range row {
			if isFinger(letter) {
				letter = skinLetter
			}
			colour, ok := canvas.ColourOf(letter)
			if letter == '.' {
				colour = transparent
			} else if !ok {
				return nil, fmt.Errorf("picture %s: %q in row %d is not in the palette", name, letter, y+1)
			}
			s.pixels = append(s.pixels, colour)
		}
	}
	return s, nil
}

// cache makes each sprite once. Its zero value is ready.
type cache[Key comparable] struct {
	mutex   sync.Mutex
	sprites map[Key]*Sprite
}

func (c *cache[Key]) get(key Key, build func() *Sprite) *Sprite {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	sprite, ok := c.sprites[key]
	if !ok {
		if c.sprites == nil {
			c.sprites = map[Key]*Sprite{}
		}
		sprite = build()
		c.sprites[key] = sprite
	}
	return sprite
}
