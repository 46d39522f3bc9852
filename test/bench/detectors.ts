import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { findCredentials } from '#shared/detection/credentials/find-credentials'
import { detect } from '#shared/detection/detect'
import { maskCredentials } from '#shared/detection/mask'
import { HOSTILE_UNITS, hostileText } from '../support/hostile'
import { libraries } from '../support/libraries'
import { report } from './report'

const MODULES = join(import.meta.dirname, '../../node_modules')
const MB = 1_000_000

const scan = (text: string) => detect(text, { libraries, customRules: [] })

function msOf(work: () => unknown) {
  const start = performance.now()
  work()
  return performance.now() - start
}

const fastest = (work: () => unknown) => Math.min(msOf(work), msOf(work), msOf(work))

function* sources() {
  yield join(MODULES, '../package-lock.json')
  for (const name of readdirSync(MODULES, { recursive: true, encoding: 'utf8' })) {
    const path = join(MODULES, name)
    if (/\.(?:[cm]?js|ts|json|md|ya?ml)$/.test(name) && statSync(path).isFile()) yield path
  }
}

function ordinaryCode() {
  const counts = new Map<string, number>()
  const total = { mb: 0, all: 0, credentials: 0, words: 0 }
  for (const path of sources()) {
    const text = readFileSync(path, 'utf8')
    total.mb += Buffer.byteLength(text) / MB
    total.words += msOf(() => text.split(/\W+/))
    total.credentials += msOf(() => findCredentials(text))
    total.all += msOf(() => {
      for (const { type, confidence } of scan(text))
        if (confidence !== 'low') counts.set(type, (counts.get(type) ?? 0) + 1)
    })
  }
  const { mb } = total
  report('all detectors, 1 MB', total.all / mb, 'splitting into words', total.words / mb)
  report('credential rules, 1 MB', total.credentials / mb, 'splitting into words', total.words / mb)
  console.log(`  ${((mb / total.all) * 1000).toFixed(1)} MB/s on ${mb.toFixed(0)} MB`)
  const rows = [...counts].sort((a, b) => b[1] - a[1])
  rows.unshift(['medium and high hits', rows.reduce((sum, [, count]) => sum + count, 0)])
  for (const [type, count] of rows)
    console.log(`  ${type.padEnd(44)}${String(count).padStart(7)}  ${(count / mb).toFixed(3)}/MB`)
}

function hostile() {
  const runs = HOSTILE_UNITS.map((unit) => {
    const [small, large] = [MB / 50, MB / 5].map((size) => hostileText(unit, size))
    return { unit, small: fastest(() => scan(small)), large: fastest(() => scan(large)) }
  })
  const steepest = runs.toSorted((a, b) => b.large / b.small - a.large / a.small).slice(0, 3)
  const slowest = runs.toSorted((a, b) => b.large - a.large).slice(0, 5)
  for (const { unit, small, large } of new Set([...steepest, ...slowest]))
    report(`200 KB of ${JSON.stringify(unit.slice(0, 24))}`, large, '20 KB', small)
}

function details() {
  const lines = Array.from({ length: 100_000 }, (_, n) =>
    n % 2
      ? `SSRF blocked: http://10.0.0.${n % 256}/latest/${n} - private address`
      : `Command flagged: git push origin feature/${n} --force && npm run deploy`,
  )
  const each = (work) => fastest(() => lines.forEach((line) => work(line)))
  const words = each((line) => line.split(/\W+/))
  report('masking 100,000 details', each(maskCredentials), 'splitting into words', words)
}

export function detectors() {
  ordinaryCode()
  hostile()
  details()
}
