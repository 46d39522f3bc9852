import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/sandbox'

const SESSION_BYTES = 1_100_000
const COMMANDS = [
  'npm test -- --run src/cart 2>&1 | tail -40',
  'git status --short && git diff --stat',
  'grep -rn "createOrder" src --include=*.ts | head -30',
  'cd packages/api && npm run build && ls -la dist',
  'git add -A && git commit -m "$(cat <<\'EOF\'\nRound the tax once\n\nIt was rounded for each line.\nEOF\n)"',
  'rm -rf dist node_modules/.cache && npx tsc --noEmit',
  'curl -s http://localhost:3000/api/orders | jq .total',
  'git checkout main && git pull --rebase',
  "python3 -c \"import json; print(json.load(open('package.json'))['version'])\"",
]
const RISKY = ['git push --force origin main', 'git reset --hard HEAD~1', 'rm -rf data']

/** Real source files and READMEs, cut to the length of a tool's result. */
function* realTexts() {
  const modules = join(ROOT, 'node_modules')
  const names = readdirSync(modules, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(?:js|ts|json|md)$/.test(name))
    .sort()
  // A stride, so that a small set also draws on many packages.
  for (let at = 0; ; at += 7919) {
    const path = join(modules, names[at % names.length])
    if (statSync(path).isFile()) yield readFileSync(path, 'utf8').slice(0, 12_000)
  }
}

function* exchanges() {
  const texts = realTexts()
  for (let n = 1; ; n++) {
    const text = texts.next().value!
    const file_path = `/work/shop/src/module-${n % 400}.ts`
    const random = createHash('sha512').update(`${n}`).digest('base64').replace(/\W/g, '')
    if (n % 499 === 0) yield ['Bash', { command: RISKY[n % RISKY.length] }, '']
    else if (n % 1999 === 0)
      yield ['Bash', { command: 'cat .env' }, `GITHUB_TOKEN=gh${'p'}_${random.slice(0, 36)}`]
    else if (n % 10 < 4) {
      const command = `${COMMANDS[n % COMMANDS.length]} # ${n}`
      yield ['Bash', { command }, text.slice(0, 2000)]
    } else if (n % 10 < 8) {
      const lines = text.split('\n').map((line, at) => `${at + 1}\t${line}`)
      yield ['Read', { file_path }, lines.join('\n')]
    } else if (n % 10 === 8) yield ['Write', { file_path, content: text }, 'File written.']
    else {
      const change = { old_string: text.slice(0, 300), new_string: text.slice(300, 800) }
      yield ['Edit', { file_path, ...change }, 'File updated.']
    }
  }
}

/** Writes sessions as Claude Code saves them, and gives their files and the number of calls. */
export function writeSavedSessions(sandbox, bytes: number) {
  const source = exchanges()
  const saved = { files: [] as string[], calls: 0 }
  let time = Date.UTC(2026, 0, 1)
  for (let written = 0; written < bytes;) {
    const sessionId = randomUUID()
    let content = ''
    const add = (type, blocks, rest = {}) => {
      const message = { role: type, content: blocks }
      const timestamp = new Date((time += 2000)).toISOString()
      const context = { uuid: randomUUID(), timestamp, sessionId, cwd: '/work/shop' }
      content += `${JSON.stringify({ parentUuid: randomUUID(), type, message, ...context, ...rest })}\n`
    }
    for (let step = 0; content.length < SESSION_BYTES; step++) {
      const [name, input, result] = source.next().value!
      const id = `toolu_${randomUUID().replaceAll('-', '').slice(0, 24)}`
      if (step % 12 === 0) add('user', 'The total is a cent off. Find out why, and add a test.')
      add('assistant', [{ type: 'text', text: 'I will look at how the total is worked out.' }])
      add('assistant', [{ type: 'tool_use', id, name, input }])
      // Claude Code saves each result a second time, for its screen.
      add('user', [{ type: 'tool_result', tool_use_id: id, content: result }], {
        toolUseResult: { stdout: result },
      })
      saved.calls++
    }
    saved.files.push(sandbox.write(`home/.claude/projects/-work-shop/${sessionId}.jsonl`, content))
    written += Buffer.byteLength(content)
  }
  return saved
}
