import type { Command } from 'commander'
import { fullPath, several, wholeNumber } from '../arguments'
import { DEFAULT_PORT, serveUntilStopped } from '../serve/serve'
import { withSession } from '../session'

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description(
      'run the monitor and serve the app to a browser; the first line printed is its URL',
    )
    .option(
      '--port <n>',
      `loopback port; 0 picks one (default: ${DEFAULT_PORT}, or any if that is taken)`,
      wholeNumber(0, 65_535),
    )
    .option(
      '--watch <path>',
      'add a file or folder to the sources; can be repeated',
      several(fullPath),
    )
    .action(async ({ port, watch }: { port?: number; watch?: string[] }) => {
      if (watch) {
        await withSession(async ({ call }) => {
          for (const path of watch) await call('sources.add', { path })
        })
      }
      await serveUntilStopped(process.env, port)
    })
}
