import { join } from 'node:path'
import { z } from 'zod'
import { snooze } from '#shared/features/alerts/api'
import { StateFile } from '#electron/platform/state-file'

const schema = z.object({
  version: z.literal(1),
  notifies: z.boolean(),
  snoozes: z.array(snooze.omit({ name: true })),
})
export type AlertSettings = z.infer<typeof schema>

export const DEFAULT_SETTINGS: AlertSettings = { version: 1, notifies: true, snoozes: [] }

const fileIn = (folder: string) =>
  new StateFile(join(folder, 'alerts.json'), schema, DEFAULT_SETTINGS)

/** Leaves out the snoozes that have run out. */
export function readAlertSettings(folder: string): AlertSettings {
  const settings = fileIn(folder).read()
  return { ...settings, snoozes: settings.snoozes.filter(({ until }) => until > Date.now()) }
}

export function writeAlertSettings(folder: string, settings: AlertSettings): void {
  fileIn(folder).write(settings)
}
