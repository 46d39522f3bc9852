import type { EventSelection } from '#shared/api/events'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { attempt, toast } from '../Toast'
import { noteOn, setNoteOn } from './notes'

/** Rejects if it fails, for a form that must then keep its note. */
export async function sendAcknowledgement(selection: EventSelection, note?: string): Promise<void> {
  const { actionId, count } = await call('events.acknowledge', { selection, note })
  if (actionId === null) return
  toast({
    text: `Acknowledged ${plural(count, 'event')}`,
    undo: () => call('events.undoAcknowledge', { actionId }),
  })
}

export function acknowledge(selection: EventSelection, note?: string): void {
  attempt('acknowledge', () => sendAcknowledgement(selection, note))
}

/** With the note that has been typed on `subject`, which goes only once it is stored. */
export function acknowledgeWithNote(selection: EventSelection, subject: string): void {
  attempt('acknowledge', async () => {
    await sendAcknowledgement(selection, noteOn(subject))
    setNoteOn(subject, '')
  })
}

export const acknowledgeEvent = (id: number) => acknowledgeWithNote({ ids: [id] }, String(id))

export function reopen(selection: EventSelection): void {
  attempt('reopen', async () => {
    const { count } = await call('events.reopen', { selection })
    toast({ text: `Reopened ${plural(count, 'event')}` })
  })
}
