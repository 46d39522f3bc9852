import { join } from 'node:path'
import { z } from 'zod'
import { spikeSettings, type SpikeSettings } from '#shared/features/spikes/api'
import { messageOf } from '#shared/util/errors'
import { StateFile } from '#electron/platform/state-file'

const DEFAULTS: SpikeSettings = { sensitivity: 'normal', haltOnSpike: false }
const saved = z.object({ version: z.literal(1), ...spikeSettings.shape })

export const spikeSettingsFile = (folder: string) =>
  new StateFile(join(folder, 'spikes.json'), saved, { version: 1, ...DEFAULTS })

/** A damaged file must not switch detection off, so the defaults stand in for it. */
export function currentSettings(folder: string): SpikeSettings & { problem: string | null } {
  try {
    const { sensitivity, haltOnSpike } = spikeSettingsFile(folder).read()
    return { sensitivity, haltOnSpike, problem: null }
  } catch (error) {
    return { ...DEFAULTS, problem: messageOf(error) }
  }
}
