import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { newSandbox } from '../support/monitor'
import { isOwnerOnly } from '../support/promises/modes'
import { OUTSIDE, cannotObserve, runScript, whyNoObserver } from '../support/promises/observer'
import { Sandbox } from '../support/sandbox'

test('the observer sees a connection and a look-up', async ({ skip }) => {
  skip(cannotObserve(), whyNoObserver)
  const { outside } = await runScript(newSandbox(), ['control.ts', OUTSIDE])
  for (const port of [8080, 53])
    expect(outside).toContainEqual(expect.stringMatching(`connect.*htons\\(${port}\\).*${OUTSIDE}`))
})

describe.skipIf(process.platform === 'win32')('a tour of every feature', () => {
  const sandboxes = [new Sandbox(), new Sandbox()]
  let tours: Awaited<ReturnType<typeof runScript>>[]
  beforeAll(async () => {
    tours = await Promise.all([
      runScript(sandboxes[0], ['tour.ts', '000'], { isObserved: !whyNoObserver }),
      runScript(sandboxes[1], ['tour.ts', '277'], { isObserved: false }),
    ])
  }, 300_000)
  afterAll(() => Promise.all(sandboxes.map((sandbox) => sandbox.dispose())))

  test('makes no outside connection and looks up no name', ({ skip }) => {
    skip(cannotObserve(), whyNoObserver)
    expect(tours[0].outside).toEqual([])
    expect(tours[0].local).toContainEqual(expect.stringContaining('bind('))
  })

  test.each([
    ['000', 0],
    ['277', 1],
  ])('writes only owner-only files under umask %s', (_umask, at) => {
    const modes: string[] = JSON.parse(tours[at].stdout)
    expect(modes.filter((line) => !isOwnerOnly(line))).toEqual([])
    const written = `perch.db-wal guard.sock fingerprint.key halts/all.json journal.jsonl rules.d/
      review.json host.json .codex/hooks.json secrets/.env events.csv follow.jsonl perch-demo-`
    expect(written.split(/\s+/).filter((name) => !modes.join().includes(name))).toEqual([])
  })
})
