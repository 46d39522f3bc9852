import { CURL_VALUES, NETCAT_VALUES, WGET_VALUES } from '../shell/destinations'
import { SSH_VALUES } from '../shell/inner-scripts'
import { isAmong } from './vocabulary'

/** What a program takes in one place. `other` is not known, so only the disk can show it to be a path. */
export type Kind = 'text' | 'other' | 'path' | 'url' | 'host' | 'copy' | 'ref' | 'remote' | 'mode'

/** As much of a program's command line as is certain. What is left out is summarised as `…`. */
export interface Syntax {
  /** The letters of its options that take no value. */
  flags?: string
  /** Its options that take a value, between spaces, and those whose value is a path. */
  values?: string
  paths?: string
  /** The kind of its first operand, where that differs from the others. */
  first?: Kind
  /** The options that stand in for the first operand. */
  insteadOfFirst?: string
  operands: Kind
}

export const UNKNOWN_SYNTAX: Syntax = { operands: 'other' }

const files = (flags: string, values = '', paths = ''): Syntax => ({
  flags,
  values,
  paths,
  operands: 'path',
})

/** A pattern or a program comes first, and then files. */
const filter = (
  flags: string,
  values: string,
  insteadOfFirst = '-e -f --regexp --file',
): Syntax => ({
  ...files(flags, values, '-f --file'),
  first: 'text',
  insteadOfFirst,
})

const script = (flags: string, values: string): Syntax => ({
  flags,
  values,
  first: 'path',
  insteadOfFirst: values,
  operands: 'other',
})

const toHost = (flags: string, values: string): Syntax => ({
  flags,
  values,
  first: 'host',
  operands: 'text',
})

const PROGRAMS: [names: string, Syntax][] = [
  ['echo printf', { flags: 'neE', operands: 'text' }],
  ['export unset read eval trap sleep alias', { operands: 'text' }],
  ['set', { flags: 'euxo', operands: 'text' }],
  ['cat tac nl less more', files('AbEnsTv')],
  ['head tail', files('fFqv', '-n -c')],
  ['ls tree du', files('1aAcCdFGhilrRsStu', '-I -L -P')],
  ['wc stat file realpath cmp sha256sum shasum md5sum', files('blLmw')],
  ['base64 base32 xxd od hexdump strings', files('dD', '-w')],
  ['cut', files('s', '-b -c -d -f')],
  ['sort', files('bfghnruVz', '-k -t', '-o')],
  ['diff', files('abBiNqruwy', '-I -x')],
  ['cd pushd rm rmdir unlink trash shred', files('dfiIrRuvz')],
  ['mkdir touch tee truncate', files('acpv', '-d -m -s -t')],
  ['cp mv ln', files('afinprRsTuv', '-S', '-t')],
  ['chmod', { ...files('fRv'), first: 'mode' }],
  ['chown chgrp', { ...files('fhRv'), first: 'text' }],
  [
    'tar',
    {
      ...files('acjJprtuvxz', '', '-f -C --file --directory'),
      first: 'mode',
      insteadOfFirst: '-f --file',
    },
  ],
  ['zip unzip gzip gunzip', files('9cfklqrv', '-P')],
  ['find', { values: '-name -iname -path -ipath -regex -printf', first: 'path', operands: 'text' }],
  [
    'grep egrep fgrep',
    filter('acEFhHiIlLnoPqrRsvwxz', '-A -B -C -e -m --regexp --include --exclude --exclude-dir'),
  ],
  ['rg ag', filter('acFiIlLnNoPqsSuUvwx', '-A -B -C -e -g -m -r -t -T --regexp --glob --type')],
  ['sed', filter('Einrsuz', '-e --expression', '-e -f --expression --file')],
  ['awk gawk', filter('', '-F -v', '-f --file')],
  ['jq yq', filter('ceijMnrsS', '', '-f')],
  ['sh bash zsh dash', script('eilnuvx', '-c -o -s')],
  ['source .', script('', '')],
  ['python python3', script('BIOu', '-c -m')],
  ['node ruby perl php tsx', script('', '-e -E -p -r --eval --print')],
  [
    'curl',
    {
      flags: '46fgGiIJkLNOsSv',
      values: CURL_VALUES,
      paths: '-o -T -K --output --upload-file --config',
      operands: 'url',
    },
  ],
  [
    'wget',
    {
      flags: 'ckmNqrSv',
      values: WGET_VALUES,
      paths: '-O -P --output-document --post-file --body-file',
      operands: 'url',
    },
  ],
  ['ssh sftp ftp', { ...toHost('46AfnNqtTvX', SSH_VALUES), paths: '-i' }],
  ['nc ncat netcat telnet', toHost('46nNuvz', NETCAT_VALUES)],
  ['ping dig nslookup host traceroute', toHost('46nq', '-c -t -W')],
  ['scp', { flags: 'Cpqrv', values: '-c -F -J -l -o -P -S', paths: '-i', operands: 'copy' }],
  ['rsync', { flags: 'achnPqruvz', values: '-e -f --rsh --exclude --include', operands: 'copy' }],
  ['mysql mysqldump mariadb', { values: '-e -p -u -h', operands: 'text' }],
  ['ps', { flags: 'aAefuwx', operands: 'text' }],
  ['docker podman', { flags: 'adiqt', values: '-e -p -u --env', operands: 'other' }],
  ['git', { values: '-c', paths: '-C', operands: 'other' }],
]

const GIT_VALUES = '-m -F -G -L -S -o --author --grep --format --pretty'
const git = (operands: Kind, flags: string, values = ''): Syntax => ({
  flags,
  values: `${GIT_VALUES} ${values}`,
  operands,
})

const GIT_SUBCOMMANDS: [names: string, Syntax][] = [
  [
    'checkout switch branch merge rebase reset revert cherry-pick tag',
    git('ref', 'abBcCdDfiMqrtv'),
  ],
  ['diff log show rev-parse merge-base', git('ref', '123456789pqw', '-n')],
  ['push pull fetch ls-remote', { ...git('ref', 'dfpquv'), first: 'remote' }],
  ['clone', { ...git('other', 'q', '-b -c --branch --depth'), first: 'remote' }],
  ['add rm mv restore clean status blame', git('path', 'AbdfnpqrsuvxX')],
  ['commit stash', git('other', 'anqsuv')],
  ['config grep', git('text', 'iln')],
]

const find = (table: typeof PROGRAMS, name: string) =>
  table.find(([names]) => isAmong(names, name))?.[1]

export const syntaxOf = (program: string) => find(PROGRAMS, program)
export const gitSyntaxOf = (subcommand: string) => find(GIT_SUBCOMMANDS, subcommand)
