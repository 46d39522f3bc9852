import { create, type StoreApi } from 'zustand'
import type { Screen } from '#shared/api/push'
import {
  formatAddress,
  oneOf,
  parseAddress,
  toSearchParams,
  type Address,
  type AddressCodec,
  type Params,
} from './address'

interface Part {
  screen: Screen
  write: () => Params
  read: (params: URLSearchParams) => void
  typed: string[]
}

const parts: Part[] = []
const partsOf = (screen: Screen) => parts.filter((part) => part.screen === screen)
let currentScreen: (() => Screen) | undefined
let isDue = false

/**
 * Keeps a store in the address while `screen` is shown, so that Back, reload and links restore it.
 * Call it once, beside the store. A screen can have several, with different parameter names.
 */
export function keepInAddress<State>(
  screen: Screen,
  store: StoreApi<State>,
  { write, read, typed = [] }: AddressCodec<State>,
): void {
  parts.push({
    screen,
    typed,
    write: () => write(store.getState()),
    read(params) {
      const state = store.getState()
      const next = { ...state, ...read(params, state) }
      // A new state object would make its screen load again and lose its scroll position.
      if (JSON.stringify(write(next)) !== JSON.stringify(write(state))) store.setState(next)
    },
  })
  store.subscribe(writeSoon)
}

function withoutTyped({ screen, params }: Address): string {
  const typed = partsOf(screen).flatMap((part) => part.typed)
  const kept = [...params].filter(([name]) => !typed.includes(name))
  return formatAddress({ screen, params: new URLSearchParams(kept) })
}

function writeAddress(canBeStep: boolean): void {
  isDue = false
  const screen = currentScreen?.()
  if (!screen) return
  const params = toSearchParams(
    Object.fromEntries(partsOf(screen).flatMap((part) => Object.entries(part.write()))),
  )
  const hash = formatAddress({ screen, params })
  if (hash === location.hash) return
  const before = parseAddress(location.hash)
  const isStep = canBeStep && before && withoutTyped(before) !== withoutTyped({ screen, params })
  history[isStep ? 'pushState' : 'replaceState'](null, '', location.pathname + hash)
}

const writeIfDue = () => isDue && writeAddress(true)

/** One gesture can change several stores, and is still one step. */
function writeSoon(): void {
  if (!isDue) queueMicrotask(writeIfDue)
  isDue = true
}

/** Makes a change that is no step for Back, such as moving down a list with a key. */
export function inPlace(change: () => void): void {
  writeIfDue()
  change()
  writeAddress(false)
}

/** Takes every screen but one back to its bare address, with no filter or selection. */
export function resetScreens(except: Screen): void {
  inPlace(() => {
    for (const part of parts) if (part.screen !== except) part.read(new URLSearchParams())
  })
}

/** Shows what the address names, and from then on keeps the two the same. */
export function followAddress(
  navigation: Pick<StoreApi<{ screen: Screen }>, 'getState' | 'subscribe'>,
  show: (screen: Screen) => void,
  onUnknown: () => void,
): void {
  function read(): void {
    const address = parseAddress(location.hash)
    if (!address) onUnknown()
    const { screen, params } = address ?? { screen: 'live', params: new URLSearchParams() }
    inPlace(() => {
      for (const part of partsOf(screen)) part.read(params)
      show(screen)
    })
  }

  isDue = false
  currentScreen = () => navigation.getState().screen
  navigation.subscribe(writeSoon)
  addEventListener('popstate', read)
  read()
}

/** A choice among a few, such as a tab, which the address names unless it is the usual one. */
export function choiceInAddress<Option extends string>(
  screen: Screen,
  name: string,
  options: readonly Option[],
  usual: Option = options[0]!,
) {
  const useStore = create(() => ({ value: usual }))
  keepInAddress(screen, useStore, {
    write: ({ value }) => ({ [name]: value !== usual && value }),
    read: (params) => ({ value: oneOf(params.get(name), options) ?? usual }),
  })
  return {
    useValue: () => useStore(({ value }) => value),
    choose: (value: Option) => useStore.setState({ value }),
  }
}
