import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { primitives } from '#electron/platform/decoy-primitives'
import { signatureOf } from '#shared/detection/decoys/signature'
import { median, report } from './report'

const ROOT = join(import.meta.dirname, '../..')
const ROUNDS = 9
const MB = 1_000_000
const SALT = '5a17'.repeat(8)

// A new process for each sample, as in the guard, so that compiling and warming up count.
const PROGRAM = `
  import { readFileSync } from 'node:fs'
  import { primitives } from './electron/platform/decoy-primitives'
  import { Matcher } from './shared/detection/decoys/matcher'
  const { wanted, texts } = JSON.parse(readFileSync(process.argv[2], 'utf8'))
  const start = process.hrtime.bigint()
  const matcher = new Matcher([wanted], primitives)
  if (texts.some((text) => matcher.find(text).length > 0)) throw new Error('A false alarm')
  const ms = Number(process.hrtime.bigint() - start) / 1e6
  console.log(ms)`

function tripwires(count: number) {
  const hashed = Array.from({ length: count }, (_, at) => {
    const value = createHash('sha256').update(`${at}`).digest('base64url').slice(0, 20)
    return { id: `${at}`, signature: signatureOf(value, SALT, primitives) }
  })
  return { salt: SALT, hashed, clear: [] }
}

function sample(path: string, size: number) {
  const text = readFileSync(join(ROOT, path), 'utf8')
  return text.repeat(Math.ceil(size / text.length)).slice(0, size)
}

export function matching(sandbox) {
  const { outputFiles } = buildSync({
    stdin: { contents: PROGRAM, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    write: false,
  })
  const program = sandbox.write('matching.cjs', outputFiles[0].text)
  function cold(count: number, texts: string[], rounds = ROUNDS) {
    const input = sandbox.write('input.json', JSON.stringify({ wanted: tripwires(count), texts }))
    const once = () => {
      const { status, stdout, stderr } = spawnSync(process.execPath, [program, input], {
        env: sandbox.env,
      })
      if (status !== 0) throw new Error(String(stderr))
      return Number(String(stdout))
    }
    return median(Array.from({ length: rounds }, once))
  }

  const code = (size: number) =>
    sample('node_modules/react-dom/cjs/react-dom-client.development.js', size)
  const short = [
    'command',
    'git status --short && npm test',
    'file_path',
    '/home/me/app/src/index.ts',
  ]
  const event = Array.from({ length: 9 }, () => short).flat()
  const base = cold(100, [code(MB)])
  const line = (name: string, ms: number) => report(name, ms, '1 MB of code', base)
  line('100 tripwires, 36 short strings', cold(100, event))
  line('100 tripwires, 1 MB of lockfile', cold(100, [sample('package-lock.json', MB)]))
  line('100 tripwires, 10 MB of code', cold(100, [code(10 * MB)], 3))
  line('1,000 tripwires, 1 MB of code', cold(1000, [code(MB)]))
}
