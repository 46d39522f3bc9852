import { SCREENS, type Screen } from '#shared/api/push'

/** Where the window is, as in `#/history?severity=high&event=12`. */
export interface Address {
  screen: Screen
  params: URLSearchParams
}

type Value = string | number | null | undefined | false
/** A list repeats its name. What is null, undefined, false or empty text is left out. */
export type Params = Record<string, Value | readonly string[]>

/** How one store's state is written into a screen's address and read back. */
export interface AddressCodec<State> {
  write: (state: State) => Params
  /** Anyone can edit an address, so each value is checked and a bad one gives the default. */
  read: (params: URLSearchParams, state: State) => Partial<State>
  /** Parameters that are typed. A change to them alone adds no step for Back. */
  typed?: string[]
}

/** The limits of the API's filters. */
const MAX_TEXT = 1000
const MAX_NAME = 4096
const MAX_NAMES = 1000

export function toSearchParams(params: Params): URLSearchParams {
  return new URLSearchParams(
    Object.entries(params).flatMap(([name, value]) => {
      if (!value && value !== 0) return []
      return (typeof value === 'object' ? value : [value]).map((one) => [name, String(one)])
    }),
  )
}

/** Live with nothing chosen is the page's bare address. */
export function formatAddress({ screen, params }: Address): string {
  const query = params.toString()
  if (query) return `#/${screen}?${query}`
  return screen === 'live' ? '' : `#/${screen}`
}

/** Null if it names no screen. */
export function parseAddress(hash: string): Address | null {
  const [path = '', ...query] = hash.replace(/^#?\/?/, '').split('?')
  const screen = oneOf(path.replace(/\/$/, '') || 'live', SCREENS)
  return screen && { screen, params: new URLSearchParams(query.join('?')) }
}

export function oneOf<Option extends string>(
  value: string | null,
  options: readonly Option[],
): Option | null {
  return options.find((option) => option === value) ?? null
}

export function readInteger(value: string | null): number | null {
  return value && Number.isSafeInteger(Number(value)) ? Number(value) : null
}

export function readId(value: string | null): number | null {
  const id = readInteger(value)
  return id !== null && id > 0 ? id : null
}

export function readName(value: string | null): string | null {
  return value && value.length <= MAX_NAME ? value : null
}

/** The empty name stays, because filters use it for "none". */
export function readNames(values: string[]): string[] {
  return [...new Set(values)].filter(({ length }) => length <= MAX_NAME).slice(0, MAX_NAMES)
}

export const someOf = <Option extends string>(values: string[], options: readonly Option[]) =>
  options.filter((option) => values.includes(option))

export function readText(value: string | null): string {
  return value?.slice(0, MAX_TEXT) ?? ''
}
