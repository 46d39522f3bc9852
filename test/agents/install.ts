import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const inClis = (name: string) => fileURLToPath(new URL(`clis/${name}`, import.meta.url))
const lock = inClis('package-lock.json')
// Written last, so an interrupted install or a changed pin installs again.
const stamp = inClis('node_modules/.installed-lock.json')

if (!existsSync(stamp) || !readFileSync(stamp).equals(readFileSync(lock))) {
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: inClis(''), stdio: 'inherit' })
  copyFileSync(lock, stamp)
}
