import { create } from 'zustand'

/** Notes that are being typed, by what they are about. They outlast their pane and a failed request. */
const useNotes = create<{ notes: ReadonlyMap<string, string> }>(() => ({ notes: new Map() }))

export const groupSubject = ({ key }: { key: number }) => `group ${key}`

export const noteOn = (subject: string) => useNotes.getState().notes.get(subject) ?? ''
export const useNoteOn = (subject: string) => useNotes(({ notes }) => notes.get(subject) ?? '')

export function setNoteOn(subject: string, note: string): void {
  const notes = new Map(useNotes.getState().notes)
  if (note === '') notes.delete(subject)
  else notes.set(subject, note)
  useNotes.setState({ notes })
}
