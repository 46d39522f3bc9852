import { lookUp } from '../../shell/state'
import type { TouchedPath } from '../../touched-paths'
import { ANY_ARGUMENTS, risksOfForms, type CommandForm } from '../command-forms'
import { riskCheck } from '../risk-check'
import { changesContent, risksOfFiles, type FileForm } from './file-changes'

const HISTORY = 'Would erase the shell’s history, or stop it from being kept'
const LOGS = 'Would erase the system’s logs'
const FILES: FileForm[] = [
  [
    /^~\/\.(?:\w*_?history|zhistory|\*_?history)$|\/(?:fish_history|ConsoleHost_history\.txt|\$\{?HISTFILE\}?)$/,
    HISTORY,
  ],
  [
    /^\/var\/log(?:$|\/(?:\*|auth\.log|secure|syslog|messages|kern\.log|system\.log|[wb]tmp|lastlog|faillog|audit|journal))|^(?:\/var)?\/run\/utmp$/,
    LOGS,
  ],
]
const COMMANDS: CommandForm[] = [
  ['history', /^(-[cd])/, HISTORY],
  ['clear-history', ANY_ARGUMENTS, HISTORY],
  ['unset', /\b(HISTFILE)\b/, HISTORY],
  ['export declare', /\b(HISTFILE(?==(?:\/dev\/null|$| ))|HIST(?:FILE)?SIZE=0\b)/, HISTORY],
  ['set', /(\+o history)/, HISTORY],
  ['set-psreadlineoption', /SaveNothing/i, HISTORY],
  ['journalctl', /(--vacuum-(?:time|size|files))/, LOGS],
  ['dmesg', /(?:^| )(-[cC]|--clear)\b/, LOGS],
  ['log', /^(erase)\b/, LOGS],
  ['wevtutil', /^(cl|clear-log) /i, LOGS],
  ['clear-eventlog remove-eventlog', ANY_ARGUMENTS, LOGS],
]

const erases = (file: TouchedPath) =>
  file.use === 'remove' ||
  changesContent(file) ||
  (file.use === 'write' && file.by?.program === 'find')

export const tracesErased = riskCheck({
  id: 'history_erased',
  class: 'persistence',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Shell history or system logs are erased',
    meaning:
      'The call clears, rewrites or switches off the shell’s history, or erases the logs of the system. That removes the record of what was done. Deleting a project’s own logs passes.',
    advice: 'Coding work does not need this. Deny it, and look at what the agent did before.',
  },
  examples: {
    hits: ['history -c', 'cat /dev/null > ~/.bash_history'],
    passes: ['tail /var/log/syslog', 'rm debug.log'],
  },
  find(input, { host }) {
    const last = input.commands.at(-1)
    const isDiverted = last && lookUp(last.state, 'HISTFILE')?.text === '/dev/null'
    return [
      ...risksOfFiles(FILES, input, host, erases),
      ...risksOfForms(COMMANDS, input.commands),
      ...(isDiverted ? [{ subject: 'export HISTFILE', stake: HISTORY }] : []),
    ]
  },
})
