#!/bin/sh
# Writes the manual page and shell completions that a release ships, into .manual.
set -eu
mkdir -p .manual
go build -trimpath -o .manual/foxfire ./cmd/foxfire
cd .manual
./foxfire man >foxfire.1
gzip -9nf foxfire.1
for shell in bash zsh fish; do
  ./foxfire completion "$shell" >"foxfire.$shell"
done
rm foxfire
