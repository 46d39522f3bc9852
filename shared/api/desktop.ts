export const CHANNELS = {
  call: 'perch:call',
  subscribe: 'perch:subscribe',
  push: 'perch:push',
  pickPath: 'perch:pick-path',
} as const

export type PathKind = 'file' | 'folder'

/** All that the preload script gives the page, as `window.perch`. */
export interface DesktopBridge {
  call(method: string, input: unknown): Promise<unknown>
  subscribe(listener: (message: unknown) => void): void
  pickPath(kind: PathKind): Promise<unknown>
}
