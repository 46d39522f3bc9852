import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Command } from 'commander'
import { wholeNumber } from '../arguments'
import { Demo } from '../demo/demo'
import { openApp } from '../open-app'
import { warn } from '../output'
import { serveUntilStopped } from '../serve/serve'

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('try Perch on made-up activity, in a data folder that is deleted afterwards')
    .option('--serve', 'serve to a browser instead of opening the window')
    .option('--port <n>', 'serve on this loopback port; 0 picks one', wholeNumber(0, 65_535))
    .action(async ({ serve, port }: { serve?: boolean; port?: number }) => {
      const folder = mkdtempSync(join(tmpdir(), 'perch-demo-'))
      const demo = new Demo(folder, process.env)
      try {
        await demo.start()
        warn(`This is a demo: every event is made up. Its data folder is ${demo.env.PERCH_HOME}.`)
        await (serve || port !== undefined
          ? serveUntilStopped(demo.env, port ?? 0)
          : openApp(demo.env))
      } finally {
        await demo.stop()
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
      }
    })
}
