/** Fixed lists. A word that is on one comes from Perch as much as from the agent, so it tells no secret. */

/** Kept as one text, since the guard would spend longer building a set than searching it. */
export const isAmong = (list: string, word: string) =>
  word !== '' && !word.includes(' ') && ` ${list} `.includes(` ${word} `)

export const PROGRAMS_WITH_SUBCOMMANDS =
  'git gh glab npm pnpm yarn bun deno pip pip3 pipx uv poetry conda cargo rustup go make just task gradle gradlew mvn ' +
  'dotnet swift flutter mix bundle gem rake rails composer docker podman docker-compose kubectl oc helm terraform tofu ' +
  'pulumi aws gcloud gsutil az fly flyctl heroku vercel netlify wrangler supabase firebase prisma systemctl service ' +
  'launchctl brew apt apt-get dnf yum apk snap openssl vitest playwright next vite turbo nx ruff alembic vault tmux perch'

export const OTHER_PROGRAMS =
  'sh bash zsh dash fish pwsh powershell cmd eval source . export unset set read test [ true false exit echo printf ' +
  'sleep date pwd whoami id uname hostname env printenv which type ps top kill pkill killall lsof df free mount umount ' +
  'dd mkfs tr uniq seq paste join comm column rev basename dirname readlink mktemp xargs watch su sudo crontab ' +
  'chown chgrp zip unzip gzip gunzip bzip2 xz gpg socat python python3 node ruby perl php java javac gcc g++ clang cmake ' +
  'rustc tsc tsx eslint prettier oxlint jest mocha pytest mypy black tox psql mysql mysqldump pg_dump sqlite3 mongosh ' +
  'redis-cli ansible journalctl open reboot shutdown'

export const SUBCOMMANDS =
  'add am api apply archive attach audit auth bench bisect blame branch build cache cat-file check checkout checks ' +
  'cherry-pick ci clean clippy clone close comment commit compose config container coverage cp create db delete deploy ' +
  'deployment deployments describe destroy dev diff disable doc doctor down download drop e2e ec2 edit enable env exec ' +
  'export fetch filter-branch fmt format freeze gc generate get grep halt help iam image images import info init ' +
  'inspect install issue kill lambda link lint list lock log login logout logs ls ls-files ls-remote merge merge-base ' +
  'migrate mod mv namespace network new nodes outdated output pack package patch plan pod pods pop port-forward pr ' +
  'preview prune ps publish pull purge push rb rds rebase reflog release reload remote remove repo reset restart ' +
  'restore resume rev-list rev-parse revert review rm rmi rollback rollout run s3 s3api scale search secret secrets ' +
  'serve service services set set-url setup show start stash state status stop sts submodule switch sync system tag ' +
  'test tidy token typecheck uninstall unpublish up update upgrade upload validate venv verify version vet view ' +
  'volume watch whoami workflow worktree s_client enc rand i'

/** What `python -m` commonly runs. */
export const MODULES = 'pytest unittest pip venv mypy ruff black build http.server json.tool'

/** Long options that take no value in any program which has them. */
export const LONG_FLAGS =
  '--abort --all --amend --cached --compressed --continue --delete --detach --dry-run --extended-regexp --fail ' +
  '--ff-only --files-with-matches --fixed-strings --force --force-with-lease --graph --hard --hidden --ignore-case ' +
  '--insecure --line-number --location --mixed --name-only --name-status --no-edit --no-ff --no-pager ' +
  '--no-preserve-root --no-verify --oneline --parents --prune --quiet --raw-output --rebase --recursive ' +
  '--set-upstream --short --show-error --silent --soft --squash --staged --stat --tags --verbose --yes'

/** Long options with one dash, which would otherwise read as a letter with a value glued to it. */
export const ONE_DASH_OPTIONS =
  '-name -iname -path -ipath -regex -type -size -perm -user -group -mtime -mmin -atime -ctime -newer -empty -not -or ' +
  '-and -maxdepth -mindepth -depth -prune -print -print0 -printf -ls -delete -exec -execdir -ok -jar -cp -version ' +
  '-wholename -iregex -cmin -amin -nouser -nogroup -samefile -race -run -count -cover -check -auto-approve -var -target -out -in -connect -it -rf -Command -Recurse -Force'
