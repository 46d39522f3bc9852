import { readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { AgentKind } from '#shared/agents/kinds'
import type { Environment } from '../platform/places'
import { processInfo, type ProcessInfo } from '../platform/processes'
import { ignoreErrors } from '../platform/errors'
import type { AgentProcess } from '../state/sessions'

const MAX_ANCESTORS = 6
const SHELL = /^-?(?:sh|bash|dash|zsh|ksh|ash|fish|env|cmd|powershell|pwsh)(?:\.exe)?$/i
const PROGRAM: Record<AgentKind, RegExp> = {
  'claude-code': /^claude(?:\.exe)?$|claude-code\/cli\.js$/,
  codex: /^codex(?:-[\w-]+)?(?:\.exe)?$/,
  gemini: /^gemini(?:\.[cm]?js)?$|gemini-cli\/dist\/index\.js$/,
}
/** Modes in which one process serves many sessions. */
const SERVER_WORD = /^(?:app-server|mcp-server|daemon|--acp|--experimental-acp)$|^codex-app-server/

function looksLike(tool: AgentKind, { words }: ProcessInfo): boolean {
  const [program = '', script = ''] = words.filter((word) => !word.startsWith('-'))
  const names = /^(?:node|bun)/.test(basename(program))
    ? [script, basename(script)]
    : [basename(program)]
  return names.some((name) => PROGRAM[tool].test(name))
}

/** The agent among this hook's real ancestors. Null rather than a guess, since it may be signalled. */
export function findAgentProcess(
  tool: AgentKind,
  env: Environment,
  startPid: number,
): AgentProcess | null {
  let ancestor = processInfo(startPid)
  for (let step = 0; ancestor && ancestor.pid > 1 && step < MAX_ANCESTORS; step++) {
    const { pid, started, words } = ancestor
    // Commands that Claude Code runs inherit CLAUDE_PID too, so it counts only for the nearest program.
    const isNamed = tool === 'claude-code' && env.CLAUDE_PID === String(pid)
    if (isNamed || looksLike(tool, ancestor)) {
      return { pid, started, isShared: words.some((word) => SERVER_WORD.test(basename(word))) }
    }
    if (!SHELL.test(basename(words[0] ?? ''))) return null
    ancestor = processInfo(ancestor.parentPid)
  }
  return null
}

function readHead(dotGit: string): string | null {
  const isWorktree = statSync(dotGit).isFile()
  const gitFolder = isWorktree
    ? resolve(dirname(dotGit), readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim())
    : dotGit
  const headFile = join(gitFolder, 'HEAD')
  if (!statSync(headFile).isFile()) return null
  const head = readFileSync(headFile, 'utf8').trim()
  return (
    /^ref: refs\/heads\/(.{1,200})/.exec(head)?.[1] ??
    (isWorktree ? basename(gitFolder) : (/^[0-9a-f]{7}/.exec(head)?.[0] ?? null))
  )
}

/** The branch, else the worktree or commit. Read from files, since starting git is slow. */
export function findBranch(folder: string): string | null {
  const branch = ignoreErrors(() => readHead(join(folder, '.git')))
  if (branch !== undefined) return branch
  return dirname(folder) === folder ? null : findBranch(dirname(folder))
}
