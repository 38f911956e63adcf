version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        games-use-the-public-api:
          files: ["**/games/**", "**/examples/**", "**/scaffold/starter/**", "!$test"]
          deny:
            - pkg: github.com/foxfire-games/foxfire/internal
              desc: a game may use only what an outside game can
        shared-code-names-no-game:
          files: ["$all", "!**/games/**", "!**/cmd/**", "!**/web/stress/**", "!$test"]
          deny:
            - pkg: github.com/foxfire-games/foxfire/games
              desc: only cmd/foxfire lists the games
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/foxfire-games/foxfire]
