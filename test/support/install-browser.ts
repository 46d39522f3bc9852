// Gets the tests a browser: one on PATH, else Playwright's, else the system's package.
import { spawnSync } from 'node:child_process'
import { findBrowser, onPath } from './browser'

const asRoot = process.getuid?.() === 0 ? '' : 'sudo '
const attempts = [
  'npx playwright install chromium',
  onPath(['apt-get']) &&
    `${asRoot}apt-get update -qq && ${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`,
  onPath(['dnf']) && `${asRoot}dnf install -y chromium`,
]

for (const command of attempts) {
  if (!command || findBrowser()) continue
  console.error(`No browser was found. Trying: ${command}`)
  spawnSync(command, { shell: true, stdio: 'inherit' })
}
if (!findBrowser()) {
  console.error('The tests need Chromium or Chrome on PATH, and none could be installed.')
  process.exit(1)
}
