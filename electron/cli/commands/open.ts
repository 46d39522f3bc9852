import type { Command } from 'commander'
import { openApp } from '../open-app'

export function addOpenCommand(program: Command): void {
  program
    .command('open')
    .description('open the window, or serve the app to a browser where no window is possible')
    .action(() => openApp(process.env))
}
