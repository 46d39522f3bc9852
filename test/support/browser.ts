import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import type { Sandbox } from './sandbox'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

export const OFFLINE_FLAGS = [
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

export function onPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

export function findBrowser() {
  return onPath(NAMES) ?? [chromium.executablePath()].find(existsSync)
}

export function launchBrowser(sandbox: Sandbox) {
  return chromium.launch({
    executablePath: findBrowser(),
    env: sandbox.env,
    args: OFFLINE_FLAGS,
  })
}
