import type { Command } from 'commander'

export function addSnoozeCommand(_program: Command): void {}
