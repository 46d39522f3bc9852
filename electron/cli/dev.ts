// `npm run dev`: the page reloads as it is edited, in Electron or else in a browser.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import react from '@vitejs/plugin-react'
import { createServer } from 'vite'
import { electronFlags, findElectron } from './find-electron'
import { onStopSignal } from './stop-signal'

function runNode(args: string[], stdout: 'inherit' | 'pipe', env = process.env) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', stdout, 'inherit'] })
  onStopSignal(() => child.kill())
  child.on('exit', (code) => process.exit(code ?? 0))
  return child
}

const electron = findElectron(process.cwd(), process.env)
if ('path' in electron) {
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    ELECTRON_EXEC_PATH: electron.path,
    PERCH_NODE: process.execPath,
  }
  runNode(
    ['node_modules/electron-vite/bin/electron-vite.js', 'dev', '--watch', '--', ...electronFlags()],
    'inherit',
    env,
  )
} else {
  console.error(`No window, because ${electron.reason}. Open this address in a browser instead:`)
  const serve = runNode(['out/node/cli.cjs', 'serve', '--port', '0'], 'pipe')
  const lines = createInterface(serve.stdout!)
  const api = new URL(await new Promise<string>((resolve) => lines.once('line', resolve)))
  const page = await createServer({
    root: 'renderer',
    configFile: false,
    plugins: [react()],
    server: {
      host: '127.0.0.1', // The page's own sources are under /api/ too.
      proxy: { '^/api/(?!.*\\.ts)': { target: api.origin } },
    },
  })
  await page.listen()
  console.log(`${page.resolvedUrls?.local[0]}${api.hash}`)
}
