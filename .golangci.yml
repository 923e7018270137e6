version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - errorlint
    - forcetypeassert
    - gochecknoinits
    - gocognit
    - gocritic
    - gosec
    - intrange
    - modernize
    - nilerr
    - nilnil
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # These have checked the refusal that they return.
        - (*github.com/emberwood/emberwood/internal/game/gametest.Table).Refused
        - (*github.com/emberwood/emberwood/internal/game/gametest.Table).RefusedFor
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests run their own programs on their own files, and a wrong type fails them as it should.
      - path: _test\.go
        linters: [gosec, forcetypeassert]
      # Bots must repeat their games from a seed.
      - path: internal/bot/
        text: G404
formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/emberwood/emberwood]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
