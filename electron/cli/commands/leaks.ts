import type { Command } from 'commander'

export function addLeaksCommand(_program: Command): void {}
