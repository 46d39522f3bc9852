// The warm guard reads the decoys for every event, but prepares the search only when they have changed.
import { everyDecoy, type Tripwires } from '#shared/detection/tripwires/model'
import { CANARY_ID, decoySetOf, Scanner } from '#shared/detection/tripwires/scanner'
import { primitives } from '../platform/decoy-primitives'
import { HOST_TOKEN_ID, loadHostTokenHash } from '../state/host-token'
import { loadTripwires } from '../state/tripwire-file'

let lastSearch: { tripwires: Tripwires; tokens: string; scanner: Scanner } | undefined

/** The three scanners share one search of each text. */
export function loadDecoys(home: string, canaryToken: string | undefined) {
  const tripwires = loadTripwires(home)
  const hostToken = loadHostTokenHash(home)
  const tokens = JSON.stringify([canaryToken, hostToken])
  if (lastSearch?.tripwires !== tripwires || lastSearch.tokens !== tokens) {
    const decoys = decoySetOf(tripwires.salt, everyDecoy(tripwires), canaryToken)
    const scanner = Scanner.of(hostToken ? [decoys, hostToken] : [decoys], primitives)
    lastSearch = { tripwires, tokens, scanner }
  }
  const all = lastSearch.scanner.afresh()
  const armed = new Set(tripwires.decoys.flatMap(({ id, isPaused }) => (isPaused ? [] : id)))
  return {
    tripwires,
    armed: all.only((id) => id === CANARY_ID || armed.has(id)),
    known: all.only((id) => id !== HOST_TOKEN_ID),
    hostToken: all.only((id) => id === HOST_TOKEN_ID),
  }
}
