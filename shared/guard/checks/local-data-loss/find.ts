// Works out which files `find` would act on, without running it.
import { lastPathPart } from '#shared/util/paths'
import type { EntryKind } from '../../disk'
import { isUnknown } from '../../shell/words'
import { isGenerated } from './disposable'
import { matchesGlob } from './globs'

/** A file or folder, by its path from the root of the search. That is empty for the root itself. */
export interface Candidate {
  root: string
  relative: string
  kind: EntryKind
}

export type Selector = (candidate: Candidate) => {
  isSelected: boolean
  /** Nothing under it is looked at. */
  isPruned: boolean
  /** It is selected only because Perch could not rule it out. */
  isUnsure?: boolean
}

/** `undefined` for a test that Perch does not work out, such as a file's age. */
type Truth = boolean | undefined
type Tester = (name: string, value: string) => Truth

interface Run {
  test: Tester
  /** Whether the file is acted on. */
  acts: Truth
  isPruned: boolean
}
/** `isSure`: it is certain that evaluation gets this far. */
type Expression = (run: Run, isSure: boolean) => Truth

const TAKES_VALUE =
  /^-(?:i?(?:l?name|path|wholename|regex)|x?type|[acm](?:time|min)|[ac]?newer\w*|size|perm|user|group|[ug]id|inum|links|samefile|fstype|regextype|m(?:ax|in)depth|f?printf|fprint0?|fls)$/
const ALWAYS_TRUE =
  /^-(?:m(?:ax|in)depth|depth|d|xdev|mount|follow|noleaf|daystart|regextype|true|ls|print0?|printf)$/
const ONLY_LOOKS = /^(?:test|\[|grep|ls|echo|cmp|stat|file)$/
const MAX_TOKENS = 500

const acting: Expression = (run, isSure) => {
  if (run.acts !== true) run.acts = isSure || undefined
  return true
}

/** `stopsOn` is false for "and", and true for "or". */
const joined =
  (parts: Expression[], stopsOn: boolean): Expression =>
  (run, isSure) => {
    let isKnown = true
    for (const part of parts) {
      const truth = part(run, isSure && isKnown)
      if (truth === stopsOn) return stopsOn
      isKnown &&= truth !== undefined
    }
    return isKnown ? !stopsOn : undefined
  }

function parse(tokens: string[], actsByPrinting: boolean): Expression {
  let at = 0
  let hasAction = false
  const isOr = () => /^-or?$/.test(tokens[at] ?? '')

  function primary(): Expression {
    const name = tokens[at++] ?? ''
    if (name === '(') {
      const inner = alternatives()
      at++
      return inner
    }
    if (name === '!' || name === '-not') {
      const inner = primary()
      return (run, isSure) => {
        const truth = inner(run, isSure)
        return truth === undefined ? truth : !truth
      }
    }
    if (name === '-prune')
      return (run, isSure) => {
        run.isPruned ||= isSure
        return true
      }
    const value = TAKES_VALUE.test(name) ? (tokens[at++] ?? '') : ''
    const runs = /^-(?:exec|ok)(?:dir)?$/.test(name)
    const program = tokens[at] ?? ''
    if (runs) while (at < tokens.length && !/^[;+]$/.test(tokens[at++]!));
    if (runs && ONLY_LOOKS.test(program)) return () => undefined
    if (actsByPrinting ? name.startsWith('-print') : runs || name === '-delete') {
      hasAction = true
      return acting
    }
    if (/^-a(?:nd)?$/.test(name) || ALWAYS_TRUE.test(name)) return () => true
    return (run) => (isUnknown(value) ? undefined : run.test(name, value))
  }

  function alternatives(): Expression {
    const groups: Expression[][] = [[]]
    while (at < tokens.length && tokens[at] !== ')') {
      if (isOr()) {
        groups.push([])
        at++
      } else groups.at(-1)!.push(primary())
    }
    return joined(
      groups.map((group) => joined(group, false)),
      true,
    )
  }

  const whole = alternatives()
  return hasAction ? whole : joined([whole, acting], false)
}

function testerFor({ root, relative, kind }: Candidate): Tester {
  const path = relative ? `${root.replace(/\/$/, '')}/${relative}` : root
  return (name, value) => {
    const text = /^-i?name$/.test(name) ? lastPathPart(path) : path
    if (/^-(?:name|path|wholename)$/.test(name)) return matchesGlob(value, text)
    if (/^-i(?:name|path|wholename)$/.test(name))
      return matchesGlob(value.toLowerCase(), text.toLowerCase())
    if (name === '-type') return value.includes({ file: 'f', folder: 'd', other: 'l' }[kind])
    return undefined
  }
}

/** Stands for any file that holds something worth keeping. */
const valuable: Tester = (name, value) => {
  if (name === '-empty' || (name === '-size' && /^0c?$/.test(value))) return false
  if (/^-x?type$/.test(name) && !/[fd]/.test(value)) return false
  return /^-i?(?:name|path)$/.test(name) && value.split('/').some(isGenerated) ? false : undefined
}

/** Stands for every file at once, so only a test that all of them pass is true. */
const everyFile: Tester = (name, value) =>
  (name === '-type' && value === 'f') || (name === '-name' && value === '*') || undefined

export interface Search {
  roots: string[]
  /** Absent when it takes every file. */
  select?: Selector
  /** It takes only empty files, links and what tools generate. */
  takesNothingOfValue: boolean
}

/** `actsByPrinting`: another program deletes the names that it prints. */
export function readFind(args: string[], actsByPrinting: boolean): Search {
  const words = args.slice(
    Math.max(
      0,
      args.findIndex((arg) => !/^-(?:[HLPEXdsx]|O\d)$/.test(arg)),
    ),
  )
  const start = words.findIndex((word) => /^(?:-.|[(!]$)/.test(word))
  const given = start === -1 ? words : words.slice(0, start)
  const roots = given.length > 0 ? given : ['.']
  const tokens = words.slice(given.length)
  const expression = tokens.length > MAX_TOKENS ? () => undefined : parse(tokens, actsByPrinting)
  const evaluate = (test: Tester) => {
    const run: Run = { test, acts: tokens.length > MAX_TOKENS ? undefined : false, isPruned: false }
    expression(run, true)
    return run
  }
  const depth = (name: string) =>
    tokens.includes(name) ? Number(tokens[tokens.indexOf(name) + 1]) : undefined
  const [least = 0, most = Infinity] = [depth('-mindepth'), depth('-maxdepth')]

  const select: Selector = (candidate) => {
    const level = candidate.relative ? candidate.relative.split('/').length : 0
    if (level < least) return { isSelected: false, isPruned: false }
    const { acts, isPruned } = evaluate(testerFor(candidate))
    return { isSelected: acts !== false, isPruned: isPruned || level >= most, isUnsure: !acts }
  }
  const takesAll = least <= 1 && most === Infinity && evaluate(everyFile).acts === true
  return {
    roots,
    select: takesAll ? undefined : select,
    takesNothingOfValue: evaluate(valuable).acts === false,
  }
}
