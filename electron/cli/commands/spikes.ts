import type { Command } from 'commander'

export function addSpikeCommands(_program: Command): void {}
