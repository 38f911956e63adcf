version: 2
project_name: foxfire

env:
  - CGO_ENABLED=0

before:
  hooks:
    - deploy/manual.sh

builds:
  - main: ./cmd/foxfire
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/foxfire-games/foxfire/internal/base/version.stamped=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - LICENSE
      - docs
      - examples/{bot.py,game.txt,poker.efg}
      - deploy/foxfire.service
      - deploy/nginx.conf
      - src: .manual/*
        dst: shell
        strip_parent: true

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    description: Play, prove and print two-player tabletop games of hidden information
    maintainer: The Foxfire authors
    license: MIT
    section: games
    suggests: [prusa-slicer]
    contents:
      - { src: .manual/foxfire.1.gz, dst: /usr/share/man/man1/foxfire.1.gz }
      - { src: .manual/foxfire.bash, dst: /usr/share/bash-completion/completions/foxfire }
      - { src: .manual/foxfire.zsh, dst: /usr/share/zsh/vendor-completions/_foxfire }
      - { src: .manual/foxfire.fish, dst: /usr/share/fish/vendor_completions.d/foxfire.fish }
      - { src: LICENSE, dst: /usr/share/doc/foxfire/copyright }
      - { src: README.md, dst: /usr/share/doc/foxfire/README.md }
      - { src: docs, dst: /usr/share/doc/foxfire/docs, type: tree }
      - { src: "examples/{bot.py,game.txt,poker.efg}", dst: /usr/share/doc/foxfire/examples/ }
      - { src: deploy/foxfire.service, dst: /usr/share/doc/foxfire/deploy/foxfire.service }
      - { src: deploy/nginx.conf, dst: /usr/share/doc/foxfire/deploy/nginx.conf }

release:
  disable: true
