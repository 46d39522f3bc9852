import { desktopEnv, lacksDesktop, whyNoDesktop } from '../support/desktop'
import { isOwnerOnly } from '../support/promises/modes'
import { cannotObserve, runScript, whyNoObserver } from '../support/promises/observer'
import { expect, test } from './fixtures'

test.skip(lacksDesktop, whyNoDesktop)
test.skip(cannotObserve, whyNoObserver)

test('the desktop app makes no outside connection, and only owner-only files', async ({
  sandbox,
}) => {
  test.slow()
  const { outside, local, stdout } = await runScript(sandbox, ['window-tour.ts'], {
    env: desktopEnv,
  })
  expect.soft(outside).toEqual([])
  // The test's own debugging ports, which show that Electron was traced.
  expect(local).toContainEqual(expect.stringContaining('bind('))
  const modes: string[] = JSON.parse(stdout)
  expect(modes.filter((line) => !isOwnerOnly(line))).toEqual([])
  expect(modes.join('\n')).toContain('.perch/desktop/')
})
