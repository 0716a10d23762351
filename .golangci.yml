version: "2"
run:
  build-tags: [vm, image, reference]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, durationcheck, errorlint, forbidigo, gocritic, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    depguard:
      rules:
        tcell-only-in-the-console:
          files: ["!**/kiosk/internal/console/**"]
          deny: [{pkg: github.com/gdamore/tcell, desc: screens draw on a canvas}]
        bbolt-only-in-the-store:
          files: ["!**/profiles/store/**"]
          deny: [{pkg: go.etcd.io/bbolt, desc: everything else sees records}]
        rules-are-pure:
          files: ["**/engine/**", "**/grading/**", "!$test"]
          deny:
            - {pkg: os, desc: rules read no files}
            - {pkg: keyreef/kiosk, desc: rules know no screen}
            - {pkg: keyreef/profiles, desc: rules know no store}
        no-network:
          files: ["!$test", "!**/systemd/internal/vm/**"]
          deny: [{pkg: net, desc: a station is offline}]
    forbidigo:
      analyze-types: true
      forbid:
        - {pattern: '^time\.(Now|Since|Until|Sleep|After|Tick|NewTimer|NewTicker)$', msg: times come in as arguments}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: '^(engine|grading|kiosk/internal/(ui|child|arcade|teacher))/'}
formatters:
  enable: [gofmt]
