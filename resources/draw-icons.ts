// Draws the PNG icons from renderer/icon.svg: npx tsx resources/draw-icons.ts
import { readFileSync } from 'node:fs'
import { launchBrowser } from '../test/support/browser'
import { Sandbox } from '../test/support/sandbox'

const bird = readFileSync('renderer/icon.svg', 'utf8')
const badge = (text: string, fill: string) =>
  `<svg viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="${fill}"/>
   <text x="32" y="48" text-anchor="middle" font-family="Inter, sans-serif" font-weight="700"
    font-size="44" fill="#fff">${text}</text></svg>`
/** Round, so that waiting approvals differ from alerts in more than colour. */
const disc = (text: string) =>
  `<svg viewBox="0 0 64 64"><circle cx="32" cy="32" r="32" fill="#e3b52f"/>
   <text x="32" y="47" text-anchor="middle" font-family="Inter, sans-serif" font-weight="700"
    font-size="42" fill="#1b1c20">${text}</text></svg>`
const tray: [string, string][] = [
  ['quiet', bird],
  ['fault', badge('!', '#a3480a')],
  ['many', badge('9+', '#d92d3a')],
  ...Array.from('123456789', (count): [string, string] => [count, badge(count, '#d92d3a')]),
  ['ask-many', disc('9+')],
  ...Array.from('123456789', (count): [string, string] => [`ask-${count}`, disc(count)]),
]

/** For the macOS menu bar: only black and transparency. What is white in `mask` is drawn. */
const template = (mask: string) =>
  `<svg viewBox="0 0 64 64"><mask id="shape">${mask}</mask><rect width="64" height="64" mask="url(#shape)"/></svg>`
const birdAlone = bird.replace(/<rect.*/, '').replaceAll('#22242a', '#000')
const knockedOut = (svg: string) =>
  svg.replace(/fill="#\w+"\/>/, 'fill="white"/>').replace(/fill="#\w+">/, 'fill="black">')

const sandbox = new Sandbox()
const browser = await launchBrowser(sandbox)
const page = await browser.newPage()
async function draw(path: string, svg: string, size: number) {
  await page.setViewportSize({ width: size, height: size })
  await page.setContent(`<body style="margin:0">${svg}</body>`)
  await page.screenshot({ path: `resources/${path}.png`, omitBackground: true })
}

await draw('icon', bird, 1024)
for (const [name, svg] of tray) {
  await draw(`tray/${name}`, svg, 18)
  await draw(`tray/${name}@2x`, svg, 36)
  const plain = template(svg === bird ? birdAlone : knockedOut(svg))
  await draw(`tray/${name}Template`, plain, 18)
  await draw(`tray/${name}Template@2x`, plain, 36)
}
await browser.close()
await sandbox.dispose()
