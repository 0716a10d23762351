//go:build linux

package vm

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// kernel is an unpacked Debian kernel package.
type kernel struct {
	image   string
	modules map[string]string // paths by name; "" for one that is built in
}

// findKernel prefers an installed kernel. Otherwise it unpacks Debian's into the user's cache,
// which needs no root and builds no initramfs for this machine.
var findKernel = sync.OnceValues(func() (*kernel, error) {
	if k := kernelUnder("/"); k != nil {
		return k, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	root := filepath.Join(cache, "keyreef", "kernel-amd64")
	if k := kernelUnder(root); k != nil {
		return k, nil
	}
	err = downloadKernel(root)
	if k := kernelUnder(root); k != nil { // even after an error, if another test process was faster
		return k, nil
	}
	return nil, errors.Join(errors.New("no kernel for the VM: install Debian's, 6.12 or later, or run apt-get update"), err)
})

func kernelUnder(root string) *kernel {
	images, _ := filepath.Glob(filepath.Join(root, "boot", "vmlinuz-*-amd64"))
	for _, image := range slices.Backward(images) {
		version := strings.TrimPrefix(filepath.Base(image), "vmlinuz-")
		if !recentEnough(version) {
			continue
		}
		for _, lib := range []string{"usr/lib", "lib"} {
			modules, err := indexModules(filepath.Join(root, lib, "modules", version))
			if _, hasUSB := modules["usbhid"]; err == nil && hasUSB { // the cloud flavour has none
				return &kernel{image, modules}
			}
		}
	}
	return nil
}

// recentEnough asks for a kernel as new as the stations'. Debian 12's own, 6.1, ignores the times
// that a Uinput gives its events.
func recentEnough(version string) bool {
	var major, minor int
	_, err := fmt.Sscanf(version, "%d.%d", &major, &minor)
	return err == nil && slices.Compare([]int{major, minor}, []int{6, 12}) >= 0
}

// kernelPackage names the package that apt would install as a recent kernel.
func kernelPackage() (string, error) {
	for _, meta := range []string{"linux-image-amd64", "linux-image-6.12-amd64"} { // Debian 13, Debian 12
		dependencies, _ := output("", "apt-cache", "depends", meta) // a release may lack either
		name := regexp.MustCompile(`Depends: (linux-image-(\S+))`).FindStringSubmatch(string(dependencies))
		if name != nil && recentEnough(name[2]) {
			return name[1], nil
		}
	}
	return "", errors.New("apt knows no such kernel")
}

func indexModules(folder string) (map[string]string, error) {
	name := func(path string) string {
		base, _, _ := strings.Cut(filepath.Base(path), ".ko")
		return strings.ReplaceAll(base, "-", "_")
	}
	builtIn, err := os.ReadFile(filepath.Join(folder, "modules.builtin"))
	if err != nil {
		return nil, err
	}
	modules := map[string]string{}
	for path := range strings.Lines(string(builtIn)) {
		modules[name(path)] = ""
	}
	return modules, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if strings.Contains(filepath.Base(path), ".ko") {
			modules[name(path)] = path
		}
		return err
	})
}

func downloadKernel(root string) error {
	if err := os.MkdirAll(filepath.Dir(root), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(root), "download")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	name, err := kernelPackage()
	if err != nil {
		return err
	}
	if _, err := output(scratch, "apt-get", "download", name); err != nil {
		return err
	}
	packages, _ := filepath.Glob(filepath.Join(scratch, "*.deb"))
	for _, file := range packages {
		if _, err := output(scratch, "dpkg-deb", "-x", file, "root"); err != nil {
			return err
		}
	}
	return os.Rename(filepath.Join(scratch, "root"), root)
}

// output runs a program of the host, and puts its complaints into the error.
func output(folder string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Stderr = folder, &complaints
	result, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, &complaints)
	}
	return result, nil
}

type module struct {
	name  string
	image []byte
}

// withModules appends the named modules, each after those that it depends on. An unpacked package
// has no modules.dep, so the modules themselves are asked.
func (k *kernel) withModules(loaded []module, names ...string) ([]module, error) {
	for _, name := range names {
		name = strings.ReplaceAll(name, "-", "_")
		path, known := k.modules[name]
		if !known {
			return nil, fmt.Errorf("%s has no module %s", k.image, name)
		}
		if path == "" || slices.ContainsFunc(loaded, func(m module) bool { return m.name == name }) {
			continue
		}
		image, dependencies, err := readModule(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if loaded, err = k.withModules(loaded, dependencies...); err != nil {
			return nil, err
		}
		loaded = append(loaded, module{name, image})
	}
	return loaded, nil
}

func readModule(path string) (image []byte, dependencies []string, err error) {
	if strings.HasSuffix(path, ".xz") {
		image, err = output("", "xz", "--decompress", "--stdout", path)
	} else {
		image, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, nil, err
	}
	file, err := elf.NewFile(bytes.NewReader(image))
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Section(".modinfo").Data()
	for field := range strings.SplitSeq(string(info), "\x00") {
		if list, ok := strings.CutPrefix(field, "depends="); ok && list != "" {
			dependencies = strings.Split(list, ",")
		}
	}
	return image, dependencies, err
}
