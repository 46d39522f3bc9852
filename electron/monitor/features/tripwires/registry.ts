import { randomBytes } from 'node:crypto'
import type { ActionOrigin } from '#shared/api/events'
import { messageOf, UserError } from '#shared/util/errors'
import type { Decoy, Tripwires, Watch } from '#shared/detection/tripwires/model'
import { loadTripwires, tripwiresPath } from '#electron/state/tripwire-file'
import type { Workspace } from '#electron/monitor/workspace'
import { writeAtomically } from '#electron/platform/atomic-write'

export const newTripwireId = () => randomBytes(4).toString('hex')
export const isDecoy = (tripwire: Decoy | Watch): tripwire is Decoy => 'kind' in tripwire

/** By its id or a unique start of it. */
export function findTripwire({ decoys, watches }: Tripwires, typed: string): Decoy | Watch {
  const matches = [...decoys, ...watches].filter(({ id }) => id.startsWith(typed))
  if (matches.length === 1) return matches[0]!
  throw new UserError(
    `${matches.length === 0 ? 'No tripwire has' : 'Several tripwires have'} an id that starts with "${typed}".`,
  )
}

/** The list of tripwires, which is a file so that the guard can read it. */
export class Registry {
  constructor(private readonly workspace: Workspace) {}

  read(): Tripwires {
    try {
      return structuredClone(loadTripwires(this.workspace.folder))
    } catch (error) {
      throw new UserError(
        `Perch ${messageOf(error)}. Repair the file, or delete it to revoke every tripwire.`,
      )
    }
  }

  /** Runs under the database's write lock, so that two processes cannot undo each other. */
  change<Result>(
    origin: ActionOrigin,
    edit: (tripwires: Tripwires, audit: (subject: object) => void) => Result,
  ): Result {
    const { store, folder } = this.workspace
    return store.sql.write(() => {
      const tripwires = this.read()
      tripwires.salt ||= randomBytes(16).toString('hex')
      const result = edit(tripwires, (subject) => store.actions.record('tripwire', origin, subject))
      writeAtomically(tripwiresPath(folder), `${JSON.stringify(tripwires)}\n`, { mode: 0o600 })
      return result
    })
  }
}
