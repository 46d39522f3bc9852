import { existsSync, readFileSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { base64, OWN_SECRET, planted, result, run } from '../support/decoys'
import { isDenied } from '../support/hooks'
import { newSandbox } from '../support/monitor'
import { BIN } from '../support/sandbox'

describe('commands', () => {
  test('planting never overwrites, and revoking removes only what Perch wrote', () => {
    const { sandbox, id, path, value } = planted('aws')
    const content = readFileSync(path, 'utf8')
    expect(sandbox.run(['tripwire', 'plant', 'env', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('never overwrites'),
    })
    expect([readFileSync(path, 'utf8'), sandbox.json('tripwire', 'list').length]).toEqual([
      content,
      1,
    ])
    sandbox.run(['tripwire', 'revoke', id])
    expect([existsSync(sandbox.path('app')), run(sandbox, `echo ${value}`).reply]).toEqual([
      false,
      null,
    ])

    const [second] = sandbox.json('tripwire', 'plant', 'env', 'kept.env')
    sandbox.append('kept.env', 'MINE=1\n')
    expect(sandbox.json('tripwire', 'list')[0].file).toBe('changed')
    sandbox.run(['tripwire', 'revoke', second.id])
    expect(readFileSync(second.path, 'utf8')).toBe('MINE=1\n')
  })

  test('test is a dry run, and says when it cannot test', () => {
    const { sandbox, id, path, value } = planted()
    const tested = (input = '') => sandbox.run(['tripwire', 'test', id], { input })
    expect(tested()).toMatchObject({ status: 0, stdout: expect.stringContaining('It trips') })
    rmSync(path)
    expect(tested()).toMatchObject({ status: 1, stdout: expect.stringContaining('Cannot test') })
    expect([tested(base64(value)).status, tested('something else').stdout]).toEqual([
      0,
      expect.stringContaining('No trip'),
    ])
    expect([sandbox.json('events'), sandbox.json('tripwire', 'list')[0].file]).toEqual([
      [],
      'missing',
    ])
  })

  test('a custom value comes from stdin only, and stays out of its label', () => {
    const sandbox = newSandbox()
    const custom = (input: string, ...args: string[]) =>
      sandbox.run(['tripwire', 'new', 'custom', ...args], { input })
    expect(custom('', OWN_SECRET)).toMatchObject({
      status: 2,
      stderr: expect.not.stringContaining(OWN_SECRET),
    })
    expect(custom('hunter2').stderr).toContain('too short')
    expect(custom(OWN_SECRET, '--label', `key ${OWN_SECRET}`).stderr).toContain('stored in clear')
    expect([custom(OWN_SECRET).status, custom(OWN_SECRET).stderr]).toEqual([
      0,
      expect.stringContaining('already'),
    ])
  })

  test.runIf(process.platform === 'linux')(
    'a value pasted at the prompt is taken whole, and not shown',
    async () => {
      const sandbox = newSandbox()
      const { child, output, exited } = sandbox.spawn('script', [
        '-qec',
        `"${process.execPath}" "${BIN}" tripwire new custom`,
        '/dev/null',
      ])
      await expect.poll(() => output.stdout).toContain('not shown')
      child.stdin.write(`first line of a key\r${OWN_SECRET}\r`)
      expect([await exited, output.stdout.includes(OWN_SECRET)]).toEqual([0, false])
      expect(
        [`first line of a key\n${OWN_SECRET}`, 'first line of a key'].map(
          (text) => result(sandbox, text).reply !== null,
        ),
      ).toEqual([true, false])
    },
  )

  test('Canary’s armed decoys are imported once, and its files are never removed', () => {
    const sandbox = newSandbox()
    const file = sandbox.write('theirs.env', OWN_SECRET)
    const entry = (fields) =>
      JSON.stringify({
        id: '9422e069',
        type: 'env',
        secret: '',
        label: 'Staging',
        planted_path: '',
        status: 'armed',
        ...fields,
      })
    const lines = [
      entry({ value: OWN_SECRET, planted_path: file }),
      entry({ type: 'ssn', value: ['912', '04', '7731'].join('-') }),
      entry({ value: 'Another Long Phrase', status: 'tripped' }),
      'private junk',
    ]
    sandbox.write(`${sandbox.home}/.sonomos/canaries.jsonl`, `\uFEFF${lines.join('\r\n')}`)
    const first = sandbox.run(['tripwire', 'import'])
    expect(first).toMatchObject({
      stdout: 'Imported 2 decoys.\n',
      stderr: expect.stringMatching(/:3: It is not armed[^]*:4: It is not a JSON object/),
    })
    expect([
      sandbox.json('tripwire', 'import')[0].imported,
      isDenied(run(sandbox, `echo ${OWN_SECRET}`)),
    ]).toEqual([0, true])
    sandbox.run(['tripwire', 'revoke', sandbox.json('tripwire', 'list')[0].id])
    expect(existsSync(file)).toBe(true)
    expect(sandbox.run(['tripwire', 'import', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is not Canary’s'),
    })
  })
})
