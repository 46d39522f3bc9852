// Opens every screen of the desktop app under umask 000, and prints the permissions of all that it wrote.
import { setTimeout as sleep } from 'node:timers/promises'
import { launchDesktop } from '../desktop'
import { finding } from '../logs'
import { Sandbox } from '../sandbox'
import { modesUnder, namesUnder } from './modes'

/** Chromium starts some of its services a while after the window. */
const LINGER_MS = 10_000

const sandbox = new Sandbox()
const log = sandbox.write('tmp/fullsend/run/security/findings.jsonl', '')
const known = namesUnder(sandbox.root)
process.umask(0)
try {
  const { page } = await launchDesktop(sandbox)
  page.setDefaultTimeout(60_000)
  await page.getByText('No violations so far').waitFor()
  sandbox.append(log, finding('It fetched https://billing.test/ and <img src="//billing.test/a">'))
  await page.locator('.feed-row').first().click()
  for (const screen of await page.getByRole('navigation').getByRole('button').all()) {
    await screen.click()
    for (const field of await page.locator('input[type=search], input[type=text]').all())
      await field.fill('mispeled wrds billing.test', { timeout: 500 }).catch(() => {})
  }
  await sleep(LINGER_MS)
  console.log(JSON.stringify(modesUnder(sandbox.root, known)))
} finally {
  await sandbox.dispose()
}
