import type { Command } from 'commander'
import { plural } from '#shared/util/plural'
import { several, wholeNumber } from '../arguments'
import { print } from '../output'
import { withSession } from '../session'

export function addAckCommand(program: Command): void {
  program
    .command('ack')
    .description('acknowledge events; if one id is unknown, none is acknowledged')
    .argument('<id...>', 'ids as `perch events` prints them', several(wholeNumber(1)))
    .option('--note <text>', 'keep a note with the acknowledgement')
    .option('--undo', 'reopen the events instead')
    .action((ids: number[], { note, undo }: { note?: string; undo?: boolean }) =>
      withSession(async ({ call }) => {
        const selection = { ids }
        const { count } = await (undo
          ? call('events.reopen', { selection })
          : call('events.acknowledge', { selection, note }))
        const rest = new Set(ids).size - count
        const already =
          rest > 0
            ? ` ${rest} ${rest === 1 ? 'was' : 'were'} already ${undo ? 'open' : 'acknowledged'}.`
            : ''
        await print(`${undo ? 'Reopened' : 'Acknowledged'} ${plural(count, 'event')}.${already}`)
      }),
    )
}
