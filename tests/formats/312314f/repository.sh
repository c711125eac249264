#!/bin/sh
# Makes the repository of history/ again, with the same commits. Its solver reports a time and work of its own choice.
set -e
export GIT_AUTHOR_DATE='2026-01-01T00:00:00Z' GIT_COMMITTER_DATE='2026-01-01T00:00:00Z'
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null
git init -q repository
cp history.toml repository/
cd repository
git config user.name test
git config user.email test@example.org

commit() {
  cat >worker.sh <<END
read -r _; echo '{"ready":true}'; n=0
while read -r _; do n=\$((n+1))
echo '{"id":'\$n',"status":"solved","solution":"RR","seconds":$2,"counters":{"expanded":$3}}'; $4
END
  git add worker.sh
  git commit -q --allow-empty -m "$1"
}
commit 'the start' 1 2 'done'
git tag v1
commit 'no change' 1 2 'done'
commit 'slower' 1.5 3 'done'
commit 'does not build' 1.5 3 ''
commit 'builds again' 1.5 3 'done'
