import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { UserError } from '#shared/util/errors'
import { storableNote } from '#electron/state/app-masker'
import { isInside, namesFolder } from '#shared/util/paths'
import { realPath } from '#electron/platform/real-path'
import { absolutePath } from '#electron/platform/places'
import { canaryRegistries, importCanaries } from './canary-import'
import { newDecoy, testDecoy, valueFor } from './decoys'
import { describeTripwire } from './describe'
import { checkSize } from './file-snapshots'
import { acceptFiles } from './file-watch'
import { plant, unplant } from './planting'
import { findTripwire, isDecoy, newTripwireId, Registry } from './registry'
import { agentConfigFiles } from './agent-config-files'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'
import { watchedFiles } from './watched-files'
import { openChanges, tripsOf } from './trips'
import { AGENT_FILES_LABEL } from '#shared/features/tripwires/api'

const MAX_TRIPS_LISTED = 100

export function tripwireHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'tripwires'>> {
  const { env, store, folder } = workspace
  const registry = new Registry(workspace)
  const change: Registry['change'] = (origin, edit) => {
    const result = registry.change(origin, edit)
    runner.onChange()
    return result
  }

  function describe(id: string) {
    const tripwires = registry.read()
    return describeTripwire(store, findTripwire(tripwires, id), tripwires.salt)
  }

  /** Makes a watch, or with `existingId` adds paths to one. The files are hashed before it is armed. */
  async function watch(
    paths: string[],
    label: string,
    blocksEdits: boolean | undefined,
    origin: ActionOrigin,
    existingId?: string,
  ) {
    const id = existingId ?? newTripwireId()
    await acceptFiles(workspace, id, paths)
    change(origin, ({ watches }, audit) => {
      if (!existingId)
        watches.push({
          id,
          label,
          createdAt: Date.now(),
          isPaused: false,
          paths: [],
          blocksEdits: false,
        })
      const entry = watches.find((other) => other.id === id)!
      entry.paths.push(...paths)
      entry.blocksEdits = blocksEdits ?? entry.blocksEdits
      audit({ change: 'watch', id, paths })
    })
    return describe(id)
  }

  return {
    'tripwires.list'() {
      const { decoys, watches, salt } = registry.read()
      return [...decoys, ...watches].map((tripwire) => describeTripwire(store, tripwire, salt))
    },

    'tripwires.trips'({ id }) {
      const events = tripsOf(store, id, MAX_TRIPS_LISTED)
      return { events, agentNames: store.agents.names(events.map(({ agent }) => agent)) }
    },

    'tripwires.create'(request, origin) {
      const minted = valueFor(request)
      const path = request.path === undefined ? undefined : absolutePath(request.path, env)
      if (path && namesFolder(request.path!) && !existsSync(path))
        throw new UserError(`The folder ${path} does not exist. Nothing was created.`)
      if (path && isInside(realPath(path), realPath(folder)))
        throw new UserError(
          'Perch’s data folder holds no values. Plant it where an agent might look.',
        )
      return change(origin, (tripwires, audit) => {
        const decoy = newDecoy(tripwires, request, minted.watched)
        if (path) decoy.planted = plant(path, minted, tripwires.salt)
        tripwires.decoys.push(decoy)
        const made = { id: decoy.id, path: decoy.planted?.path ?? null }
        audit({ change: 'create', kind: decoy.kind, ...made })
        // The user's own text is not sent back.
        return {
          ...made,
          value: request.kind === 'custom' ? null : minted.value,
          secret: minted.secret,
        }
      })
    },

    'tripwires.import'({ path }, origin) {
      const files = canaryRegistries(env, path && absolutePath(path, env))
      return change(origin, (tripwires, audit) => {
        const results = files.map((file) => importCanaries(file, tripwires))
        const ids = results.flatMap(({ added }) => added.map(({ id }) => id))
        if (ids.length > 0) audit({ change: 'import', ids })
        return { files, imported: ids.length, skipped: results.flatMap(({ skipped }) => skipped) }
      })
    },

    'tripwires.test'({ id, text }) {
      const tripwires = registry.read()
      const tripwire = findTripwire(tripwires, id)
      if (isDecoy(tripwire)) return testDecoy(tripwire, tripwires.salt, text)
      return {
        outcome: 'cannot-test',
        message: 'Cannot test: a file tripwire trips only when a file really changes.',
      }
    },

    'tripwires.watch'({ path: typed, label, blocksEdits }, origin) {
      const path = absolutePath(typed, env)
      if (!existsSync(path)) throw new UserError(`Cannot watch ${path}: no such file or folder.`)
      const twin = registry.read().watches.find(({ paths }) => paths.includes(path))
      if (twin) throw new UserError(`${path} is watched already, by “${twin.label}”.`)
      checkSize(path, env)
      return watch(
        [path],
        storableNote(folder, label?.trim() || basename(path)) ?? path,
        blocksEdits,
        origin,
      )
    },

    'tripwires.watchAgentFiles'({ project, blocksEdits }, origin) {
      const { watches } = registry.read()
      const seen = AGENT_KINDS.flatMap((tool) => store.agents.recentProjects(tool))
      const projects = [...(project ? [absolutePath(project, env)] : []), ...seen].filter((path) =>
        existsSync(path),
      )
      const paths = [...new Set(agentConfigFiles(env, projects))].filter(
        (path) => !watches.some((other) => other.paths.includes(path)),
      )
      return watch(
        paths,
        AGENT_FILES_LABEL,
        blocksEdits,
        origin,
        watches.find(({ label }) => label === AGENT_FILES_LABEL)?.id,
      )
    },

    'tripwires.update'({ id, ...wanted }, origin) {
      change(origin, (tripwires, audit) => {
        const tripwire = findTripwire(tripwires, id)
        for (const [key, value] of Object.entries(wanted)) {
          if (value === undefined) continue
          if (!(key in tripwire))
            throw new UserError(
              isDecoy(tripwire)
                ? 'Only a file tripwire can block edits.'
                : 'Only a decoy has responses.',
            )
          Object.assign(tripwire, { [key]: value })
        }
        audit({ change: 'update', id: tripwire.id, ...wanted })
      })
      return describe(id)
    },

    'tripwires.accept'({ id: typed }, origin) {
      change(origin, (tripwires, audit) => {
        const tripwire = findTripwire(tripwires, typed)
        if (isDecoy(tripwire))
          throw new UserError(
            'Only a file tripwire has a state to accept. Acknowledge a decoy’s trips instead.',
          )
        // What was last reported is accepted, so a change since then is still noticed.
        for (const file of watchedFiles(store).of(tripwire.id))
          watchedFiles(store).save(tripwire.id, { ...file, accepted: file.digest })
        store.acknowledgements.add(
          openChanges(store, tripwire.id),
          origin,
          'Accepted the new state',
        )
        audit({ change: 'accept', id: tripwire.id })
      })
      return describe(typed)
    },

    'tripwires.revoke': ({ id }, origin) =>
      change(origin, (tripwires, audit) => {
        const tripwire = findTripwire(tripwires, id)
        const fate =
          isDecoy(tripwire) && tripwire.planted
            ? ` ${unplant(tripwire.planted, tripwires.salt)}`
            : ''
        if (isDecoy(tripwire)) (tripwires.revoked ??= []).push(...tripwire.signatures)
        tripwires.decoys = tripwires.decoys.filter((other) => other !== tripwire)
        tripwires.watches = tripwires.watches.filter((other) => other !== tripwire)
        watchedFiles(store).forget(tripwire.id)
        audit({ change: 'revoke', id: tripwire.id })
        return { message: `Revoked “${tripwire.label}”.${fate}` }
      }),
  }
}
