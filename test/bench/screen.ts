import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser } from '../support/browser'
import { finding } from '../support/logs'
import { writeHistory } from './history'
import { median, percentile, repeated, report } from './report'

const HISTORY = 20_000

async function openPage(sandbox) {
  sandbox.run(['import', writeHistory(sandbox, HISTORY)])
  const log = sandbox.write('logs/findings.jsonl', '')
  const { url, call, stop } = await sandbox.serve(['serve', '--port', '0', '--watch', log])
  const browser = await launchBrowser(sandbox)
  sandbox.onDispose(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1360, height: 880 } })
  await page.goto(url)
  await page.locator('.feed-row').first().waitFor()
  await sleep(1000)
  return { page, log, call, close: () => browser.close().then(() => stop()) }
}

/** From just before `act` until the frame that shows `text` in `selector` has been drawn. */
async function timeUntilShown(page, selector: string, text: string, act: () => unknown) {
  await page.evaluate(`window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('Nothing was shown within 10 s.')), 10000)
    const observer = new MutationObserver(() => {
      if (!document.querySelector(${JSON.stringify(selector)})?.textContent.includes(${JSON.stringify(text)})) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
  }), null`)
  const start = Date.now()
  await act()
  return (await page.evaluate('window.shown')) - start
}

export async function latency(sandbox) {
  const { page, log, close } = await openPage(sandbox)
  const measure = (selector, act) =>
    repeated(100, async (round) => {
      await sleep(50 + ((round * 37) % 300))
      return timeUntilShown(page, selector, `probe ${round}.`, () => act(`probe ${round}.`))
    })
  const appended = await measure('.feed-scroller', (text) => sandbox.append(log, finding(text)))
  const direct = await measure('h1', (text) =>
    page.evaluate(`document.querySelector('h1').textContent = '${text}'`),
  )
  await close()
  report('append to visible, median', median(appended), 'setting the text directly', median(direct))
  report(
    'append to visible, p95',
    percentile(appended, 0.95),
    'setting the text directly',
    percentile(direct, 0.95),
  )
}

export async function burst(sandbox) {
  const { page, log, call } = await openPage(sandbox)
  const row = await page.locator('.feed-row').nth(2).boundingBox()
  async function clickRow() {
    const ms = await timeUntilShown(page, '.detail', 'What to do', () =>
      page.mouse.click(row.x + 200, row.y + 20),
    )
    await page.keyboard.press('Escape')
    await page.mouse.move(5, 400)
    await sleep(250)
    return ms
  }
  const idle = await repeated(20, clickRow)

  const start = Date.now()
  const writing = (async () => {
    for (let tick = 0; tick < 500; tick++) {
      const lines = Array.from({ length: 100 }, (_, n) =>
        finding(`burst ${tick * 100 + n}`, { trace_id: `agent-${n % 8}` }),
      )
      sandbox.append(log, lines.join(''))
      await sleep(start + (tick + 1) * 20 - Date.now())
    }
  })()
  const busy: number[] = []
  while (Date.now() - start < 9500) busy.push(await clickRow())
  await writing
  const written = Date.now()

  // The burst is a spike too, which is one more alert.
  await page.getByRole('button', { name: /^50,00[01] open alerts/ }).waitFor()
  const lag = Date.now() - written
  const stored = (await call('events.count', { filter: { kinds: ['finding'] } })).count - HISTORY
  if (stored !== 50_000) throw new Error(`${stored} of 50000 lines were stored.`)
  console.log(
    `  50000 lines in ${((written - start) / 1000).toFixed(1)} s: ${stored} stored, total on screen ${lag} ms after the last`,
  )
  report(
    `click to details, median of ${busy.length}`,
    median(busy),
    'the same click when idle',
    median(idle),
  )
  report(
    'click to details, slowest',
    Math.max(...busy),
    'the same click when idle',
    Math.max(...idle),
  )
}
